"""The habits of the auction. All of them go by the rule of thumb."""

from collections.abc import Callable, Sequence

from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.rules.bidding import PASS, height
from trainer.games.pedro.rules.moves import Bid, Move, Name
from trainer.games.pedro.rules.view import Phase, View


def stay_within_limit(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    usual = _usual_height(view)
    return _calls(moves, lambda level: level <= usual)


def bid_up(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    usual = _usual_height(view)
    return _calls(moves, lambda level: level >= usual)


def _should_pass(view: View) -> bool:
    return _usual_height(view) == height(PASS)


def _should_jump(view: View) -> bool:
    levels = (height(move.call) for move in view.moves() if isinstance(move, Bid))
    return any(height(PASS) < level < _usual_height(view) for level in levels)


# Whoever always bids the minimum keeps each habit in its second case, and never in its first.
CASES: dict[str, dict[str, Callable[[View], bool]]] = {
    "bid-limit": {"pass": _should_pass, "bid": lambda view: not _should_pass(view)},
    "bid-up": {"jump": _should_jump, "bid": lambda view: not _should_jump(view)},
}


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
