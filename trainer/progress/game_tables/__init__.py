"""The rows of shared card tables. What they hold of a game is `multiplayer`'s to read."""
