"""What is kept of a learner. These models are also the stored and the exported format."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from hashlib import blake2b
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, Field

from trainer.core.fields import read_flag, read_number, validated
from trainer.core.game import AnyQuestion, Game
from trainer.core.question import Verdict
from trainer.core.reason import BadInput
from trainer.core.rules import Rules, Setting
from trainer.progress.models.played import MOST_DAYS, MOST_DEALS, LoggedDeal
from trainer.progress.models.scorepad import MOST_SCOREPADS, Scorepad
from trainer.progress.models.values import (
    Count,
    Document,
    Id,
    Key,
    Moment,
    Points,
    Puzzle,
    Share,
    now,
)
from trainer.progress.scheduling import rating

T = TypeVar("T", bool, int, str)

Source = Literal["lesson", "puzzle", "review", "replay", "daily", "streak", "class"]
Preference = bool | int | Annotated[str, Field(max_length=200)]

MOST_POINTS = 100
MOST_MISTAKES = 50
MOST_SEEN = 300
MOST_SLOTS = 40
MOST_EXERCISES = 20
LARGEST_STATE = 1_000_000  # characters of JSON


def fingerprint(shape: str) -> str:
    return blake2b(shape.encode(), digest_size=6).hexdigest()


def puzzle_of(game: Game, question: AnyQuestion) -> dict[str, Any]:
    """A question as a puzzle file writes it, with the rules that it was asked under."""
    head = {"game": game.id, "ask": question.ask, "rules": question.rules.changes()}
    return head | question.position()


class Attempt(BaseModel):
    """One answer. It counts once, however often its `key` is recorded."""

    key: Key
    game: Id
    theme: Id  # the skill practised
    correct: bool
    source: Source = "puzzle"
    first_try: bool = True  # since the puzzle was last put on the table
    hinted: bool = False
    rule: Id | None = None  # the rule missed
    skill: Id | None = None  # the skill that the miss is filed under, if not `theme`
    lean: Annotated[int, Field(ge=-1, le=1)] = 0
    difficulty: Share = 0.5
    shape: Annotated[str, Field(max_length=4000, pattern=r"^[^\x00]*$")] = ""
    puzzle: Puzzle = Field(default_factory=dict)
    at: Moment = Field(default_factory=now)

    @property
    def right_first(self) -> bool:
        return self.correct and self.first_try and not self.hinted

    @classmethod
    def of(
        cls,
        key: str,
        game: Game,
        question: AnyQuestion,
        verdict: Verdict,
        *,
        theme: str = "",
        source: Source = "puzzle",
        first_try: bool = True,
        hinted: bool = False,
    ) -> Self:
        """A judged answer. `theme` defaults to the question's general one."""
        skill = game.theme_of(verdict.rule) if verdict.rule else None
        fields = {
            "key": key,
            "game": game.id,
            "theme": theme or question.themes[0].id,
            "correct": verdict.correct,
            "source": source,
            "first_try": first_try,
            "hinted": hinted,
            "rule": verdict.rule,
            "skill": skill.id if skill else None,
            "lean": verdict.lean,
            "difficulty": min(1.0, max(0.0, question.difficulty())),
            "shape": question.shape(),
            "puzzle": puzzle_of(game, question),
        }
        return validated(cls, fields)


class ReviewSchedule(BaseModel):
    """When a missed skill comes back, and what fsrs needs to work out the time after."""

    due: Moment
    last: Moment
    phase: Literal["learning", "review", "relearning"]
    stability: Annotated[float, Field(ge=0.001, le=100_000)]
    difficulty: Annotated[float, Field(ge=1, le=10)]


class Skill(BaseModel):
    tries: Count = 0  # first tries at its puzzles
    right: Count = 0  # of those, right with no hint
    misses: Count = 0  # mistakes filed under it
    edge: Points = 0  # rating points above or below the learner's rating for the game
    review: ReviewSchedule | None = None


class Point(BaseModel):
    """The rating after `rated` rated answers."""

    at: Moment
    rated: Count
    rating: Points


class Mistake(BaseModel):
    """A position to replay until it is solved. `played` if it came from a game."""

    puzzle: Puzzle
    theme: Id
    rule: Id | None = None
    played: bool = False
    at: Moment


