"""The Teach pages: plans, sets, the projector and a class's results."""
