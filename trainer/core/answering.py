"""Two common ways to answer a Question: by one button, or by tapping several cards."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Generic

from trainer.core.cards import Cards
from trainer.core.fields import read_cards
from trainer.core.question import Answer, Question
from trainer.core.reason import BadInput, Reason
from trainer.core.scene import Choice, Taps

THESE = Choice("these", Reason("choice-these"), needs_cards=True)
NONE = Choice("none", Reason("choice-none"))


class ByButton(Question[Answer], Generic[Answer]):
    @abstractmethod
    def options(self) -> Sequence[Answer]:
        """The answers on offer, a right one among them."""

    @abstractmethod
    def label(self, option: Answer) -> Reason: ...

    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(str(n), self.label(option)) for n, option in enumerate(self.options()))

    def read_taps(self, taps: Taps) -> Answer:
        return self.options()[int(taps.choice)]

    def right_taps(self) -> Taps:
        right = next(n for n, option in enumerate(self.options()) if not self.fault(option))
        return Taps(choice=str(right))


class ByCards(Question[Cards]):
    """Its Scene offers THESE and NONE."""

    def read_try(self, raw: Any) -> Cards:
        return read_cards(raw)

    def read_taps(self, taps: Taps) -> Cards:
        return () if taps.choice == NONE.id else taps.cards

    def right_taps(self) -> Taps:
        return tapped(self.solve())


def tapped(cards: Cards) -> Taps:
    return Taps(cards, THESE.id) if cards else Taps(choice=NONE.id)


def mixed(question: Question[Any], answers: Iterable[Answer], most: int = 4) -> list[Answer]:
    """The first few different answers, in an order that depends on the position alone."""
    offered = list(dict.fromkeys(answers))[:most]
    Random(repr(question.position())).shuffle(offered)
    return offered


def check_count(cards: Cards, field: str, most: int, may_be_empty: bool = False) -> None:
    if len(cards) > most:
        raise BadInput(Reason("too-many-cards", count=len(cards), most=most), field)
    if not cards and not may_be_empty:
        raise BadInput(Reason("no-cards"), field)


def check_range(value: int, field: str, least: int, most: int) -> None:
    if not least <= value <= most:
        raise BadInput(Reason("out-of-range", value=value, least=least, most=most), field)
