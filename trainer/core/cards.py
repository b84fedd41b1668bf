"""Cards and the pack."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import TypeVar

T = TypeVar("T")

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_NAMES = {**{n: str(n) for n in range(2, 11)}, JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self)]

    @property
    def same_colour(self) -> "Suit":
        """The other suit of this colour."""
        return _SAME_COLOUR[self]


_SAME_COLOUR = dict(zip(Suit, reversed(Suit), strict=True))


@dataclass(frozen=True, slots=True, order=True)
class Card:
    rank: int  # 2 to 14, the ace highest
    suit: Suit

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit

    __repr__ = __str__

    @property
    def symbol(self) -> str:
        return RANK_NAMES[self.rank] + self.suit.symbol


Cards = tuple[Card, ...]
PACK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in RANK_NAMES)


def shuffled(rng: Random) -> Cards:
    return tuple(rng.sample(PACK, len(PACK)))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    out = set(gone)
    return tuple(card for card in cards if card not in out)


def among(cards: Iterable[Card], wanted: Iterable[Card]) -> Cards:
    kept = set(wanted)
    return tuple(card for card in cards if card in kept)


def written(cards: Iterable[Card]) -> str:
    """Cards as a puzzle file writes them: `9H AS AD`."""
    return " ".join(map(str, cards))


def put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    """Hands, piles or counts, with the one at `place` replaced."""
    return (*items[:place], item, *items[place + 1 :])
