"""Deals the unseen cards in ways that fit the calls, the draw and the play."""
