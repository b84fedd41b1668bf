"""The grade for a loss in points."""

from trainer.core.advice import Grade

# The most that each grade may lose.
BANDS = ((1e-9, Grade.BEST), (0.5, Grade.FINE), (1.5, Grade.DOUBTFUL), (4.0, Grade.MISTAKE))


def band(loss: float) -> Grade:
    return next((grade for most, grade in BANDS if loss <= most), Grade.BLUNDER)
