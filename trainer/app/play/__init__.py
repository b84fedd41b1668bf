"""The parts of the Play page: the set-up, the table, the count-out and the review."""
