"""Puzzles: what one is, its files, packs and links."""
