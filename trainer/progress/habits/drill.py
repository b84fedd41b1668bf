"""A drill of one habit: what it asks, and what passing it does."""

from datetime import datetime
from itertools import cycle
from random import Random
from typing import Literal, NamedTuple

from trainer.core.advice import DrillRole, Wanted
from trainer.core.coach import HabitText
from trainer.progress.habits.diagnosis import Diagnosis, is_leak
from trainer.progress.habits.record import DRILL_SIZE, HabitRecord
from trainer.progress.scheduling.reviews import reviewed

MOST_MISSES = 2  # fewer than there are of either kind, so that no fixed answer passes


class NextDrill(NamedTuple):
    why: Literal["resume", "weakest", "due"]
    habit: str


def _roles(record: HabitRecord) -> list[DrillRole]:
    counts = (5, 3, 2) if record.exceptions else (6, 4, 0)  # in the order of DrillRole
    first, *rest = (role for role, n in zip(DrillRole, counts, strict=True) for _ in range(n))
    Random(record.drills).shuffle(rest)
    return [first, *rest]


def places(habit: HabitText, record: HabitRecord) -> list[Wanted]:
    """Of the latest drill. It opens with the habit itself, whose cases take turns."""
    cases = cycle(habit.cases or [None])
    return [
        Wanted(habit.id, role, next(cases) if role is DrillRole.APPLIES else None)
        for role in _roles(record)
    ]


def under_way(record: HabitRecord) -> bool:
    return record.drills > 0 and len(record.drill) < DRILL_SIZE


def is_held(record: HabitRecord) -> bool:
    return record.passed and not is_leak(record)


def next_drill(diagnosis: Diagnosis, at: datetime) -> NextDrill | None:
    """One that was just failed rests until it is due."""
    for one in diagnosis.standings:
        if under_way(one.record) and one.record.drill:
            return NextDrill("resume", one.habit.id)
    for one in diagnosis.leaks[:1]:
        review = one.record.review
        if review is None or one.record.passed or review.is_due(at):
            return NextDrill("weakest", one.habit.id)
    for one in diagnosis.standings:
        if one.record.trained_in and one.record.review and one.record.review.is_due(at):
            return NextDrill("due", one.habit.id)
    return None


def begin(record: HabitRecord) -> None:
    if not under_way(record):
        record.before = record.before or record.tallies
        record.drills, record.drill, record.exceptions = record.drills + 1, [], is_held(record)


def answer(record: HabitRecord, place: int, right: bool, at: datetime) -> None:
    """Does nothing if that place is answered, as it may be in another tab."""
    if under_way(record) and place == len(record.drill):
        record.drill = [*record.drill, right]
        if not under_way(record):
            _finish(record, at)


def _finish(record: HabitRecord, at: datetime) -> None:
    answers = zip(_roles(record), record.drill, strict=True)
    misses = sum(not right for role, right in answers if role is not DrillRole.EXCEPTION)
    record.passed = misses <= MOST_MISSES
    record.review = reviewed(record.review, "Good" if record.passed else "Again", at)
    if record.passed and not record.exceptions:  # it was not held until now
        record.trained_in, record.examples = record.drills, []
