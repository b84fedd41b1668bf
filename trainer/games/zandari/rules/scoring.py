"""The five points of a deal, and the end of a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.core.cards import Card, Cards, Suit
from trainer.games.zandari.rules.options import ZandariRules

SMALL_ONE = Card(2, Suit.CLUBS)
BIG_ONE = Card(10, Suit.DIAMONDS)


@dataclass(frozen=True)
class Prize:
    name: str  # cards, clubs, small or big
    points: int
    counts: tuple[int, ...]  # what each side holds of it

    @property
    def side(self) -> int | None:
        return leader(self.counts)


def leader(counts: Sequence[int]) -> int | None:
    """Who has more than every other side; nobody on a tie for first."""
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def clubs(pile: Cards) -> int:
    return sum(card.suit is Suit.CLUBS for card in pile)


def prizes(piles: Sequence[Cards]) -> tuple[Prize, ...]:
    return (
        Prize("cards", 2, tuple(map(len, piles))),
        Prize("clubs", 1, tuple(map(clubs, piles))),
        Prize("small", 1, tuple(pile.count(SMALL_ONE) for pile in piles)),
        Prize("big", 1, tuple(pile.count(BIG_ONE) for pile in piles)),
    )


def deal_points(piles: Sequence[Cards]) -> tuple[int, ...]:
    won = prizes(piles)
    return tuple(sum(p.points for p in won if p.side == side) for side in range(len(piles)))


def match_winner(score: Sequence[int], rules: ZandariRules) -> int | None:
    return leader(score) if max(score) >= rules.target else None
