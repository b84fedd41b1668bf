"""The weights of the simulated players, and their training."""
