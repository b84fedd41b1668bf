"""What the coach learned by playing itself. `training.py` writes the file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from trainer.games.pedro.coach.masks import Array

FILE = Path(__file__).with_name("learned.npz")


@dataclass(frozen=True, eq=False)
class Learned:
    weights: Array  # of the play-out policy
    strength: Array  # by trump holding: the share of the points that its bidder takes, in 224ths
    classes: Array  # how often a hand's best suit falls in each class of strength
    outcomes: Array  # the chances by [bidder's place, class, bidders' points, defenders' points]


@cache
def learned(variant: str) -> Learned:
    with np.load(FILE) as stored:
        parts = ("weights", "strength", "classes", "outcomes")
        return Learned(*(stored[f"{variant}.{part}"] for part in parts))
