"""Schedules missed skills with fsrs, which is imported at the first miss.

A miss is graded Again. A right answer in a due skill is Good, or Hard after a hint.
"""

from datetime import datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Literal

from trainer.progress.practice import ReviewSchedule
from trainer.storage.clock import now

if TYPE_CHECKING:
    from fsrs import Scheduler

FIRST_WAIT = timedelta(minutes=10)
LONGEST_WAIT_DAYS = 365


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(
        learning_steps=[FIRST_WAIT],
        relearning_steps=[FIRST_WAIT],
        maximum_interval=LONGEST_WAIT_DAYS,
        enable_fuzzing=False,
    )


def reviewed(
    old: ReviewSchedule | None, grade: Literal["Again", "Hard", "Good"], at: datetime
) -> ReviewSchedule:
    from fsrs import Card, Rating, State

    card = Card(card_id=0, due=at)
    if old:
        # An imported answer may be older than the last review, and the clock may have been wrong.
        at = max(at, min(old.last, now()))
        last = min(at, max(old.last, at - timedelta(days=LONGEST_WAIT_DAYS)))
        state = State[old.phase.title()]
        step = None if state is State.Review else 0
        card = Card(0, state, step, old.stability, old.difficulty, old.due, last)
    card, _ = _scheduler().review_card(card, Rating[grade], at)
    assert card.stability is not None and card.difficulty is not None
    return ReviewSchedule.model_construct(
        due=card.due,
        last=at,
        phase=card.state.name.lower(),  # type: ignore[arg-type]
        stability=min(round(card.stability, 4), 100_000),
        difficulty=round(card.difficulty, 4),
    )
