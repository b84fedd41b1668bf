"""Picks the sampled deal that "Show me" plays through, after a poor move and after the best."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from trainer.coaching.estimates import Floats

Chosen = NDArray[np.bool_]  # by deal


def narrowed(chosen: Chosen, wishes: Iterable[Chosen]) -> Chosen:
    """The deals that meet each wish in turn. A wish that none of them meets is passed over."""
    for wish in wishes:
        if (chosen & wish).any():
            chosen = chosen & wish
    return chosen


def typical_deal(chosen: Chosen, gaps: Sequence[Floats]) -> int:
    """The chosen deal whose gaps between the two moves are nearest to their medians."""
    distance = np.sum([abs(gap - np.median(gap[chosen])) for gap in gaps], axis=0)
    return int(np.where(chosen, distance, np.inf).argmin())
