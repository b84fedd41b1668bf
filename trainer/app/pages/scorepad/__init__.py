"""The Scorepad page, for a match with real cards."""
