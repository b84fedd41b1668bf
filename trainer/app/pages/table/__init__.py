"""A table that several people share."""
