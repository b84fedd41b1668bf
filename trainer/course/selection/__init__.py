"""Finds or generates the next puzzle, and mines the built-in packs."""
