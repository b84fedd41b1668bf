"""How the other players are taken to bid: sensibly, by the strength of their best suit.

The auction is solved as a small game in which each player knows only their own class of strength.
Each call's chance rises with its value, so any legal auction has hands that fit it, and the
habits follow the house rules and the score without being learned for them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from trainer.games.pedro.coach.kernels.dealing import CLASSES
from trainer.games.pedro.coach.kernels.masks import DEALER, Array
from trainer.games.pedro.coach.kernels.payoffs import LEVELS, PASS_LEVEL, SLAM_LEVEL, level_of
from trainer.games.pedro.coach.network.learned import Learned, learned
from trainer.games.pedro.rules.bidding import Call, highest
from trainer.games.pedro.rules.options import PedroRules

ROUNDS = 12
SOFTNESS = 0.45  # in points: a call that loses this much is made 1/e as often
# In points: how much more than its cost a player dislikes failing at the top bid; at half that bid,
# a quarter as much. People sacrifice less readily than the bare odds advise.
CAUTION = 10.0
EXPERTS_CAUTION = 1.0  # about what fits the expert bots' own calls best
DOUBT = 0.25  # how often a bidder is suspected of a usual bidding hand, however high the bid
RAREST_HAND = 0.03  # no call is taken to promise a rarer hand than this
SIGNS = (1, -1, 1, -1)


@dataclass(frozen=True, eq=False)
class Auction:
    """An auction's state is the place that holds the bid and its level; (0, 0) before any bid."""

    habits: Array  # the chances by [place, holder, level, class, call's level]
    classes: Array
    contracts: Array  # the chances by [bidder, level, class] at the end

    def fit(self, calls: Sequence[Call]) -> Array:
        """By [place, class], from 0 to 1: how well each hand fits the call that its seat made."""
        fits = np.ones((4, CLASSES))
        for place, call in enumerate(calls):
            chances = self.habits[place, *state_of(calls[:place]), :, level_of(call)] + 1e-12
            fit = chances / chances[self.classes > 1e-3].max()
            if level_of(call):
                fit = np.maximum.accumulate(fit)  # no hand is too good for a bid
            fit = np.minimum(fit, 1)
            while fit @ self.classes < RAREST_HAND:
                fit = np.minimum(2 * fit, 1)
            fits[place] = np.maximum(fit, 0.01 * (fit @ self.classes))
        return fits


def state_of(calls: Sequence[Call]) -> tuple[int, int]:
    holder = highest(calls)
    return (0, PASS_LEVEL) if holder is None else (holder, level_of(calls[holder]))


@lru_cache(maxsize=32)
def allowed_calls(rules: PedroRules) -> Array:
    """By [place, standing level, call's level], for a dealer who has the cards for a slam."""
    levels = np.arange(LEVELS)
    standing, call = levels[:, None], levels[None, :]
    numbers = (call > PASS_LEVEL) & (call <= rules.spec.top_bid)
    allowed = np.stack([(call == 0) | numbers & (call > standing) & (call >= rules.min_bid)] * 4)
    if rules.spec.dealer_equals:
        allowed[DEALER] |= numbers & (call == standing)
    allowed[DEALER, PASS_LEVEL] = numbers & (call >= rules.forced_bid)
    allowed[DEALER, :, SLAM_LEVEL] = rules.dealer_slam != "none"
    return allowed


def solve_auction(
    rules: PedroRules, payoffs: Array, skill: Learned | None = None, caution: float = CAUTION
) -> Auction:
    """`payoffs` are those of the first bidder's side, by [bidding side, *RESULTS]."""
    skill, allowed = skill or learned(rules), allowed_calls(rules)
    prior, places = skill.classes, np.arange(4)
    ended = np.einsum("pcab,plab->plc", skill.outcomes, payoffs[places % 2])
    top = rules.spec.top_bid
    needs = np.minimum(np.arange(LEVELS), top)
    short = np.arange(15) < needs[:, None]
    dread = caution * np.einsum("pcab,la->pcl", skill.outcomes, short) * (needs / top) ** 2
    habits = np.zeros((4, 4, LEVELS, CLASSES, LEVELS))
    reached = [np.ones((4, LEVELS, CLASSES)) * prior] * 5
    for turn in range(ROUNDS):
        worth = ended  # by [holder, level, holder's class], with the later places still to speak
        for place in reversed(range(4)):
            belief = reached[place] + 1e-30 * prior
            usual = belief[:, 1:].sum((0, 1))
            belief = belief / belief.sum(2, keepdims=True)
            passing = (worth * ((1 - DOUBT) * belief + DOUBT * usual / usual.sum())).sum(2)
            values = np.broadcast_to(worth[place].T, habits.shape[1:]).copy()
            values[..., PASS_LEVEL] = passing[..., None]
            values = (SIGNS[place] * values - dread[place]) / SOFTNESS
            values = np.where(allowed[place, :, None], values, -np.inf)
            odds = np.exp(np.maximum(values - values.max(3, keepdims=True), -25))
            odds *= allowed[place, :, None]
            share = max(0.4, 1 / (turn + 1))
            habits[place] += share * (odds / odds.sum(3, keepdims=True) - habits[place])
            calls = habits[place] * prior[:, None]
            outbid = np.einsum("hlck,kc->hl", calls[..., 1:], worth[place, 1:])
            worth = calls[..., PASS_LEVEL].sum(2)[..., None] * worth + outbid[..., None]
        reached = _reached(habits, prior)
    return Auction(habits.astype(np.float32), prior, reached[4])


def _reached(habits: Array, prior: Array) -> list[Array]:
    """Before each place speaks, and at the end: the chances by [holder, level, holder's class]."""
    reached = [np.zeros((4, LEVELS, CLASSES))]
    reached[0][0, PASS_LEVEL] = prior
    for place in range(4):
        calls = habits[place] * prior[:, None]
        after = reached[-1] * calls[..., PASS_LEVEL].sum(2)[..., None]
        after[place, 1:] += np.einsum("hl,hlck->kc", reached[-1].sum(2), calls[..., 1:])
        reached.append(after)
    return reached
