"""What a hand is played for: points, or near the end the chance to win the match."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from trainer.games.pedro.coach.kernels.masks import Array
from trainer.games.pedro.coach.kernels.payoffs import (
    LEVELS,
    RESULTS,
    SLAM_LEVEL,
    level_of,
    point_payoffs,
    results,
    score_changes,
)
from trainer.games.pedro.coach.network.learned import learned
from trainer.games.pedro.coach.sampling.auction import EXPERTS_CAUTION, Auction, solve_auction
from trainer.games.pedro.rules.deal import facing
from trainer.games.pedro.rules.options import GOING_OUT_MARGIN, PedroRules
from trainer.games.pedro.rules.scoring import BIDDERS, Pair, score_hand
from trainer.games.pedro.rules.view import Public

FARTHEST, PAST = 130, 14  # the distances from the target that are told apart, short and beyond
SWEEPS = 20
POINT_AS_CHANCE = 0.02  # about what a point is worth late in an even match


@dataclass(frozen=True, eq=False)
class Stakes:
    """Payoffs for the first bidder's side, by [bidding side, level, bidders' points, others']."""

    rules: PedroRules
    points: Array
    wins: Array | None = None
    scale: float = 1.0  # below 1 in a lopsided match, where a point shifts the odds less

    @cached_property
    def auction(self) -> Auction:
        return solve_auction(self.rules, self._merits)

    @cached_property
    def experts_auction(self) -> Auction:
        return solve_auction(self.rules, self._merits, caution=EXPERTS_CAUTION)

    @property
    def _merits(self) -> Array:
        if self.wins is None:
            return self.points
        return self.wins / (POINT_AS_CHANCE * self.scale) + 0.05 * self.points

    def payoffs(self, place: int, bidder: Array, levels: Array, points: Array) -> Array:
        """For the side of `place`, by [points or chance to win, *the shape of levels and rows]."""
        _, _, rows, columns = self.points.shape
        index = (bidder % 2 * LEVELS + levels) * rows * columns + (
            points[..., 0] * columns + points[..., 1]
        )
        lead = self.points.take(index)
        wins = np.zeros_like(lead) if self.wins is None else self.wins.take(index)
        return np.stack([-lead, 1 - wins] if place % 2 else [lead, wins])


def stakes_of(public: Public, slam: bool = False) -> Stakes:
    """`slam` tells whether a bid of 28-56 is in question."""
    rules, score = public.rules, facing(public.score, (public.dealer + 1) % 2)
    most = score_changes(rules)[: LEVELS if slam else SLAM_LEVEL].max()
    return _stakes(rules, score if max(score) + most >= rules.target else None)


@lru_cache(maxsize=12)  # each holds an auction of over half a megabyte
def _stakes(rules: PedroRules, score: Pair | None) -> Stakes:
    if score is None:
        return Stakes(rules, point_payoffs(rules))
    wins = np.zeros((2, *RESULTS))
    for side in (0, 1):
        for bid, taken in results(rules):
            result = score_hand(facing(score, side), bid, taken, rules)
            if result.winner is None:
                win = dealers_chance(facing(result.score, side), rules)  # the deal passes left
            else:
                win = (result.winner == BIDDERS) == (side == 0)
            wins[side, level_of(bid), *taken] = round(win, 4)  # so that a decided match ties
    now = 1 - dealers_chance(facing(score, 1), rules)
    return Stakes(rules, point_payoffs(rules), wins, max(0.1, 2 * (now * (1 - now)) ** 0.5))


def dealers_chance(score: Pair, rules: PedroRules) -> float:
    """The chance that the side about to deal wins the match, from (its score, the other's)."""
    short = [rules.target - points for points in score]
    shift = max(0, -PAST - min(short)) if max(short) <= 0 and rules.ending != "must-bid" else 0
    ours, theirs = (min(max(distance + shift, -PAST), FARTHEST) + PAST for distance in short)
    return float(_match_odds(rules)[ours, theirs])


@lru_cache(maxsize=16)
def _match_odds(rules: PedroRules) -> Array:
    """`dealers_chance` by each side's distance from the target, if all bid as at a level score."""
    short = np.arange(-PAST, FARTHEST + 1)
    ours, theirs = short[:, None], short[None, :]
    odds = (1 / (1 + np.exp((ours - theirs) / 16))).astype(np.float32)
    going_out = (rules.ending == "bidder-goes-out") & (np.maximum(ours, theirs) <= GOING_OUT_MARGIN)
    groups, pad, size = _hand_results(rules), 60, len(short)
    for _ in range(SWEEPS):
        going_on, odds = 1 - odds.T, np.zeros_like(odds)
        for (we_bid, made), changes in groups.items():
            if rules.ending == "must-bid":
                ended = made & ((ours if we_bid else theirs) <= 0)
                after = np.where(ended, np.float32(we_bid), going_on)
            else:
                both_there = (ours <= 0) & (theirs <= 0) & (rules.ending == "bidders-first")
                after = np.where((ours <= 0) != (theirs <= 0), ours <= 0, going_on)
                after = np.where(both_there, np.float32(we_bid), after)
            after = np.pad(after, pad, "edge")
            mean = sum(
                chance * after[pad - a : pad - a + size, pad - b : pad - b + size]
                for (a, b), chance in changes.items()
            )
            odds += np.where(going_out & made, we_bid * sum(changes.values()), mean)
    return odds


def _hand_results(rules: PedroRules) -> dict[tuple[bool, bool], dict[Pair, float]]:
    """By whether the dealer's side bids and the bid is made: the chance of each score change."""
    contracts = _stakes(rules, None).auction.contracts
    chances = np.einsum("plc,pcab->plab", contracts, learned(rules).outcomes)
    chances[chances < 5e-5] = 0
    groups: dict[tuple[bool, bool], dict[Pair, float]] = {}
    for place, level, ours, theirs in np.argwhere(chances).tolist():
        made = ours >= min(level, rules.spec.top_bid)
        change = facing(tuple(score_changes(rules)[level, ours, theirs].tolist()), 1 - place % 2)
        group = groups.setdefault((place % 2 == 1, made), {})
        group[change] = group.get(change, 0) + float(chances[place, level, ours, theirs])
    total = float(chances.sum())
    return {key: {c: p / total for c, p in group.items()} for key, group in groups.items()}
