"""Card Trainer: lessons, puzzles and a coach for Žandari and Pedro."""
