"""A Question knows its position: it lays itself out, solves itself and judges an answer."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from random import Random
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from trainer.core.advice import Explanation, Factor, Grade, HabitCheck, Wanted
from trainer.core.cards import Card, Cards, Suit, written
from trainer.core.fields import read_cards, read_groups, read_mapping, validated
from trainer.core.reason import BadInput, Reason, Reasons, plain_facts
from trainer.core.rules import Rules
from trainer.core.scene import Figures, Scene, Taps

Answer = TypeVar("Answer")

# Renamings of the suits that keep the two of each color together.
SUIT_SWAPS = [
    swap
    for order in permutations(Suit)
    if (swap := dict(zip(Suit, order, strict=True)))
    and all(swap[suit.same_colour] is swap[suit].same_colour for suit in Suit)
]


@dataclass(frozen=True)
class Verdict:
    correct: bool
    reasons: Reasons  # when wrong, the first is the rule broken or the idea missed
    grade: Grade | None = None  # for advice, where answers differ by degree
    because: tuple[Factor, ...] = ()  # the gap to the coach's best move, the largest part first
    explanation: Explanation | None = None  # the coach's, with which `reasons` begin

    @property
    def rule(self) -> str | None:
        if self.correct:
            return None
        return self.explanation.rule_id if self.explanation else self.reasons[0].id

    @property
    def before_retry(self) -> Reasons:
        """The reasons, without giving the right answer away."""
        if not (told := self.explanation):
            return self.reasons
        return (*told.before_retry, *self.reasons[len(told.reasons) :])

    @property
    def cards(self) -> Cards:
        return tuple(dict.fromkeys(card for reason in self.reasons for card in reason.cards))


@dataclass(frozen=True)
class Theme:
    """A skill to practice. Mistakes whose rule is among `faults` are filed under it."""

    id: str
    stage: int  # its place among the game's themes, the basics lowest
    section: str  # the part of the rules page that covers it
    faults: tuple[str, ...] = ()
    when: Callable[[Any], bool] = lambda rules: True  # whether it exists under given rules
    minor: bool = False  # a single fact: taught and reviewed, but not part of mixed practice


@dataclass(frozen=True)
class Slot:
    """One part of a position that the Ask page lets people edit.

    `index` picks one item of a field that is a list. A `choice` takes one of `values`, and
    `choices` up to `most` of them in order; `rest` is every card that no other slot holds.
    Its label is the message `slot-<label>`.
    """

    field: str
    kind: Literal["card", "cards", "rest", "suit", "number", "choice", "choices"]
    label: str
    index: int | None = None
    values: tuple[int | str, ...] = ()
    most: int = 52


class Question(BaseModel, Generic[Answer]):
    """The fields of a subclass are its position, named as in a puzzle file."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    ask: ClassVar[str]
    themes: ClassVar[tuple[Theme, ...]]  # the first is the general one
    slow: ClassVar[bool] = False  # needs the coach, so it is not solved until it is answered
    # Whether a learner who was dealt puzzles of one difficulty could tell the answer from that.
    difficulty_tells: ClassVar[bool] = False

    rules: Rules

    @classmethod
    def read(cls, position: Mapping[str, Any], rules: Rules) -> Self:
        """A checked position from fields as a person writes them. Raises BadInput."""
        fields = read_mapping(position, [name for name in cls.model_fields if name != "rules"])
        try:
            return validated(cls, fields | {"rules": rules})
        except BadInput as error:
            if error.reason.id == "card-twice" and not error.field:
                error.field = _last_holding(error.reason.cards[0], fields)
            raise

    def position(self) -> dict[str, Any]:
        """The fields as a puzzle file writes them, leaving out those at their default."""
        values = vars(self)
        return {
            name: _written(values[name])
            for name, field in type(self).model_fields.items()
            if name != "rules" and values[name] != field.default
        }

    # Answering

    @abstractmethod
    def solve(self) -> Any:
        """The `answer` of the puzzle format. It may hold Cards, and tuples for lists."""

    def values(self) -> list[dict[str, Any]] | None:
        """The `values` of the puzzle format, for questions that weigh moves."""
        return None

    @abstractmethod
    def explain(self) -> Reasons:
        """The solution and why it is so."""

    @abstractmethod
    def hint(self) -> Reason:
        """A nudge that does not give the answer away."""

    @abstractmethod
    def read_try(self, raw: Any) -> Answer:
        """An answer from a puzzle's `try`. Raises BadInput."""

    @abstractmethod
    def fault(self, answer: Answer) -> Reason | None:
        """The rule that the answer breaks or the idea that it misses; None if it is right."""

    def praise(self, answer: Answer) -> Reasons:
        """Why a right answer is right."""
        return self.explain()

    def explain_after(self, miss: Answer) -> Reasons:
        """The solution, for a learner who gave this answer and then gave up."""
        return self.explain()

    def judge(self, answer: Answer) -> Verdict:
        if fault := self.fault(answer):
            return Verdict(False, (fault, *self.house_rules(answer)))
        return Verdict(True, (*self.praise(answer), *self.house_rules(answer)))

    def house_rules(self, answer: Answer | None = None) -> Reasons:
        """Names each house rule without which the solution, or this verdict, would differ."""
        deciding = tuple(
            self.rules.told(option)
            for option in self.rules.changes()
            if self._decided_by(option, answer)
        )
        return (Reason("house-rule-decided", rules=deciding),) if deciding else ()

    def _decided_by(self, option: str, answer: Answer | None) -> bool:
        try:
            rules = self.rules.reset(option)
        except BadInput:
            return False
        try:
            other = self.read(self.position(), rules)
        except BadInput:
            return option not in self.rules.dealing_options  # the position needs this option
        if answer is None:
            return bool(other.solve() != self.solve())
        return (self.fault(answer) is None) != (other.fault(answer) is None)

    def figures(self) -> tuple[Figures, ...]:
        return ()

    def refutation(self, answer: Answer) -> tuple[Scene, ...]:
        """What follows a poor answer, one Scene a move, each told by its prompt."""
        return ()

    def habit_checks(self, answer: Answer) -> tuple[HabitCheck, ...]:
        """For a choice of move: the playbook's habits that this answer kept or broke."""
        return ()

    def coach_objection(self) -> Reason | None:
        """For a question that teaches a simple rule: why the coach marks the rule's move wrong."""
        return None

    def caveats(self) -> Reasons:
        """What the Ask page adds to the answer: an assumption made, or that no deal gives this."""
        return ()

    def lead_in(self) -> tuple[Scene, ...]:
        """For a drill of memory: the moves to watch, one Scene each, before `scene` asks."""
        return ()

    @classmethod
    def is_drill(cls) -> bool:
        return cls.lead_in is not Question.lead_in

    # On the table

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def read_taps(self, taps: Taps) -> Answer:
        """The answer meant by taps that fit the Scene."""

    @abstractmethod
    def right_taps(self) -> Taps:
        """One right answer, as the table would send it."""

    @classmethod
    def slots(cls, rules: Any) -> tuple[Slot, ...]:
        """What the Ask page lets people edit; none if it does not offer this question."""
        return ()

    @classmethod
    def slots_for(cls, position: Mapping[str, Any], rules: Any) -> tuple[Slot, ...]:
        """The same for a written position, whose own shape may say how many play."""
        return cls.slots(rules)

    # As practice

    @classmethod
    @abstractmethod
    def candidates(cls, rng: Random, rules: Any, theme: str) -> Iterator[Self]:
        """Positions from one simulated deal. `theme` is what is wanted; others may come too."""

    @abstractmethod
    def points(self) -> set[str]:
        """The themes whose trap or idea this position has; none if it is forced or trivial."""

    def steps(self) -> float:
        """The work of solving it. A look at a card is half a step, and a thought is a whole one."""
        scene = self.scene()
        in_rows = sum(len(row.cards) for row in scene.rows)
        at_seats = sum(len(seat.cards) + bool(seat.played) for seat in scene.seats)
        return (in_rows + at_seats) / 2 + self.thoughts()

    def thoughts(self) -> int:
        """By default, one for each card, suit or number that the solution names."""
        return sum(not isinstance(fact, str | bool) for fact in plain_facts(self.explain()))

    def suits_drill(self, wanted: Wanted) -> bool:
        return False

    def traits(self) -> set[Hashable]:
        """What a position with the same idea shares with this one. No coach is asked."""
        told = {(reason.id, *_words(reason.facts)) for reason in self.explain()}
        return {*self.points(), *_words(self.position()), *told}

    def pitfalls(self) -> set[str]:
        """The rules that its wrong answers break; none if every answer is right."""
        faults = (self.fault(self.read_taps(taps)) for taps in self.scene().short_answers())
        return {fault.id for fault in faults if fault}

    def shape(self) -> str:
        """The same for positions that differ only in their suits."""
        fields = tuple(value for name, value in self if name not in ("rules", "form"))
        return f"{self.ask}{_plainest(fields)}"


