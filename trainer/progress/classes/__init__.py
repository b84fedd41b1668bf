"""Classes: what a teacher prepares and sees, and what a member gets."""
