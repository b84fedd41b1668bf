"""What the Play page needs of a game: its deals, and the Scenes that show them.

Seats count clockwise from the learner's, 0. The learner's side is 0 too, and any seat's is `seat %
sides`. The dealing and the rules must be the same from every seat: at a shared table, each player
is shown the deal with their own seat as 0.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from trainer.core.advice import Level
from trainer.core.cards import Cards
from trainer.core.question import Question
from trainer.core.reason import Reason, Reasons
from trainer.core.rules import Rules
from trainer.core.scene import Row, Scene, Taps

LEARNER = 0
FIRST_DEAL = "deal"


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
    lesson: Reasons = ()  # what a beginner is told of it, while the play waits
    note: Reasons = ()  # what everyone is told, such as why a count changes
    moment: Reason | None = None  # a word or two for what a table would shout about


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    lines: Reasons  # the count, in the order that players call it out
    change: tuple[int, ...]  # by side
    score: tuple[int, ...]
    winner: int | None  # of the match
    ending: Reason  # why the match is over, or goes on
    headline: Reason | None = None  # where winning or losing the deal is not the point
    bid_made: bool | None = None  # if our side had the bid

    @property
    def lead(self) -> float:
        """Our gain less the others' mean, which is also what the coach's values measure."""
        ours, *others = self.change
        return ours - sum(others) / len(others)


@dataclass(frozen=True)
class Guide:
    """A kind of guided deal. The shuffle for it is found by search."""

    id: str = FIRST_DEAL
    dealer: int = -1  # a seat; -1 is on the learner's right
    most_luck: float = inf  # points between what the cards are worth and the result
    seed: int | None = None  # of a shuffle that suits the standard rules, which spares the search


@dataclass(frozen=True)
class Quiz:
    """A question on what has been played so far."""

    prompt: Reason
    options: Reasons
    right: int  # its place in `options`
    why: Reasons
    rows: tuple[Row, ...]  # the cards that show the answer


def number_options(right: int, most: int, rng: Random, count: int = 5) -> tuple[Reasons, int]:
    """A run of numbers from 0 to `most` for a Quiz, and the place of the right one among them."""
    first = max(0, min(right - rng.randrange(count), most - count + 1))
    return tuple(Reason("just", fact=n) for n in range(first, first + count)), right - first


class Play(ABC, Generic[D, Move]):
    """One deal, from the learner's seat. `str(move)` is how a record writes a move.

    Only `laid_open`, `outcome` and `turning_point` may show a card that the learner has not seen.
    """

    guides: ClassVar[tuple[Guide, ...]] = (Guide(),)  # in the order that they are offered
    running_counts: ClassVar[tuple[str, ...]] = ()  # the ids of the Scene facts that can be hidden
    styles: ClassVar[tuple[str, ...]] = ()  # the ways in which a table's players may bid

    def __init__(self, start: Start) -> None:
        self.start = start

    @staticmethod
    @abstractmethod
    def seats_and_sides(rules: Any) -> tuple[int, int]: ...

    @staticmethod
    def style_of_bots(level: Level, wished: str | None) -> str | None:
        """Which of `styles` bots of this level follow, given the learner's setting."""
        return wished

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

    def waiting_scene(self, deal: D, prompt: Reason) -> Scene:
        """What the learner sees during anyone's turn, with nothing to tap."""
        scene = self.scene(deal)
        rows = tuple(replace(row, tap="no") for row in scene.rows)
        return replace(scene, prompt=prompt, rows=rows, choices=())

    def in_order(self, deal: D, hand: Cards) -> Cards:
        """As a player would hold them."""
        return tuple(sorted(hand))

    def puzzle_at_table(self, deal: D, opponents: str | None) -> Question[Any] | None:
        """`puzzle`, judged as the review judged it: for one of `styles`."""
        return self.puzzle(deal)

    def suits_guide(self, deal: D, guide: str) -> bool:
        """Whether it can be that guided deal. Asked as dealt, at each turn, and at the end."""
        if deal.over:
            return self.is_friendly(deal) and self.outcome(deal).lead > 0
        return deal != self.dealt() or self.is_friendly(deal)

    def rare_rules(self, deal: D) -> Reasons:
        """The seldom met rules that apply just now, which a learner is told once."""
        return ()

    def turning_point(self, deals: Sequence[D], lucky: bool) -> Reason | None:
        """What went most for us, or against us, from one decision to the next, with its cards.

        `deals` starts before the learner's move, and holds the deal after each move since.
        """
        return None

    def chance_to_win(self, deal: D) -> float | None:
        """Our chance in a match that goes on after this finished deal, if the coach has one."""
        return None

    def quiz(self, deal: D, rng: Random) -> Quiz | None:
        """A question at a few of the learner's turns. `rng` starts the same throughout a deal."""
        return None
