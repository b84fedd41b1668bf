"""What each result of a contract is worth in points. A contract's `level` is its bid, or SLAM."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from trainer.games.pedro.coach.kernels.masks import Array
from trainer.games.pedro.rules.bidding import PASS, SLAM, Call, all_calls
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair, score_change

PASS_LEVEL, SLAM_LEVEL, LEVELS = 0, 15, 16
RESULTS = (LEVELS, 15, 15)  # by [level, bidders' points, defenders' points]


def level_of(call: Call) -> int:
    return call if isinstance(call, int) else SLAM_LEVEL if call == SLAM else PASS_LEVEL


def results(rules: PedroRules) -> Iterator[tuple[Call, Pair]]:
    """Every bid, with every way that the points can fall."""
    top = rules.spec.top_bid
    for bid in all_calls(rules):
        for ours in range(top + 1) if bid != PASS else ():
            least = top - ours if rules.spec.counting == "pedro" else 0
            yield from ((bid, (ours, theirs)) for theirs in range(least, top - ours + 1))


@lru_cache(maxsize=32)
def score_changes(rules: PedroRules) -> Array:
    """By RESULTS, then bidders or defenders."""
    changes = np.zeros((*RESULTS, 2), np.int64)
    for bid, taken in results(rules):
        changes[level_of(bid), *taken] = score_change(bid, taken, rules)
    return changes


def point_payoffs(rules: PedroRules) -> Array:
    """The first bidder's side's score less the other's, by [bidding side, *RESULTS]."""
    lead = score_changes(rules) @ np.array([1.0, -1.0])
    return np.stack([lead, -lead])
