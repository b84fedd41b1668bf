"""One kind of puzzle to a module."""
