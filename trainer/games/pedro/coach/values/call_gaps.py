"""Takes apart the gap between two calls, by who names trumps after each."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trainer.core.advice import Factor
from trainer.games.pedro.coach.kernels.masks import Array
from trainer.games.pedro.coach.values.factors import (
    BONUS,
    CONTRACT,
    OUTBID,
    PARTNERS_BID,
    PUSH,
    REST,
    ranked,
)
from trainer.games.pedro.coach.values.play_gaps import deciding
from trainer.games.pedro.coach.values.stakes import Stakes
from trainer.games.pedro.coach.values.weighed import PARTNER, THEM, YOU, Prospects
from trainer.games.pedro.rules.bidding import SLAM, Call


@dataclass(frozen=True, eq=False)
class Endings:
    """How each deal ends after one call. Arrays are by [who ends with the bid, deal]."""

    call: Call
    chances: Array
    payoffs: Array  # times the chances, first in points and then as the chance to win
    made: Array  # times the chances

    @cached_property
    def worth(self) -> Array:
        """The payoffs, given who ends with the bid."""
        return self.payoffs / np.maximum(self.chances, 1e-30)

    def prospects(self) -> Prospects:
        often = np.maximum(self.chances.sum(1), 1e-30)
        return Prospects(
            tuple(self.chances.mean(1).tolist()),
            tuple((self.made.sum(1) / often).tolist()),
            tuple((self.payoffs[0].sum(1) / often).tolist()),
        )


def call_gap(best: Endings, other: Endings, stakes: Stakes) -> tuple[Factor, ...]:
    """In each deal, the two calls' endings are paired: like with like, and then what is left."""
    ours, theirs = deciding(best.worth, stakes), deciding(other.worth, stakes)
    same = np.minimum(best.chances, other.chances)
    gained, lost = best.chances - same, other.chances - same
    lost = lost / np.maximum(lost.sum(0), 1e-30)

    def gap(after_best: int, after_other: int) -> Array:
        alike = after_best == after_other
        chance = same[after_best] if alike else gained[after_best] * lost[after_other]
        return chance * (ours[after_best] - theirs[after_other])

    best_made, other_made = best.made[YOU] > 0, other.made[YOU] > 0
    own, taken, given = gap(YOU, YOU), gap(YOU, THEM), gap(THEM, YOU)
    # Playing the bid ourselves in place of them counts against the contract where it is set and
    # that is the worse result.
    set_cost = taken.clip(None, 0) * ~best_made + given.clip(0) * ~other_made
    bonuses = (SLAM, 14) if stakes.rules.double_fourteen else (SLAM,)
    both_made = own * (best_made & other_made)
    parts = {
        CONTRACT: own - both_made + set_cost,
        OUTBID: taken + given - set_cost + gap(PARTNER, THEM) + gap(THEM, PARTNER),
        PARTNERS_BID: gap(PARTNER, YOU) + gap(YOU, PARTNER) + gap(PARTNER, PARTNER),
        PUSH: gap(THEM, THEM),
        BONUS if best.call in bonuses or other.call in bonuses else REST: both_made,
    }
    return ranked({name: float(part.mean()) for name, part in parts.items()})
