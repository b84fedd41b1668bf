"""The Play page: the setup, the table, the score and the review."""
