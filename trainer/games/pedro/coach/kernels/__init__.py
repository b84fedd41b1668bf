"""What numba compiles. It imports nothing of the coach's from outside this folder."""
