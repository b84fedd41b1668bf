"""What the Play page needs of a game: its deals, its coach, and the Scenes that show them.

Seats count clockwise from the learner's, 0. The learner's side is 0 too.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from trainer.core.advice import Advice, Level, Valued
from trainer.core.cards import Cards
from trainer.core.question import Question
from trainer.core.reason import Reason, Reasons
from trainer.core.rules import Rules
from trainer.core.scene import Scene, Taps

LEARNER = 0


class Deal(Protocol):
    @property
    def turn(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def hands(self) -> tuple[Cards, ...]: ...

    def view(self, seat: int) -> Any:
        """What that seat can know."""

    def play(self, move: Any) -> Self:
        """Raises Illegal."""


class Coach(Protocol):
    """A game's `coach.advisor` module. It is only ever given a seat's view."""

    def advise(self, view: Any) -> Advice[Any]: ...

    def grade(self, view: Any, move: Any) -> Valued[Any]: ...

    def explain(self, view: Any, move: Any) -> Reasons: ...

    def criticise(self, view: Any, move: Any) -> Reasons: ...

    def hint(self, view: Any) -> Reason: ...

    def bot_move(self, view: Any, level: Level, seed: int) -> Any: ...


D = TypeVar("D", bound=Deal)
Move = TypeVar("Move")


@dataclass(frozen=True)
class Start:
    """All that is settled before the first move of a deal."""

    rules: Rules
    dealer: int
    score: tuple[int, ...]  # by side
    pack: Cards  # top first, after any cut


@dataclass(frozen=True)
class Frame:
    """One moment of a deal, told by its Scene's prompt."""

    scene: Scene
    seat: int  # where new cards come from, and where gathered ones go
    lit: Cards = ()
    gathers: bool = False  # a trick or capture, about to leave the table
    lesson: Reasons = ()  # what a beginner is told of it


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    lines: Reasons  # the count, in the order that players call it out
    change: tuple[int, ...]  # by side
    score: tuple[int, ...]
    winner: int | None  # of the match
    ending: Reason  # why the match is over, or goes on

    @property
    def lead(self) -> float:
        """Our gain less the others' mean, which is also what the coach's values measure."""
        ours, *others = self.change
        return ours - sum(others) / len(others)


class Play(ABC, Generic[D, Move]):
    """One deal, from the learner's seat. `str(move)` is how a record writes a move.

    Only `laid_open` and `outcome` may show a card that the learner has not seen.
    """

    def __init__(self, start: Start) -> None:
        self.start = start

    @staticmethod
    @abstractmethod
    def seats_and_sides(rules: Any) -> tuple[int, int]: ...

    @abstractmethod
    def dealt(self) -> D: ...

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """Raises BadInput."""

    @abstractmethod
    def opening(self, deal: D) -> Iterator[Frame]:
        """The cut and the dealing."""

    @abstractmethod
    def frames(self, before: D, move: Move, after: D) -> Iterator[Frame]: ...

    @abstractmethod
    def scene(self, deal: D, chosen: Cards = ()) -> Scene:
        """The learner's turn. `chosen` is the first part of a move that takes two steps."""

    @abstractmethod
    def read_taps(self, deal: D, chosen: Cards, taps: Taps) -> Move | None:
        """The move meant, legal or not; None if the tapped cards are only its first part."""

    @abstractmethod
    def taps_for(self, deal: D, move: Move) -> Taps:
        """The cards and the button that stand for a move."""

    @abstractmethod
    def proposal(self, deal: D, move: Move) -> Reasons:
        """Puts the coach's choice to the learner, ahead of the coach's reasons for it."""

    @abstractmethod
    def has_choice(self, deal: D) -> bool: ...

    @abstractmethod
    def outcome(self, deal: D) -> Outcome: ...

    @abstractmethod
    def laid_open(self, deal: D, move: Move) -> Scene:
        """Every hand face up, with the move about to be made as the prompt."""

    @abstractmethod
    def puzzle(self, deal: D) -> Question[Any] | None:
        """The learner's turn as a puzzle, if some kind of puzzle can hold it."""

    @abstractmethod
    def is_friendly(self, deal: D) -> bool:
        """Whether it suits a beginner. Asked of a deal as dealt, and again once it is played."""
