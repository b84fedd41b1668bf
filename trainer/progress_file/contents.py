"""What a progress file holds. Times are ISO 8601, in UTC unless they say otherwise."""

from typing import Annotated, Any, get_args

from pydantic import Field

from trainer.accounts.settings import Preference
from trainer.core.rules import Setting
from trainer.matches.played_deals import PlayedDeal
from trainer.matches.record import LARGEST_RECORD
from trainer.matches.saved import SavedMatch
from trainer.progress.attempts import Attempt
from trainer.progress.habits.record import HabitRecord
from trainer.progress.habits.store import MOST_HABITS
from trainer.progress.lessons import Bookmark, Retry
from trainer.progress.positions import Help
from trainer.progress.practice import MOST_MISTAKES, Mistake, Practice
from trainer.progress.progress import MOST_EXERCISES, MOST_OPEN_PUZZLES, ExerciseState
from trainer.scorepad.models import Scorepad
from trainer.scorepad.pads import MOST_SCOREPADS
from trainer.storage.values import (
    ById,
    Count,
    Day,
    Flag,
    Id,
    Key,
    Puzzle,
    StoredModel,
    Whole,
    typed_word,
)

_MOST_LESSONS = 2000
_MOST_STEPS = 500
_MOST_DAYS = 20_000
_MOST_MATCHES = 5000


def _mapping(most: int) -> Any:
    return Field(default_factory=dict, max_length=most)


class GameState(Practice):
    mistakes: ById[Mistake] = _mapping(MOST_MISTAKES)  # by fingerprint, the oldest first
    deals: ById[PlayedDeal] = Field(default_factory=dict)  # the oldest first
    habits: ById[HabitRecord] = _mapping(MOST_HABITS)


class State(StoredModel):
    """Everything of a learner but the list of their attempts."""

    language: Id | None = None
    rules: ById[dict[str, Setting]] = Field(default_factory=dict)
    preferences: ById[Preference] = _mapping(1000)
    # For each lesson, its finished steps and whether each was right the first time.
    lessons: dict[Key, Annotated[dict[Key, Flag], Field(max_length=_MOST_STEPS)]] = _mapping(
        _MOST_LESSONS
    )
    places: ById[Bookmark] = Field(default_factory=dict)  # by game, the latest last
    games: ById[GameState] = Field(default_factory=dict)
    open_puzzles: dict[Key, Puzzle] = _mapping(MOST_OPEN_PUZZLES)
    saved_games: ById[SavedMatch] = _mapping(_MOST_MATCHES)  # by game, and any slot after a space
    first_deals: ById[SavedMatch] = Field(default_factory=dict)
    drafts: ById[Annotated[str, Field(max_length=LARGEST_RECORD)]] = Field(default_factory=dict)
    exercises: dict[Key, ExerciseState] = _mapping(MOST_EXERCISES)
    # By lesson and step.
    retries: dict[Key, Annotated[dict[Key, Retry], Field(max_length=_MOST_STEPS)]] = _mapping(
        _MOST_LESSONS
    )
    retakes: dict[Key, Count] = _mapping(_MOST_LESSONS)  # of each test
    scorepads: dict[Key, Scorepad] = _mapping(MOST_SCOREPADS)
    days: list[Day] = Field(default_factory=list, max_length=_MOST_DAYS)  # with any practice


class ProgressFile(StoredModel):
    format: str
    version: Whole
    name: str = ""
    state: State
    # Positions that are not answered yet.
    helped: dict[Key, Annotated[Help, typed_word(*get_args(Help))]] = Field(default_factory=dict)
    attempts: list[Attempt] = Field(default_factory=list)  # the oldest first
