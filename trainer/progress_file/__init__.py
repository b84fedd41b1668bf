"""Export and import: all that is one learner's, as one JSON file. See docs/progress.md."""

LARGEST_FILE = 20_000_000  # bytes
