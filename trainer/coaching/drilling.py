"""Which positions belong in a habit's drill."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.coaching.playbook import Move, Playbook, View
from trainer.core.advice import DrillRole


class Contrast(NamedTuple):
    """What the coach must confirm of a position."""

    good: Sequence[object]
    poor: Sequence[object]


def contrast(
    playbook: Playbook[View, Move], view: View, habit_id: str, role: DrillRole
) -> Contrast | None:
    """From the playbook alone. None if the position cannot take that role."""
    if role is DrillRole.LOOK_ALIKE:
        habit = next(habit for habit in playbook.habits if habit.id == habit_id)
        if not (overdone := habit.overdone(view, playbook.moves(view))):
            return None
        allowed = playbook.allowed(view)
        return None if set(overdone) & set(allowed) else Contrast(allowed, overdone)
    applied = {habit.id: left for habit, left in playbook.applied(view)}
    if habit_id not in applied:
        return None
    allowed, lacking = playbook.allowed(view), playbook.without(habit_id).allowed(view)
    breaking = [move for move in lacking if move not in applied[habit_id]]
    if 2 * len(breaking) < len(lacking):  # the other habits mostly find the move
        return None
    if role is DrillRole.EXCEPTION:
        return Contrast(breaking[:1], allowed)
    return Contrast(allowed, breaking)
