"""For "Show me": one sampled deal, played through after a poor move and after the best."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from trainer.coaching.estimates import Floats
from trainer.core.reason import Reason
from trainer.core.scene import Scene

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


def branch(scenes: Sequence[Scene], move: Reason, best: bool, deciding: int) -> list[Scene]:
    """Marks the Scenes that follow one move. `deciding` is the place of the one to open on."""
    label = Reason("coach-branch", best=best, move=move)
    return [replace(scene, branch=label, decides=at == deciding) for at, scene in enumerate(scenes)]
