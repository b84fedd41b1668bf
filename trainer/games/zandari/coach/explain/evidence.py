"""A figure from the play-outs of two moves, and the idea that it bears out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.core.reason import Fact, Reason
from trainer.games.zandari.coach.labels import tenths


@dataclass(frozen=True)
class Evidence:
    """`message` gets `$figure`: a share of the deals, or with `unit` an average number of those."""

    message: str
    poor: float
    good: float
    unit: str = ""  # cards or clubs
    facts: dict[str, Fact] = field(default_factory=dict)

    def _rounded(self, value: float) -> float:
        return tenths(value) if self.unit else percent(value)

    @property
    def differs(self) -> bool:
        return self._rounded(self.poor) != self._rounded(self.good)

    def told(self, other: Fact = "", of_good: bool = False) -> Reason:
        """Of the poorer move or of the better one. `other` names the one it is set against."""
        this, that = map(self._rounded, (self.good, self.poor)[:: 1 if of_good else -1])
        name = "zandari-coach-average" if self.unit else "zandari-coach-odds"
        figure = Reason(name, this=this, that=that, other=other, unit=self.unit)
        return Reason(self.message, figure=figure, **self.facts)


@dataclass(frozen=True, eq=False)
class Idea:
    missed: Reason
    evidence: Evidence | None = None
    named: bool = True  # false when only the figures speak
    shown_in: NDArray[np.bool_] | None = None  # the traced deals on which it happens
    aside: Reason | None = None  # what the earlier moves add to it
    prize: str = ""  # the part of the gap that it explains

    def told(self, way: str) -> Reason:
        return Reason(f"{self.missed.id}-{way}", **self.missed.facts)


def percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    if chance < 1e-6 or chance > 1 - 1e-6:
        return 100 if chance > 0.5 else 0
    return min(99, max(1, round(100 * chance)))


def compared(
    message: str, figures: Sequence[NDArray[np.floating[Any]]], unit: str = "", **facts: Fact
) -> Evidence | None:
    """From a figure for each deal, after the poorer move and after the better one.

    None for a single line of play, or if the two would read the same.
    """
    poor, good = figures
    found = Evidence(message, float(poor.mean()), float(good.mean()), unit, facts)
    return found if len(poor) > 1 and found.differs else None
