"""For each habit, the moves of a player who takes it too far. A drill sets traps for them."""

from collections.abc import Callable, Sequence

from trainer.core.cards import JACK
from trainer.games.zandari.playbook.preview import POINT_CARDS
from trainer.games.zandari.rules.deal import Move, View

Moves = Callable[[View, Sequence[Move]], Sequence[Move]]


def _plays_a_point_card(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if move.card in POINT_CARDS]


def _keeps_the_jack(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    others = [move for move in moves if move.card.rank != JACK]
    return others if len(others) < len(moves) else ()


def _keeps_the_point_card(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    others = [move for move in moves if move.card not in POINT_CARDS]
    return others if len(others) < len(moves) else ()


def _grabs_most(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    most = max(len(move.takes) for move in moves)
    return [move for move in moves if most and len(move.takes) == most]


def _lays_a_card(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if not move.takes]


_OVERDONE: dict[str, Moves] = {
    "take-the-point-card": _plays_a_point_card,
    "keep-the-jack": _keeps_the_jack,
    "hold-the-point-card": _keeps_the_point_card,
    "take-more-cards": _grabs_most,
}


def overdone(habit: str) -> Moves:
    """The other habits choose which card to lay, and overdoing them passes up a capture."""
    return _OVERDONE.get(habit, _lays_a_card)
