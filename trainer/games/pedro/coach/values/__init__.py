"""What each move is worth, and the parts of the gap between two."""
