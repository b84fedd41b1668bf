"""The auction at a cautious or a bold table, where each hand has a limit and bids the least."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from trainer.core.cards import Suit
from trainer.games.pedro.coach.bots import beginner
from trainer.games.pedro.coach.kernels.dealing import CLASS_SHIFT, CLASSES
from trainer.games.pedro.coach.kernels.masks import DEALER, LANE, Array, bit_of, seeded
from trainer.games.pedro.coach.kernels.payoffs import LEVELS, PASS_LEVEL, level_of
from trainer.games.pedro.coach.network.learned import learned
from trainer.games.pedro.coach.sampling.auction import RAREST_HAND, allowed_calls, state_of
from trainer.games.pedro.coach.sampling.deals import Deals
from trainer.games.pedro.coach.styles import BOLDER_BY, CAUTIOUS
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.rules.bidding import Call
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps


@dataclass(frozen=True, eq=False)
class FixedAuction:
    """Like `Auction`, but a hand's class is its limit."""

    habits: Array  # 0 or 1, by [place, holder, level, class, call's level]
    classes: Array
    ranking: Array  # by trump holding: its limit, shifted as a strength is

    def fit(self, calls: Sequence[Call]) -> Array:
        """A bid that this table would not make, such as a jump, promises a limit as high."""
        fits, limits = np.ones((4, CLASSES)), np.arange(CLASSES)
        for place, call in enumerate(calls):
            fit = self.habits[place, *state_of(calls[:place]), :, level_of(call)]
            least = level_of(call)
            while fit @ self.classes < RAREST_HAND:
                fit, least = (limits >= least) * 1.0, least - 1
            fits[place] = np.maximum(fit, 0.01 * (fit @ self.classes))
        return fits


@lru_cache(maxsize=8)
def fixed_auction(rules: PedroRules, style: str) -> FixedAuction:
    habits = np.zeros((4, 4, LEVELS, CLASSES, LEVELS), np.float32)
    for place, holder, level in np.ndindex(4, 4, LEVELS):
        allowed, limits = allowed_calls(rules)[place, level], np.arange(CLASSES)
        partners = level != PASS_LEVEL and holder == place - 2
        if style == CAUTIOUS:
            limits *= not partners
        else:
            limits += BOLDER_BY + rule_of_thumb.OVER_PARTNER * partners
            limits += rule_of_thumb.FOR_ROBBING * (place == DEALER and rules.spec.robbing)
        lowest = next((n for n in range(1, rules.spec.top_bid + 1) if allowed[n]), PASS_LEVEL)
        bids = (limits >= lowest) | ~allowed[PASS_LEVEL]
        habits[place, holder, level, np.arange(CLASSES), bids * lowest] = 1
    ranking = (_limits(rules, style) << CLASS_SHIFT).astype(np.uint8)
    deals = Deals.sample(rules, learned(rules), 2_000, seeded(style), ranking=ranking)
    classes = np.bincount(deals.classes.ravel(), minlength=CLASSES) / deals.classes.size
    return FixedAuction(habits, classes, ranking)


def _limits(rules: PedroRules, style: str) -> Array:
    """By trump holding, before the seat is allowed for."""
    trumps = Trumps(Suit.CLUBS, rules)
    held = {card: np.arange(LANE + 1) >> bit_of(card, trumps) & 1 for card in trumps.all()}
    if style != CAUTIOUS:
        return sum(has * (1 + rule_of_thumb.extra(card, rules)) for card, has in held.items())
    ace, king, queen, *_ = held.values()
    return beginner.limit(rules, ace, king, queen, sum(held.values()))
