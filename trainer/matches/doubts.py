"""Whether a grade would be the same, whatever the forgotten cards were."""

from dataclasses import dataclass, replace
from typing import Any

from trainer.core.advice import Grade, Valued
from trainer.core.play import LEARNER
from trainer.core.reason import Reason
from trainer.matches.from_memory import Remembered, stand_ins
from trainer.matches.history import History


@dataclass(frozen=True)
class Settled:
    valued: Valued[Any]
    turns: tuple[tuple[Any, Any], ...]  # the views and moves that it was tried with


def settled(history: History, at: int) -> Settled | Reason | None:
    """A move's grade, or why it has none. None if it was no choice. Best counts as fine."""
    assert isinstance(history, Remembered) and history.found.blanks
    coach, deal = history.coach, history.deals[at]
    ways = history.found.blanks.ways(len(stand_ins(history, at)), deal, at)
    if ways is None:
        return Reason("notes-too-many-ways") if history.play.has_choice(deal) else None
    turns = [(deal, history.moves[at]), *ways.turns]
    if not all(choices := [history.play.has_choice(deal) for deal, _ in turns]):
        return Reason("notes-maybe-forced") if any(choices) else None
    views = tuple(dict.fromkeys((deal.view(LEARNER), move) for deal, move in turns))
    graded: list[Valued[Any]] = []
    for view, move in views:
        graded.extend(coach.grade_all([view], [move]))
        if (first := _rough(graded[0].grade)) is not (last := _rough(graded[-1].grade)):
            one, other = (Reason("grade", grade=grade.value) for grade in (first, last))
            return Reason("notes-grade-depends", one=one, other=other)
    if not ways.are_all and not _is_clear(history, graded):
        return Reason("notes-too-close")
    is_exact = ways.are_all and len({valued.grade for valued in graded}) == 1
    return Settled(graded[0] if is_exact else replace(graded[0], grade=first), views)


def _rough(grade: Grade) -> Grade:
    return Grade.FINE if grade.good else grade


def _is_clear(history: History, graded: list[Valued[Any]]) -> bool:
    """The ways not tried may lose more or less, by as much again as those tried differ."""
    least, most = (pick(valued.loss for valued in graded) for pick in (min, max))
    spread, error = most - least, max(valued.error for valued in graded)
    return history.game.coach.is_one_grade(least - spread, most + spread, error)
