"""Counts the card points that each side took in a hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.core.cards import ACE, JACK, KING, QUEEN, Card, Cards
from trainer.games.pedro.rules.tricks import Trick
from trainer.games.pedro.rules.trumps import Trumps

GAME_COUNT = {10: 10, ACE: 4, KING: 3, QUEEN: 2, JACK: 1}


@dataclass(frozen=True)
class Award:
    name: str  # card, two, high, low or game
    side: int | None  # nobody, when game is tied
    points: int
    card: Card | None = None


def game_count(cards: Cards) -> int:
    return sum(GAME_COUNT.get(card.rank, 0) for card in cards)


def piles_won(tricks: Sequence[Trick], trumps: Trumps) -> tuple[Cards, Cards]:
    """The cards that count for each side: its tricks, and a two that stayed home."""
    piles: tuple[list[Card], list[Card]] = ([], [])
    for trick in tricks:
        winner = trick.winner(trumps)
        for card in trick.cards:
            piles[(trick.seat_of(card) if trumps.stays_home(card) else winner) % 2].append(card)
    return tuple(piles[0]), tuple(piles[1])


def awards(piles: Sequence[Cards], trumps: Trumps) -> tuple[Award, ...]:
    side_of = {card: side for side, pile in enumerate(piles) for card in pile}
    played = trumps.sorted(trumps.among(side_of))
    won = [
        Award(
            "two" if trumps.stays_home(card) else "card", side_of[card], trumps.points(card), card
        )
        for card in trumps.point_cards(played)
    ]
    if trumps.rules.spec.counting != "high-low":
        return tuple(won)
    ends = zip(("high", "low"), played[:1] + played[-1:], strict=False)
    first, second = map(game_count, piles)
    game = Award("game", None if first == second else int(second > first), 1)
    return (*(Award(name, side_of[card], 1, card) for name, card in ends), *won, game)


def points_taken(piles: Sequence[Cards], trumps: Trumps) -> tuple[int, int]:
    won = awards(piles, trumps)
    first, second = (sum(a.points for a in won if a.side == side) for side in (0, 1))
    return first, second
