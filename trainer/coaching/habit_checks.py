"""What one graded move shows of a player's habits."""

from collections.abc import Iterator
from math import log
from typing import Any

from trainer.coaching.explaining import GradedMove
from trainer.core.advice import HabitCheck

# The evidence tells two players apart. One has the habit, and slips: they make any move now and
# then. The other also lapses, into any move or into what the rest of the playbook would do.
SLIP, LAPSE_TO_ANY, LAPSE_TO_PLAYBOOK = 0.1, 0.25, 0.45
MOST_FROM_ONE = 3.0  # so that no one break is proof


def habit_checks(graded: GradedMove[Any, Any, Any]) -> Iterator[HabitCheck]:
    """There is a chance only where keeping the habit is good, and breaking it can cost."""
    playbook, view, move = graded.playbook, graded.view, graded.move
    if playbook is None:
        return
    values = {valued.move: valued for valued in (*graded.advice.moves, graded.valued)}
    good = {move: valued.loss for move, valued in values.items() if valued.grade.good}
    open_moves = moves = playbook.moves(view)
    for habit, left in playbook.applied(view):
        least = min((good[kept] for kept in left if kept in good), default=None)
        if least is None:  # an exception
            return
        as_good = {other for other, loss in good.items() if loss <= least}
        costly, kept = set(open_moves) - set(left) - as_good, move in left
        if costly and (kept or move in costly):
            lacking = playbook.without(habit.id).allowed(view)
            # How often a random move, and the playbook without the habit, would break it so.
            shown = costly if kept else {move}
            by_chance = len(shown) / len(moves)
            by_playbook = len(shown.intersection(lacking)) / len(lacking)
            cost = 0 if kept else max(0, graded.valued.loss - least)
            evidence = _evidence(kept, by_chance, by_playbook)
            yield HabitCheck(
                habit.id, kept, round(cost, 2), round(evidence, 2), habit.case_of(view)
            )
        if not kept:
            return
        open_moves = left


def _evidence(kept: bool, by_chance: float, by_playbook: float) -> float:
    having = SLIP * by_chance
    lacking = having + LAPSE_TO_ANY * by_chance + LAPSE_TO_PLAYBOOK * by_playbook
    return log((1 - lacking) / (1 - having)) if kept else min(MOST_FROM_ONE, log(lacking / having))
