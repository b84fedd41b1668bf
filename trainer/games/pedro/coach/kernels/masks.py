"""Cards as bits and rules as numbers, the way that the kernels take them.

A mask has a lane of 16 bits for each suit, low cards first. Before trumps are named the lanes are
clubs to spades. Afterwards lane 0 holds the trumps, with the off-five at bit 3, and a suit's lane
is its number xor the trump suit's. Kernels number the seats by place: the dealer is 3.
"""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import Any, TypeAlias

import numpy as np

from trainer.core.cards import PACK, RANK_NAMES, Card, Suit
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps

Array: TypeAlias = Any  # a numpy array; numba checks the element types

SUITS = tuple(Suit)
DEALER = 3
LANE = 0x3FFF
TRUMPS = LANE
FIVE_BIT = 4
SIDE_TWOS = 1 << 16 | 1 << 32 | 1 << 48
OUT = 8  # the bin of the trumps that are out of play; see `sampling.knowledge`
WIDTH = 128  # hidden units of the play-out policy

# The places in a `spec` array.
FOLLOW, OPEN_TRUMP, SIZE, DEALT, CARDS, ONES, FIVES, HOME = range(8)
HIGH_LOW, OFF_FIVE, ROBBING, FREE_DISCARD, ROB_DISCARDS, TOP_BID, TRIMS = range(8, 15)
OR_TRUMP, STRICT, FREE = range(3)


def plain_mask(cards: Iterable[Card]) -> int:
    return sum(1 << 16 * SUITS.index(card.suit) + card.rank - 2 for card in cards)


def bit_of(card: Card, trumps: Trumps) -> int:
    return _bits(trumps.suit, trumps.rules.spec.off_five)[card.suit][card.rank]


def mask_of(cards: Iterable[Card], trumps: Trumps) -> int:
    return masks_of([cards], trumps)[0]


def masks_of(hands: Iterable[Iterable[Card]], trumps: Trumps) -> list[int]:
    bits, masks = _bits(trumps.suit, trumps.rules.spec.off_five), []
    for hand in hands:
        mask = 0
        for card in hand:
            mask |= 1 << bits[card.suit][card.rank]
        masks.append(mask)
    return masks


def lane_of(suit: Suit, trumps: Trumps) -> int:
    return LANE << 16 * (SUITS.index(suit) ^ SUITS.index(trumps.suit))


@lru_cache(maxsize=8)
def _bits(trump: Suit, off_five: bool) -> dict[Suit, dict[int, int]]:
    def bit(card: Card) -> int:
        if card.suit is trump:
            return card.rank - 1 if card.rank >= 5 else card.rank - 2
        if off_five and card == Card(5, trump.same_colour):
            return 3
        return 16 * (SUITS.index(card.suit) ^ SUITS.index(trump)) + card.rank - 2

    return {suit: {rank: bit(Card(rank, suit)) for rank in RANK_NAMES} for suit in Suit}


@lru_cache(maxsize=128)
def spec_of(rules: PedroRules) -> Array:
    trumps, spec = Trumps(Suit.CLUBS, rules), rules.spec
    numbers = {
        FOLLOW: ("or-trump", "strict", "free").index(rules.follow),
        OPEN_TRUMP: rules.first_lead == "trump",
        SIZE: spec.hand_size,
        DEALT: spec.dealt,
        CARDS: mask_of(PACK, trumps),
        ONES: mask_of((card for card in PACK if trumps.points(card) == 1), trumps),
        FIVES: mask_of((card for card in PACK if trumps.points(card) == 5), trumps),
        HOME: mask_of(filter(trumps.stays_home, PACK), trumps),
        HIGH_LOW: spec.counting == "high-low",
        OFF_FIVE: spec.off_five,
        ROBBING: spec.robbing,
        FREE_DISCARD: spec.free_discard,
        ROB_DISCARDS: rules.rob_discards,
        TOP_BID: spec.top_bid,
        TRIMS: rules.can_overfill and not rules.buries,
    }
    return np.array([numbers[place] for place in range(len(numbers))], np.int64)


def seeded(seed: object) -> Array:
    """The state of the kernels' random numbers."""
    digest = blake2b(repr(seed).encode(), digest_size=8).digest()
    return np.array([int.from_bytes(digest, "big", signed=True)], np.int64)
