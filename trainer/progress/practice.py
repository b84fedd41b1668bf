"""A learner's running totals in one game. These models are also the stored and exported format."""

from datetime import datetime, timedelta
from typing import Annotated, Literal, get_args

from pydantic import Field

from trainer.progress.attempts import Source
from trainer.progress.scheduling import rating
from trainer.storage.clock import DRIFT, now
from trainer.storage.values import (
    ById,
    Count,
    Day,
    Decimal,
    Flag,
    Id,
    Moment,
    Points,
    Puzzle,
    StoredModel,
    typed_word,
)

MOST_POINTS = 100
MOST_MISTAKES = 50
MOST_SEEN = 300

_Phase = Literal["learning", "review", "relearning"]


class ReviewSchedule(StoredModel):
    """When a missed skill comes back, and what fsrs needs to work out the time after."""

    due: Moment
    last: Moment
    phase: Annotated[_Phase, typed_word(*get_args(_Phase))]
    stability: Annotated[Decimal, Field(ge=0.001, le=100_000)]
    difficulty: Annotated[Decimal, Field(ge=1, le=10)]

    def is_due(self, at: datetime) -> bool:
        """One that was set while the clock was ahead is due too, or it would wait until then."""
        return self.due <= at or self.last > now() + timedelta(seconds=DRIFT)


class Skill(StoredModel):
    tries: Count = 0  # first tries at its puzzles
    right: Count = 0  # of those, right with no hint
    misses: Count = 0  # mistakes filed under it
    edge: Points = 0  # rating points above or below the learner's rating for the game
    review: ReviewSchedule | None = None


class Point(StoredModel):
    """The rating after `rated` rated answers."""

    at: Moment
    rated: Count
    rating: Points


class Mistake(StoredModel):
    """A position to replay until it is solved. `played` if it came from a game."""

    puzzle: Puzzle
    theme: Id
    rule: Id | None = None
    played: Flag = False
    at: Moment


class Practice(StoredModel):
    """Running totals for one game. Nothing here grows without a bound."""

    rating: Points = rating.START
    rated: Count = 0
    answered: Count = 0  # first tries
    right: Count = 0  # of those, right with no hint
    too_bold: Count = 0  # this, the next and `session` were counted up to progress file 2
    too_timid: Count = 0
    best_streak: Count = 0
    daily: Day | None = None  # the last day whose puzzle was done
    session: Day | None = None
    checked_up: Flag = False  # whether the check-up of their habits was done
    last_theme: Id | None = None
    last_source: Source | None = None
    history: list[Point] = Field(default_factory=list, max_length=MOST_POINTS)
    skills: ById[Skill] = Field(default_factory=dict)
    misses: ById[Count] = Field(default_factory=dict)  # by rule
    seen: list[Id] = Field(default_factory=list, max_length=MOST_SEEN)

    def level(self, theme: str) -> float:
        """The rating in one skill."""
        return self.rating + (self.skills[theme].edge if theme in self.skills else 0)

    def strength(self, theme: str) -> float | None:
        """The chance to solve a puzzle of middle difficulty; None if the skill is untried."""
        return rating.chance(self.level(theme), 0.5) if theme in self.skills else None

    def due(self, at: datetime | None = None) -> list[str]:
        """The skills to review now, the longest overdue first."""
        at = at or now()
        reviews = {theme: skill.review for theme, skill in self.skills.items() if skill.review}
        due = {theme: review.due for theme, review in reviews.items() if review.is_due(at)}
        return sorted(due, key=due.__getitem__)
