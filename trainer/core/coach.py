"""What the pages ask of a game's coach and its playbook. `trainer.coaching` has the workings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from trainer.core.advice import (
    Advice,
    Explanation,
    HabitCheck,
    Level,
    Move,
    Valued,
    Wanted,
)
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene

View = TypeVar("View")


class Coach(ABC, Generic[View, Move]):
    """It is only ever given a seat's view. `opponents` is one of `Play.styles`, or None."""

    @abstractmethod
    def advise(self, view: View, opponents: str | None = None) -> Advice[Move]:
        """The moves of the seat to play, the best first: all, or the sensible few of many."""

    @abstractmethod
    def grade(self, view: View, move: Move, opponents: str | None = None) -> Valued[Move]:
        """Any legal move. Raises Illegal for one that breaks a rule."""

    @abstractmethod
    def explanation(self, view: View, move: Move, opponents: str | None = None) -> Explanation:
        """Why a move is good, or what decides against it, or the rule that it breaks."""

    def explain(self, view: View, move: Move, opponents: str | None = None) -> Reasons:
        """The explanation's sentences, and after a poor move a better one."""
        return self.explanation(view, move, opponents).with_better_move

    @abstractmethod
    def hint(self, view: View, opponents: str | None = None) -> Reason:
        """A nudge toward the best move that does not name it."""

    @abstractmethod
    def demonstrate(
        self, view: View, move: Move, opponents: str | None = None
    ) -> tuple[Scene, ...]:
        """One typical deal after a poor move and after the best, told by the prompts; or none."""

    def habit_checks(
        self, view: View, move: Move, opponents: str | None = None
    ) -> tuple[HabitCheck, ...]:
        """The habits that a legal move had a chance to keep, up to the first that it broke."""
        return ()

    def is_one_grade(self, least: float, most: float, error: float) -> bool:
        """Whether all losses in this span get the same, with best as fine, up to that error."""
        return False

    @abstractmethod
    def bot_move(self, view: View, level: Level, seed: int, opponents: str | None = None) -> Move:
        """The same seed gives the same move."""

    @property
    def warm_ups(self) -> Sequence[Callable[[], object]]:
        """Together they call every kernel. Each may be compiled in a process of its own."""
        return ()

    def warm_up(self) -> None:
        """Compiles every kernel, or loads it from numba's cache."""
        for part in self.warm_ups:
            part()


class HabitText(Protocol):
    """A habit as the learner reads it."""

    @property
    def id(self) -> str: ...

    @property
    def text(self) -> Reason: ...

    @property
    def when(self) -> Callable[[Any], bool]: ...

    @property
    def cases(self) -> Mapping[str, Callable[[Any], bool]]: ...

    def slip(self, case: str | None = None) -> Reason: ...


class Habits(Protocol):
    """A playbook, as far as the pages need it."""

    @property
    def habits(self) -> Sequence[HabitText]: ...

    @property
    def for_beginners(self) -> Sequence[HabitText]: ...

    def choose(self, view: Any, seed: int) -> Any: ...

    def seek(self, view: Any, wanted: Wanted, seed: int) -> tuple[Any, bool]: ...
