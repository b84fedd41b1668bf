"""Search, sampling and bots."""
