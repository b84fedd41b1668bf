"""Card Trainer: lessons, puzzles and a coach for Žandari and Pedro."""

from trainer import _moves

_moves.install()
