"""The Class page, where a learner joins, follows the projector and does homework."""
