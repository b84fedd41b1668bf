"""What numba compiles. It takes no constant of the coach's from outside this folder."""
