"""A newcomer's first deal."""
