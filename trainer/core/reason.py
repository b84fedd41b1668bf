"""Reasons: what the engine has to say, before any language puts it into words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from trainer.core.cards import Card, Cards, Suit


@dataclass(frozen=True)
class Sum:
    """Cards or numbers told as `9♥ + A♠`."""

    items: tuple["Fact", ...]


@dataclass(frozen=True)
class Either:
    """Facts told as `a, b or c`. A plain tuple is told as `a, b and c`."""

    items: tuple["Fact", ...]


@dataclass(frozen=True)
class Signed:
    """A number told with its sign, as `+1.5` or `−7`."""

    value: float
    decimals: int = 0


Fact: TypeAlias = (
    "Card | Suit | int | float | str | Reason | Sum | Either | Signed | tuple[Fact, ...]"
)


class Reason:
    """The id of a rule or message, and the cards and numbers concerned."""

    __slots__ = ("facts", "id")

    def __init__(self, id: str, /, **facts: Fact) -> None:
        self.id = id
        self.facts = facts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reason) and (self.id, self.facts) == (other.id, other.facts)

    def __hash__(self) -> int:
        return hash((self.id, *sorted(self.facts)))

    def __repr__(self) -> str:
        return f"Reason({self.id!r}, **{self.facts!r})"

    @property
    def cards(self) -> Cards:
        """Every card named, which the table lights up."""
        return tuple(dict.fromkeys(fact for fact in plain_facts(self) if isinstance(fact, Card)))


Reasons = tuple[Reason, ...]


def plain_facts(fact: Fact) -> Iterator[Fact]:
    """The cards, suits, numbers and words in a fact, however deep."""
    match fact:
        case Card():
            yield fact
        case Reason():
            yield from plain_facts(tuple(fact.facts.values()))
        case Sum(items) | Either(items):
            yield from plain_facts(items)
        case tuple():
            for item in fact:
                yield from plain_facts(item)
        case _:
            yield fact


class Refusal(ValueError):
    """Something was refused, for a Reason that can be told to the user."""

    game_id: str | None = None  # whose messages the Reason is among, if that is known

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        try:
            return _wording(self)
        except KeyError:  # no such message
            return repr(self.reason)


_wording: Callable[[Refusal], str] = repr


def word_refusals_with(wording: Callable[[Refusal], str]) -> None:
    """Sets how a Refusal prints. `trainer` does this, since `core` knows no language."""
    global _wording
    _wording = wording


class Illegal(Refusal):
    """A move that breaks a rule of the game."""


class BadInput(Refusal):
    """Input that cannot be read, or a position that cannot be. `field` is where, if known."""

    def __init__(self, reason: Reason, field: str = "") -> None:
        super().__init__(reason)
        self.field = field
