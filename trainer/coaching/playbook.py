"""A game's habits, in order, and the moves that a player who keeps them makes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Generic, Self, TypeVar

from trainer.core.advice import Contrast, DrillRole, Wanted
from trainer.core.reason import Reason

View = TypeVar("View")
Move = TypeVar("Move")


@dataclass(frozen=True)
class Habit(Generic[View, Move]):
    """One sentence of advice, and the same advice as code. It uses only what the seat can count.

    `allows` is given the moves that the earlier habits left, and returns those that keep this
    one. Where the habit does not apply, it returns none.
    """

    id: str
    text: Reason
    allows: Callable[[View, Sequence[Move]], Sequence[Move]]
    # Of all the moves, those of a player who takes the habit too far.
    overdone: Callable[[View, Sequence[Move]], Sequence[Move]] = lambda view, moves: ()
    when: Callable[[Any], bool] = lambda rules: True  # whether it exists under given rules
    # Kinds of position that are judged apart, since a player may keep it in one and not another.
    cases: Mapping[str, Callable[[View], bool]] = field(default_factory=dict, compare=False)

    def case_of(self, view: View) -> str | None:
        return next((case for case, holds in self.cases.items() if holds(view)), None)

    def slip(self, case: str | None = None) -> Reason:
        """The fault of a player who breaks it, in plain words."""
        return Reason(f"{self.text.id}-slip", **self.text.facts, case=case or "all")


@dataclass(frozen=True)
class Playbook(Generic[View, Move]):
    habits: tuple[Habit[View, Move], ...]  # an earlier habit overrules a later one
    moves: Callable[[View], Sequence[Move]]
    basics: tuple[str, ...] = ()  # ids of the habits to learn first, unless those come first anyway

    @property
    def for_beginners(self) -> tuple[Habit[View, Move], ...]:
        return tuple(habit for habit in self.habits if habit.id in self.basics) or self.habits[:3]

    def applied(self, view: View) -> Iterator[tuple[Habit[View, Move], Sequence[Move]]]:
        """Each habit that rules out a move here, with the moves that it leaves."""
        left = self.moves(view)
        for habit in self.habits:
            kept = habit.allows(view, left) if len(left) > 1 else ()
            if 0 < len(kept) < len(left):
                left = kept
                yield habit, left

    def allowed(self, view: View) -> Sequence[Move]:
        steps = list(self.applied(view))
        return steps[-1][1] if steps else self.moves(view)

    def broken(self, view: View, move: Move) -> Habit[View, Move] | None:
        """The first habit that rules the move out."""
        return next((habit for habit, left in self.applied(view) if move not in left), None)

    def choose(self, view: View, seed: int) -> Move:
        """Where the habits leave several moves, it takes any of them."""
        return Random(seed).choice(self.allowed(view))

    def seek(self, view: View, wanted: Wanted, seed: int) -> tuple[Move, bool]:
        """`choose`, and whether there is a `contrast`. One pass rules most positions out."""
        left, may_suit = self.moves(view), wanted.role is DrillRole.LOOK_ALIKE
        for habit, kept in self.applied(view):
            left, may_suit = kept, may_suit or habit.id == wanted.habit
        return Random(seed).choice(left), may_suit and self.contrast(view, wanted) is not None

    def contrast(self, view: View, wanted: Wanted) -> Contrast | None:
        """None if the position cannot take that role in the habit's drill."""
        [habit] = (one for one in self.habits if one.id == wanted.habit)
        if wanted.role is DrillRole.LOOK_ALIKE:
            overdone = habit.overdone(view, self.moves(view))
            allowed = self.allowed(view) if overdone else ()
            apart = overdone and set(overdone).isdisjoint(allowed)
            return Contrast(allowed, overdone) if apart else None
        kept = next((left for one, left in self.applied(view) if one is habit), None)
        if kept is None or wanted.case not in (None, habit.case_of(view)):
            return None
        lacking = self.without(habit.id).allowed(view)
        breaking = [move for move in lacking if move not in kept]
        if 2 * len(breaking) < len(lacking):  # the other habits mostly find the move
            return None
        if wanted.role is DrillRole.EXCEPTION:
            return Contrast((), kept)
        return Contrast(self.allowed(view), breaking)

    def without(self, habit_id: str) -> Self:
        return replace(self, habits=tuple(one for one in self.habits if one.id != habit_id))