class Practice(BaseModel):
    """Running totals for one game. Nothing here grows without a bound."""

    rating: Points = rating.START
    rated: Count = 0
    answered: Count = 0  # first tries
    right: Count = 0  # of those, right with no hint
    too_bold: Count = 0
    too_timid: Count = 0
    best_streak: Count = 0
    daily: date | None = None  # the last day whose puzzle was done
    session: date | None = None  # the last day whose short session was done
    last_theme: Id | None = None
    last_source: Source | None = None
    history: list[Point] = Field(default_factory=list, max_length=MOST_POINTS)
    skills: dict[Id, Skill] = Field(default_factory=dict, max_length=500)
    misses: dict[Id, Count] = Field(default_factory=dict, max_length=1000)  # by rule
    # By fingerprint, oldest first.
    mistakes: dict[Id, Mistake] = Field(default_factory=dict, max_length=MOST_MISTAKES)
    seen: list[Id] = Field(default_factory=list, max_length=MOST_SEEN)
    deals: dict[Id, LoggedDeal] = Field(default_factory=dict, max_length=MOST_DEALS)  # oldest first

    def level(self, theme: str) -> float:
        """The rating in one skill."""
        return self.rating + (self.skills[theme].edge if theme in self.skills else 0)

    def strength(self, theme: str) -> float | None:
        """The chance to solve a puzzle of middle difficulty; None if the skill is untried."""
        return rating.chance(self.level(theme), 0.5) if theme in self.skills else None

    def due(self, at: datetime | None = None) -> list[str]:
        """The skills to review now, the longest overdue first."""
        at = at or now()
        times = {theme: skill.review.due for theme, skill in self.skills.items() if skill.review}
        return sorted((theme for theme in times if times[theme] <= at), key=times.__getitem__)

    @property
    def tendency(self) -> float:
        """From -1 (always too timid) to +1 (always too bold); near 0 on little evidence."""
        return (self.too_bold - self.too_timid) / (self.too_bold + self.too_timid + 3)

    def has_seen(self, shape: str) -> bool:
        return fingerprint(shape) in self.seen


class Bookmark(BaseModel):
    game: Id
    lesson: Key
    step: Key


class SavedGame(BaseModel):
    version: Count
    document: Document


class ExerciseState(BaseModel):
    """How far a learner has come with a question on the table, so that a reload shows the same."""

    tries: Count = 0
    hinted: bool = False
    watched: bool = False  # the moves that a drill of memory shows first
    taps: Annotated[str, Field(max_length=20_000)] = ""  # the answer on show
    given_up: bool = False
    clean: bool | None = None  # whether the first answer here was right with no hint


class Retry(BaseModel):
    """A missed lesson step, which comes back with new cards until it is right."""

    round: Count = 0  # how many new positions were missed too
    done: bool = False


class State(BaseModel):
    """Everything of a learner but the list of their attempts."""

    language: Id | None = None
    rules: dict[Id, dict[str, Setting]] = Field(default_factory=dict)
    preferences: dict[Id, Preference] = Field(default_factory=dict, max_length=100)
    # For each lesson, its finished steps and whether each was right the first time.
    lessons: dict[Key, Annotated[dict[Key, bool], Field(max_length=500)]] = Field(
        default_factory=dict, max_length=2000
    )
    places: dict[Id, Bookmark] = Field(default_factory=dict)  # by game, the latest last
    games: dict[Id, Practice] = Field(default_factory=dict)
    open_puzzles: dict[Key, Puzzle] = Field(default_factory=dict, max_length=MOST_SLOTS)
    saved_games: dict[Id, SavedGame] = Field(default_factory=dict)
    exercises: dict[Key, ExerciseState] = Field(default_factory=dict, max_length=MOST_EXERCISES)
    # By lesson and step.
    retries: dict[Key, Annotated[dict[Key, Retry], Field(max_length=500)]] = Field(
        default_factory=dict, max_length=2000
    )
    retakes: dict[Key, Count] = Field(default_factory=dict, max_length=2000)  # of each test
    scorepads: dict[Key, Scorepad] = Field(default_factory=dict, max_length=MOST_SCOREPADS)
    days: list[date] = Field(default_factory=list, max_length=MOST_DAYS)  # with any practice

    @property
    def has_work(self) -> bool:
        """False for someone who has only looked around."""
        done = (self.lessons, self.games, self.saved_games, self.rules, self.exercises)
        return any(done) or bool(self.scorepads)

    def practice(self, game: str) -> Practice:
        return self.games.get(game) or Practice()

    def rules_of(self, game: Game) -> Rules:
        return game.rules.read(self.rules.get(game.id))

    def preference(self, name: str, default: T) -> T:
        """The value, if there is one of the default's type or text that reads as one."""
        value: Any = self.preferences.get(name)
        with suppress(BadInput):
            if isinstance(value, str) and not isinstance(default, str):
                value = read_flag(value) if isinstance(default, bool) else read_number(value)
        return value if isinstance(value, type(default)) else default

    def steps(self, lesson: str) -> Mapping[str, bool]:
        return self.lessons.get(lesson, {})

    def place(self, game: str | None = None) -> Bookmark | None:
        """Where to continue, in one game or in the one last studied."""
        return self.places.get(game) if game else next(reversed(self.places.values()), None)
