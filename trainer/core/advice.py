"""What a coach says of the moves open to a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, TypeVar

from trainer.core.reason import Reason, Reasons

Move = TypeVar("Move")


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def good(self) -> bool:
        return self in (Grade.BEST, Grade.FINE)


class Level(StrEnum):
    """How well a bot plays."""

    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"


@dataclass(frozen=True)
class Factor:
    """One part of the gap between the best move and another. Positive if it favors the best."""

    id: str
    amount: float  # in points, or as a chance to win the match where that decides


@dataclass(frozen=True)
class Valued(Generic[Move]):
    move: Move
    value: float  # in points, for our side
    grade: Grade
    loss: float  # points given up against the best move
    error: float = 0.0  # the standard error of `value`
    win: float | None = None  # our chance to win the match, when this deal can end it


@dataclass(frozen=True)
class Advice(Generic[Move]):
    moves: tuple[Valued[Move], ...]  # best first

    @property
    def best(self) -> Valued[Move]:
        return self.moves[0]

    @property
    def good(self) -> tuple[Move, ...]:
        return tuple(valued.move for valued in self.moves if valued.grade.good)

    def of(self, move: Move) -> Valued[Move] | None:
        return next((valued for valued in self.moves if valued.move == move), None)


@dataclass(frozen=True)
class HabitCheck:
    """One chance to keep a habit."""

    habit: str
    kept: bool
    cost: float  # the points lost beside the best move that keeps it
    evidence: float  # that the player lacks the habit and did not just slip, as a log of odds
    case: str | None = None  # see `Habit.cases`


class DrillRole(StrEnum):
    """Why a position is in a habit's drill."""

    APPLIES = "applies"
    LOOK_ALIKE = "look-alike"  # whoever overdoes the habit goes wrong
    EXCEPTION = "exception"


@dataclass(frozen=True)
class Wanted:
    """A kind of position that tests a habit."""

    habit: str
    role: DrillRole = DrillRole.APPLIES
    case: str | None = None  # None for any


@dataclass(frozen=True)
class Contrast:
    """What the playbook expects of a position in a drill, and the coach must confirm."""

    good: Sequence[object]
    poor: Sequence[object]

    def holds_in(self, advice: Advice[Any]) -> bool:
        good = set(advice.good)
        return good.issuperset(self.good) and good.isdisjoint(self.poor)


@dataclass(frozen=True)
class Odds:
    """How likely something is after each of a few moves. All are drawn on one scale, 0 to 1."""

    event: Reason  # a short label, such as "You make the bid"
    chances: tuple[tuple[Reason, float], ...]  # a move in words and its chance, the learner's first


@dataclass(frozen=True)
class Explanation:
    """What a good player would say of a move, and the odds for those who ask."""

    text: Reasons  # the fact that decides, and what follows
    habit: Reason | None = None  # the one to keep
    broken: str | None = None  # the id of the habit that the move breaks
    exception: bool = False  # the move keeps the playbook, and is poor all the same
    rule: str | None = None  # what a poor move is filed under, if not the id of its first sentence
    better: Reason | None = None  # names the best move
    details: tuple[Odds, ...] = ()
    loss: Reason | None = None  # a figure, to stand beside the grade
    clue: Reasons = ()  # what is wrong with a poor move, where `text` gives a better one away

    @property
    def reasons(self) -> Reasons:
        return (*self.text, self.habit) if self.habit else self.text

    @property
    def before_retry(self) -> Reasons:
        """For a learner who may choose again."""
        return replace(self, text=self.clue or self.text).reasons

    @property
    def with_better_move(self) -> Reasons:
        return (*self.reasons, self.better) if self.better else self.reasons

    @property
    def rule_id(self) -> str:
        return self.rule or self.text[0].id


def hint_with_habit(fact: Reason, habit: Reason | None) -> Reason:
    return Reason("coach-hint", fact=fact, habit=habit) if habit else fact


def sentences_of(hint: Reason) -> Reasons:
    """A hint's fact and its habit, apart again."""
    parts = hint.facts.values() if hint.id == "coach-hint" else (hint,)
    return tuple(part for part in parts if isinstance(part, Reason))
