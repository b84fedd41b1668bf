"""A batch of sampled deals, and what each contract would take in them."""

from dataclasses import dataclass

import numpy as np

from trainer.core.cards import PACK, Cards, without
from trainer.games.pedro.coach.kernels import dealing
from trainer.games.pedro.coach.kernels.dealing import CLASS_SHIFT, CLASSES
from trainer.games.pedro.coach.kernels.masks import WIDTH, Array, plain_mask, spec_of
from trainer.games.pedro.coach.kernels.play_state import new_table
from trainer.games.pedro.coach.network.learned import Learned
from trainer.games.pedro.rules.options import PedroRules

NOBODY = -1
_BITS = {card: plain_mask([card]).bit_length() - 1 for card in PACK}


@dataclass(frozen=True, eq=False)
class Deals:
    rules: PedroRules
    skill: Learned
    ours: int
    hands: Array  # plain masks by [deal, place]
    stocks: Array
    classes: Array  # of each hand's best suit
    suits: Array  # each hand's best suit

    @classmethod
    def sample(
        cls,
        rules: PedroRules,
        skill: Learned,
        size: int,
        rng: Array,
        ours: int = NOBODY,
        hand: Cards = (),
        fits: Array = None,
        ranking: Array = None,
    ) -> "Deals":
        """Deals in which `ours` holds `hand`. For `fits`, see `dealing.deal`.

        `ranking` classes the hands in place of their strength, which still picks their suits.
        """
        pack = np.array([_BITS[card] for card in without(PACK, hand)], np.int64)
        hands, best = np.empty((2, size, 4), np.int64)
        stocks = np.empty((size, len(PACK) - 4 * rules.spec.dealt), np.int8)
        fits = np.ones((4, CLASSES, 4)) if fits is None else fits
        spec, by = spec_of(rules), skill.strength if ranking is None else ranking
        dealing.deal(pack, ours, plain_mask(hand), fits, spec, by, rng, hands, stocks, best)
        classes = best >> 2 + CLASS_SHIFT
        if ranking is not None:
            dealing.best_suits(hands, spec, skill.strength, best)
        return cls(rules, skill, ours, hands, stocks, classes, best & 3)

    def first(self, size: int, start: int = 0) -> "Deals":
        parts = (self.hands, self.stocks, self.classes, self.suits)
        return Deals(self.rules, self.skill, self.ours, *(p[start : start + size] for p in parts))

    def points(
        self, bidder: int, need: Array, suit: int | None = None, extra: int = 0, table: Array = None
    ) -> Array:
        """By deal, as `play_state.record` writes them. The bidder names `suit`, or else their best.

        `need` is the bid that is played for: one number, or one for each deal, where 0 skips it.
        A given `table` is left with the last deal's play.
        """
        size = len(self.hands)
        trumps = self.suits[:, bidder].copy() if suit is None else np.full(size, suit, np.int64)
        points, needs = np.zeros((size, 4), np.int64), np.full(size, need, np.int64)
        contract = (self.hands, self.stocks, bidder, trumps, needs, self.ours, extra)
        room = (new_table() if table is None else table, np.empty(WIDTH, np.int16), points)
        dealing.play_contracts(*contract, spec_of(self.rules), self.skill.weights, *room)
        return points
