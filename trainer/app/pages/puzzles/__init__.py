"""The Puzzles page: the ways to practice, and the puzzle on the table."""
