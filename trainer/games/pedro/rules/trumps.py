"""Which cards are trumps, how they rank, and what they are worth."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainer.core.cards import PACK, Card, Cards, Suit
from trainer.games.pedro.rules.options import RANK_POINTS, PedroRules


@dataclass(frozen=True)
class Trumps:
    """A named trump suit under given rules. `card in trumps` asks whether it is one."""

    suit: Suit
    rules: PedroRules

    @property
    def other_five(self) -> Card:
        """The five of the same colour, whether or not these rules make it a trump."""
        return Card(5, self.suit.same_colour)

    def is_off_five(self, card: Card) -> bool:
        return card.rank == 5 and card.suit is self.suit.same_colour and self.rules.spec.off_five

    def __contains__(self, card: Card) -> bool:
        return card.suit is self.suit or self.is_off_five(card)

    def suit_of(self, card: Card) -> Suit:
        return self.suit if card in self else card.suit

    def rank_of(self, card: Card) -> float:
        return 4.5 if self.is_off_five(card) else card.rank

    def among(self, cards: Iterable[Card]) -> Cards:
        return tuple(card for card in cards if card in self)

    def all(self) -> Cards:
        """Every trump, high to low."""
        return self.sorted(self.among(PACK))

    def points(self, card: Card) -> int:
        """What the card is worth by itself, which leaves out high, low and game."""
        return RANK_POINTS[self.rules.spec.counting].get(card.rank, 0) if card in self else 0

    def point_cards(self, cards: Iterable[Card]) -> Cards:
        return tuple(card for card in cards if self.points(card))

    def stays_home(self, card: Card) -> bool:
        """Whether it scores for the side that plays it, whoever wins the trick."""
        return card.rank == 2 and self.points(card) > 0 and self.rules.two_scores_for == "holder"

    def sorted(self, cards: Iterable[Card]) -> Cards:
        """As a player holds them: trumps first, each suit high to low."""
        return tuple(
            sorted(cards, key=lambda c: (c not in self, _place(self.suit_of(c)), -self.rank_of(c)))
        )


def by_suit(cards: Iterable[Card]) -> Cards:
    """A hand before trumps are named: colours alternating, each suit high to low."""
    return tuple(sorted(cards, key=lambda card: (_place(card.suit), -card.rank)))


def _place(suit: Suit) -> int:
    return "SHCD".index(suit)
