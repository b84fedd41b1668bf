"""The habit that settles a close choice. One is given only if it points to the better move."""

from collections.abc import Callable

from trainer.core.cards import JACK, Suit
from trainer.core.reason import Reason
from trainer.games.zandari.coach.aftermath import Aftermath
from trainer.games.zandari.coach.explain.races import CLEARLY
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs

_POINT_CARDS = (SMALL_ONE, BIG_ONE)


def _feeds_a_point_card(move: Aftermath) -> bool:
    return bool(move.takers(tuple(card for card in _POINT_CARDS if card in move.theirs)))


# Each scores a move, higher for the one that follows the habit. The weightier habits come first.
_HABITS: dict[str, Callable[[Aftermath], float]] = {
    "points": lambda move: sum(card in move.won for card in _POINT_CARDS),
    "jack": lambda move: move.card.rank != JACK,
    "hold": lambda move: bool(move.takes) or move.card not in _POINT_CARDS,
    "capture": lambda move: bool(move.takes),
    "cards": lambda move: len(move.won),
    "clubs": lambda move: clubs(move.won),
    "guard": lambda move: not _feeds_a_point_card(move),
    "pair": lambda move: not move.takes and any(c.rank == move.card.rank for c in move.kept),
    "chances": lambda move: -len(move.threats),
    "spare": lambda move: bool(move.takes) or move.card.suit is not Suit.CLUBS,
    "prepare": lambda move: bool(move.takers(move.kept)),
}


def habit_between(better: Aftermath, other: Aftermath) -> Reason | None:
    for name, score in _HABITS.items():
        if score(better) > score(other):
            return Reason("zandari-coach-habit", habit=name)
    if not better.takes and not other.takes:
        kept, spared = better.trace.by(other.card) != 0, other.trace.by(better.card) != 0
        if kept.mean() > spared.mean() + CLEARLY:
            return Reason("zandari-coach-habit", habit="keep")
    return None