@lru_cache(maxsize=4096)
def _plainest(fields: tuple[Any, ...]) -> str:
    return min(repr([_swapped(value, swap) for value in fields]) for swap in SUIT_SWAPS)


def _words(values: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """The values that say which case it is, and not which cards or numbers."""
    return [
        (name, value)
        for name, value in values.items()
        if isinstance(value, bool) or (isinstance(value, str) and value.islower())
    ]


def _last_holding(card: Card, fields: Mapping[str, Any]) -> str:
    for name in list(fields)[::-1]:
        for read in (read_cards, lambda groups: sum(read_groups(groups), ())):
            with suppress(BadInput):
                if card in read(fields[name]):
                    return name
    return ""


def _written(value: Any) -> Any:
    if isinstance(value, tuple):
        cards = all(isinstance(item, Card) for item in value)
        return written(value) if cards else [_written(item) for item in value]
    return str(value) if isinstance(value, Card | Suit) else value


def _swapped(value: Any, swap: Mapping[Suit, Suit]) -> Any:
    if isinstance(value, Card):
        return Card(value.rank, swap[value.suit])
    if isinstance(value, tuple):
        items = [_swapped(item, swap) for item in value]
        return sorted(items) if all(isinstance(item, Card) for item in items) else items
    return swap[value] if isinstance(value, Suit) else value
