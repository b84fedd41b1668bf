"""Matches against bots, their records and their review. Nothing here knows a game."""
