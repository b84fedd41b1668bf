"""The Ask page: the engine's answer for any position."""
