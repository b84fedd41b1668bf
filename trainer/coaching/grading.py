"""The grade for a loss in points."""

from dataclasses import dataclass

from trainer.core.advice import Grade

NO_LOSS = 1e-9  # anything less is rounding


@dataclass(frozen=True, kw_only=True)
class Grading:
    """The most that each grade may lose, and the allowance for the luck of the sample.

    >>> Grading(fine=0.5, doubtful=1.5, mistake=4, standard_errors=2).grade(0.9, error=0.5)
    <Grade.FINE: 'fine'>
    """

    fine: float
    doubtful: float
    mistake: float
    standard_errors: float  # a loss within this many of them is at worst fine
    discounts_every_loss: bool = False  # whether that much is also taken off a larger loss

    def grade(self, loss: float, error: float = 0.0) -> Grade:
        """`error` is the standard error of `loss`."""
        if loss <= NO_LOSS:
            return Grade.BEST
        allowance = self.standard_errors * error
        if self.discounts_every_loss:
            loss -= allowance
        elif loss <= allowance:
            return Grade.FINE
        if loss <= self.fine:
            return Grade.FINE
        if loss <= self.doubtful:
            return Grade.DOUBTFUL
        return Grade.MISTAKE if loss <= self.mistake else Grade.BLUNDER

    def is_one_grade(self, least: float, most: float, error: float) -> bool:
        kindest, harshest = self.grade(least, error), self.grade(most)
        return kindest is harshest or harshest.good
