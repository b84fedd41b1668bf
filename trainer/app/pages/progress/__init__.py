"""The Progress page, with the names and the progress file of this browser."""
