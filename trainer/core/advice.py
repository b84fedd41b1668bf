"""What a coach says of the moves open to a seat."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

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
