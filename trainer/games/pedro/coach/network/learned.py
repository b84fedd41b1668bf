"""What the coach learned by playing itself. `training.py` writes the file."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from trainer.games.pedro.coach.kernels.masks import Array
from trainer.games.pedro.rules.options import PedroRules

FILE = Path(__file__).with_name("learned.npz")
_CACHE_LINE = 64  # bytes


@dataclass(frozen=True, eq=False)
class Learned:
    weights: Array  # of the play-out policy
    strength: Array  # by trump holding: the share of the points that its bidder takes, in 224ths
    classes: Array  # how often a hand's best suit falls in each class of strength
    outcomes: Array  # the chances by [bidder's place, class, bidders' points, defenders' points]


def learned(rules: PedroRules) -> Learned:
    return stored_network(network_name(rules))


def network_name(rules: PedroRules) -> str:
    """Each variant has its own, and another for a two that can be caught and so needs guarding."""
    return f"{rules.variant}-caught-two" if rules.two_scores_for == "winner" else rules.variant


@cache
def stored_network(name: str) -> Learned:
    with np.load(FILE) as stored:
        weights, *rest = (stored[f"{name}.{part.name}"] for part in fields(Learned))
    return Learned(_aligned(weights), *rest)


def _aligned(weights: Array) -> Array:
    """A copy whose rows start on cache lines, which makes play-outs a quarter quicker."""
    room = np.empty(weights.nbytes + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    copy = room[start : start + weights.nbytes].view(weights.dtype).reshape(weights.shape)
    copy[:] = weights
    return copy
