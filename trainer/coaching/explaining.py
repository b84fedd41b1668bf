"""What a game's words are made from: a graded move, and how it stands with the playbook."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from trainer.coaching.playbook import Habit, Move, Playbook, View
from trainer.core.advice import Advice, Explanation, Valued
from trainer.core.reason import Reason, Signed


class HasAdvice(Protocol):
    @property
    def advice(self) -> Advice[Any]: ...


# The advice for a position, with whatever else the game's simulation found.
Analysis = TypeVar("Analysis", bound=HasAdvice)


@dataclass(frozen=True, eq=False)
class GradedMove(Generic[View, Move, Analysis]):
    view: View
    valued: Valued[Move]
    analysis: Analysis
    opponents: str | None = None
    playbook: Playbook[View, Move] | None = None

    @property
    def move(self) -> Move:
        return self.valued.move

    @property
    def advice(self) -> Advice[Move]:
        return self.analysis.advice

    @property
    def best(self) -> Valued[Move]:
        return self.advice.best

    @property
    def loss_told(self) -> Reason | None:
        """In points, or in the chance to win where that decides; None if it is next to nothing."""
        best, ours = self.best, self.valued
        if best.win is None or ours.win is None:
            message, loss = "coach-loss", ours.loss
        else:
            message, loss = "coach-loss-chance", 100 * (best.win - ours.win)
        return Reason(message, loss=Signed(-loss, 1)) if round(loss, 1) > 0 else None

    @cached_property
    def broken(self) -> Habit[View, Move] | None:
        """For a poor move: the habit that rules it out, provided that a good move keeps it."""
        if self.valued.grade.good:
            return None
        for habit, left in self._applied:
            if self.move not in left:
                return habit if set(left) & set(self.advice.good) else None
        return None

    @cached_property
    def excepted(self) -> Habit[View, Move] | None:
        """For a poor move that keeps every habit: the one that rules out the best move."""
        if self.valued.grade.good or any(self.move not in left for _, left in self._applied):
            return None
        return next((habit for habit, left in self._applied if self.best.move not in left), None)

    @cached_property
    def kept(self) -> Habit[View, Move] | None:
        """For a good move: the first habit that it keeps and a poor move breaks."""
        poor = {valued.move for valued in self.advice.moves if not valued.grade.good}
        for habit, left in self._applied:
            if self.move not in left or not self.valued.grade.good:
                return None
            if not poor <= set(left):
                return habit
        return None

    @cached_property
    def _applied(self) -> list[tuple[Habit[View, Move], Sequence[Move]]]:
        return list(self.playbook.applied(self.view)) if self.playbook else []


class Explainer(ABC, Generic[View, Move, Analysis]):
    """A game's words."""

    @abstractmethod
    def named(self, move: Move) -> Reason:
        """A move in words, such as "a bid of 8"."""

    @abstractmethod
    def praise(self, graded: GradedMove[View, Move, Analysis]) -> Explanation:
        """Why a best or a fine move is good."""

    @abstractmethod
    def criticise(self, graded: GradedMove[View, Move, Analysis]) -> Explanation:
        """What decides against a poor move."""

    @abstractmethod
    def hint(self, best: GradedMove[View, Move, Analysis]) -> Reason:
        """A nudge toward the best move that does not name it."""
