"""Export and import: one learner as one JSON file."""
