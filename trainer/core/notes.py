"""A deal as somebody remembers it, and what a game does with that. See docs/records.md."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from trainer.core.cards import PACK, Card, Cards, written
from trainer.core.play import Deal
from trainer.core.reason import BadInput, Reason, Reasons, Refusal
from trainer.core.text import shown

if TYPE_CHECKING:
    from trainer.core.forgotten import Blanks

MOVE = "seat"  # the name of a line that holds one move
FORGOTTEN = "?"


@dataclass(frozen=True)
class NoteLine:
    """`hand 2: AS KS` has the name `hand`, the seat 1, and the text `as ks`."""

    number: int
    name: str
    seat: int | None
    text: str


@dataclass(frozen=True)
class Notes:
    rules: Any
    dealer: int
    score: tuple[int, ...]
    lines: tuple[NoteLine, ...]  # all the others, in order

    def find(self, name: str, seat: int | None = None) -> NoteLine | None:
        return next((line for line in self.lines if (line.name, line.seat) == (name, seat)), None)


@dataclass(frozen=True)
class Completion:
    """One deal that fits the notes. Unless it is `whole`, some of its cards are made up."""

    pack: Cards
    deals: tuple[Any, ...]  # in the learner's view of them, only `forgotten` cards are made up
    moves: tuple[Any, ...]
    whole: bool
    made_up: frozenset[int] = frozenset()  # the places of moves that may not be shown
    ungraded: frozenset[int] = frozenset()  # of the learner's moves, where the choice is not known
    gaps: Reasons = ()  # what the review has to do without
    forgotten: tuple[int, ...] = ()  # the places of moves whose `card` only stands in for one
    blanks: "Blanks | None" = None
    is_counted: bool = True  # whether the points are the same whatever those cards were


@dataclass(frozen=True)
class NotesPrompt:
    """The next thing to enter. Each answer is a line for the notes, or a further NotesPrompt."""

    question: Reason
    choices: tuple[tuple[Reason, "str | NotesPrompt"], ...] = ()
    answer: Callable[[Cards], "str | NotesPrompt"] | None = None  # for tapped cards
    least: int = 1
    most: int = 1
    pool: Cards = PACK
    used: Cards = ()  # cards of the pool that cannot be meant
    deal: Deal | None = None  # to show, if the learner's hand in it is known
    only: str | None = None  # the one answer that the rules allow
    is_optional: bool = False  # the review has all that it needs


@dataclass(frozen=True)
class Noted:
    """One thing that was entered, which can be corrected in place."""

    line: int
    text: str  # as a line of its own
    part: Reason  # of the deal, such as the second trick
    who: Reason | None
    card: Card | None  # of a move, the one that was played
    label: Reason | None  # for what is no card
    ask: Callable[[], NotesPrompt]


class NotesReader(Protocol):
    """What a game makes of notes. All of its functions raise BadInput."""

    EXAMPLE: str

    @property
    def SEAT_LINES(self) -> tuple[str, ...]:
        """The names of lines that tell of one seat."""

    @property
    def DEAL_LINES(self) -> tuple[str, ...]: ...

    @property
    def MOVE_LINES(self) -> tuple[str, ...]:
        """Of lines that hold moves in order, and name no seat."""

    def seat_name(self, seat: int, rules: Any) -> Reason: ...

    def check_lines(self, lines: Sequence[NoteLine]) -> None:
        """Refuses what no deal could give, though its moves might be legal."""

    def read_moves(self, line: NoteLine) -> list[Any]: ...

    def meant(self, deal: Any, move: Any) -> Any:
        """The move, with whatever goes without saying."""

    def complete(self, notes: Notes) -> Completion: ...

    def prompt(self, notes: Notes) -> NotesPrompt | None:
        """None once the deal is over."""

    def noted(self, notes: Notes) -> list[Noted]:
        """All but the lists of cards, for notes that can be completed."""


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.reason.id == "play-record-line":  # the fault lies in another line
            raise
        raise line_fault(number, refusal.reason) from None


def line_fault(number: int, cause: Reason) -> BadInput:
    return BadInput(Reason("play-record-line", line=number, cause=cause))


def check_turn(line: NoteLine, due: int) -> None:
    if line.seat not in (None, due):
        raise BadInput(Reason("play-record-turn", seat=(line.seat or 0) + 1, due=due + 1))


def split_at_marks(text: str, marks: Sequence[str] = (FORGOTTEN,)) -> list[str]:
    """Cards and marks of forgotten cards, in turn. Raises BadInput."""
    text = text.replace("؟", FORGOTTEN)
    if doubtful := re.search(r"(?<![^\s,;?])[^\s,;?]+\?", text):  # one card in doubt, or two cards
        raise BadInput(Reason("notes-doubtful-card", text=shown(doubtful[0].upper())))
    parts = re.split(f"({'|'.join(map(re.escape, marks))})", text)
    return [part.strip(" ,;") for part in parts]


def cards_after(start: str) -> Callable[[Cards], str]:
    """The usual answer to a NotesPrompt."""
    return lambda cards: f"{start} {written(cards)}".strip()
