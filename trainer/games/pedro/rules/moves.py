"""The moves of a hand of Pedro, and how a game record writes them."""

from dataclasses import dataclass
from typing import TypeAlias

from trainer.core.cards import Card, Cards, Suit, written
from trainer.core.fields import read_card, read_cards, read_suit, read_word
from trainer.core.text import plain
from trainer.games.pedro.rules.bidding import PASS, Call, read_call


@dataclass(frozen=True)
class Bid:
    call: Call

    def __str__(self) -> str:
        return PASS if self.call == PASS else f"bid {self.call}"


@dataclass(frozen=True)
class Name:
    suit: Suit

    def __str__(self) -> str:
        return f"name {self.suit}"


@dataclass(frozen=True)
class Pick:
    """The cards chosen to discard, rob or take back, whichever is due."""

    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))

    def __str__(self) -> str:
        return f"pick {written(self.cards)}".strip()


@dataclass(frozen=True)
class Play:
    card: Card
    buried: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "buried", tuple(sorted(self.buried)))

    def __str__(self) -> str:
        return f"play {self.card}" + (f" over {written(self.buried)}" if self.buried else "")


Move: TypeAlias = Bid | Name | Pick | Play


def read_move(text: str) -> Move:
    verb, _, rest = plain(text).partition(" ")
    match read_word(verb, (PASS, "bid", "name", "pick", "play")):
        case "bid":
            return Bid(read_call(rest))
        case "name":
            return Name(read_suit(rest))
        case "pick":
            return Pick(read_cards(rest))
        case "play":
            card, _, buried = rest.partition("over")
            return Play(read_card(card), read_cards(buried))
    return Bid(PASS)
