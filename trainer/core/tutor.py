"""What a game gives a newcomer's first deal: the cards, and the lines that teach its rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, Generic

from trainer.core.play import D, Frame, Move, Start
from trainer.core.reason import Reason, Reasons


class Tutor(ABC, Generic[D, Move]):
    """It offers a line wherever the line is true and of use, and each is told only the first time.

    The cards among a line's facts light up, so `lit` holds those that its words leave out.
    """

    # By message id. All else is left off the table.
    shown: ClassVar[tuple[str, ...]]  # facts and seats' notes, in the whole deal only
    narrated: ClassVar[tuple[str, ...]]  # prompts of frames

    def __init__(self, warming_up: bool) -> None:
        self.warming_up = warming_up

    @staticmethod
    @abstractmethod
    def warm_up(rules: Any) -> tuple[Start, D]:
        """A few cards to play face up, at the learner's turn. The others play theirs in order."""

    @staticmethod
    @abstractmethod
    def whole_deal(rules: Any) -> Start: ...

    @abstractmethod
    def on_dealing(self, deal: D) -> Iterator[Reason]: ...

    @abstractmethod
    def on_turn(self, deal: D, advised: Move) -> Iterator[Reason]:
        """The first that is new stands in place of the turn's prompt."""

    @abstractmethod
    def on_frame(self, frame: Frame, before: D, move: Move) -> Iterator[Reason]:
        """The play waits at each that is new."""

    @abstractmethod
    def on_count(self, deal: D, count: Reasons) -> Iterator[Reason]:
        """Shown with the piles, once the cards are played. `count` is how a game tells it."""
