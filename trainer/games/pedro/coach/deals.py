"""A batch of sampled deals, and what each contract would take in them."""

from dataclasses import dataclass

import numpy as np

from trainer.core.cards import PACK, Cards, without
from trainer.games.pedro.coach import dealing
from trainer.games.pedro.coach.dealing import CLASS_SHIFT, CLASSES
from trainer.games.pedro.coach.learned import Learned
from trainer.games.pedro.coach.masks import WIDTH, Array, form_of, plain_mask
from trainer.games.pedro.coach.table import new_table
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
    ) -> "Deals":
        """Deals in which `ours` holds `hand`. For `fits`, see `dealing.deal`."""
        pack = np.array([_BITS[card] for card in without(PACK, hand)], np.int64)
        hands, best = np.empty((2, size, 4), np.int64)
        stocks = np.empty((size, len(PACK) - 4 * rules.form.dealt), np.int8)
        fits = np.ones((4, CLASSES, 4)) if fits is None else fits
        known = (pack, ours, plain_mask(hand), fits, form_of(rules), skill.strength)
        dealing.deal(*known, rng, hands, stocks, best)
        return cls(rules, skill, ours, hands, stocks, best >> 2 + CLASS_SHIFT, best & 3)

    def points(self, bidder: int, suit: int | None = None, extra: int = 0) -> Array:
        """By [deal, bidders or defenders]. The bidder names `suit`, or else their best."""
        size = len(self.hands)
        trumps = self.suits[:, bidder].copy() if suit is None else np.full(size, suit, np.int64)
        points = np.empty((size, 2), np.int64)
        contract = (self.hands, self.stocks, bidder, trumps, self.ours, extra)
        room = (new_table(), np.empty(WIDTH, np.int16), points)
        dealing.play_contracts(*contract, form_of(self.rules), self.skill.weights, *room)
        return points
