"""A typical deal after a poor move, and after the best."""
