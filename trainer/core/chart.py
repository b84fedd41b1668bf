"""What the bidding chart needs of a game."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from trainer.core.question import Question
from trainer.core.reason import Reason


class Spot(Protocol):
    """A column: a seat and the bidding so far."""

    @property
    def id(self) -> str: ...

    @property
    def seat(self) -> Reason: ...

    @property
    def label(self) -> Reason: ...


class Cell(Protocol):
    @property
    def low(self) -> int | str: ...

    @property
    def high(self) -> int | str:
        """The same as `low`, unless no one call suits enough of the hands."""

    @property
    def kind(self) -> str:
        """Of the low call: `pass`, `lowest` or `jump`."""

    @property
    def examples(self) -> Sequence[Question[Any]]: ...


class Chart(Protocol):
    """`opponents` is one of `Play.styles`, or None. Only `cell` needs the coach."""

    @property
    def HOLDINGS(self) -> Sequence[str]:
        """The rows."""

    def holding_label(self, holding: str) -> Reason: ...

    def spots(self, rules: Any) -> Sequence[Spot]: ...

    def cell(self, rules: Any, opponents: str | None, holding: str, spot: str) -> Cell: ...

    def cell_of(self, question: Any) -> tuple[str, str] | None:
        """A bid's holding and spot, if a cell fits it."""

    def new_question(
        self, rules: Any, opponents: str | None, holding: str, spot: str, rng: Random
    ) -> Question[Any]: ...
