"""What the coach learned by playing itself. `training.py` writes the file."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from trainer.games.pedro.coach.kernels.masks import Array

FILE = Path(__file__).with_name("learned.npz")
_CACHE_LINE = 64  # bytes


@dataclass(frozen=True, eq=False)
class Learned:
    weights: Array  # of the play-out policy
    strength: Array  # by trump holding: the share of the points that its bidder takes, in 224ths
    classes: Array  # how often a hand's best suit falls in each class of strength
    outcomes: Array  # the chances by [bidder's place, class, bidders' points, defenders' points]


@cache
def learned(variant: str) -> Learned:
    with np.load(FILE) as stored:
        weights, *rest = (stored[f"{variant}.{part.name}"] for part in fields(Learned))
    return Learned(_aligned(weights), *rest)


def _aligned(weights: Array) -> Array:
    """A copy whose rows start on cache lines, which makes play-outs a quarter quicker."""
    room = np.empty(weights.nbytes + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    copy = room[start : start + weights.nbytes].view(weights.dtype).reshape(weights.shape)
    copy[:] = weights
    return copy
