"""The habits of the auction. All of them go by the rule of thumb."""

from collections.abc import Callable, Sequence

from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.rules.bidding import height
from trainer.games.pedro.rules.moves import Bid, Move, Name
from trainer.games.pedro.rules.view import Phase, View


def stay_within_limit(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    usual = _usual_height(view)
    return _calls(moves, lambda level: level <= usual)


def bid_up(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    usual = _usual_height(view)
    return _calls(moves, lambda level: level >= usual)


def name_by_count(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    counts = {
        move: rule_of_thumb.count(view.hand, move.suit, view.rules)
        for move in moves
        if isinstance(move, Name)
    }
    return [move for move, count in counts.items() if count == max(counts.values())]


def _usual_height(view: View) -> int:
    if view.phase is not Phase.BID:
        return 0
    return height(rule_of_thumb.jump_call(view.hand, view.calls, view.rules))


def _calls(moves: Sequence[Move], wanted: Callable[[int], bool]) -> list[Move]:
    return [move for move in moves if isinstance(move, Bid) and wanted(height(move.call))]
