"""The bots of each level."""
