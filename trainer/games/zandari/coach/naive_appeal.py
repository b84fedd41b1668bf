"""How a move looks at first sight, to a player who takes what is there. Needs no kernel."""

from collections.abc import Iterable
from random import Random

from trainer.core.cards import JACK, Card, Suit
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE


def worth(cards: Iterable[Card]) -> int:
    """A rough count: a card is 1, a club 1 more, and the 2♣ and the 10♦ are 6 more."""
    return sum(1 + (c.suit is Suit.CLUBS) + 6 * (c in (SMALL_ONE, BIG_ONE)) for c in cards)


def appeal(move: Move) -> float:
    """The richest capture first, by a card other than a jack if equal; else the cheapest card."""
    jack = move.card.rank == JACK
    if move.takes:
        return worth((move.card, *move.takes)) - jack / 2
    return -worth([move.card]) - 2 * jack


def greedy_move(moves: Iterable[Move], rng: Random) -> Move:
    return max(moves, key=lambda move: (appeal(move), rng.random()))


def tempts(move: Move, best: Move) -> bool:
    """Whether someone might really play `move`: it captures, or looks nearly as good as `best`."""
    return bool(move.takes) or appeal(move) >= appeal(best) - 1
