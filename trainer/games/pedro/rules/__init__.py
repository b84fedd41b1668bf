"""The game itself. These readable rules are the authority."""
