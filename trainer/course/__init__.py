"""Reads lessons and puzzle packs, checks them, and makes new puzzles."""
