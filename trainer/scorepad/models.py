"""A match with real cards, as the scorepad keeps it: the answers, and never the score."""

from typing import Annotated, Self

from pydantic import Field

from trainer.accounts.names import LONGEST_NAME
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Setting
from trainer.storage.clock import now
from trainer.storage.values import Id, Key, Moment, StoredModel, Whole

MOST_LINES = 200
MOST_PLAYERS = 12
MOST_IN_A_ROW = 100  # matches with one tally
MOST_POINTS, LONGEST_NOTE = 999, 60  # in a line of the family's own

_Word = Annotated[str, Field(max_length=20)]
_Seat = Annotated[Whole, Field(ge=0, lt=MOST_PLAYERS)]


class OwnLine(StoredModel):
    """A bonus or a penalty that the family gives by a rule of its own."""

    side: _Seat
    points: Annotated[Whole, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
    note: Annotated[str, Field(max_length=LONGEST_NOTE, pattern=r"^[^\x00]*$")] = ""


class PadLine(StoredModel):
    """The answers about a deal, or else `own`."""

    dealer: _Seat
    answers: dict[_Word, _Word] = Field(max_length=10)
    own: OwnLine | None = None


class Scorepad(StoredModel):
    game: Id
    rules: dict[str, Setting] = Field(default_factory=dict)
    # Clockwise. An empty name stands for "Player 3", in the reader's language.
    players: list[Annotated[str, Field(max_length=LONGEST_NAME)]] = Field(max_length=MOST_PLAYERS)
    dealer: _Seat = 0  # of the next deal
    lines: list[PadLine] = Field(default_factory=list, max_length=MOST_LINES)
    begun: Moment = Field(default_factory=now)
    # The keys of the matches that these players had just before, for the tally.
    earlier: list[Key] = Field(default_factory=list, max_length=MOST_IN_A_ROW)

    def with_line(self, at: int, line: PadLine) -> Self:
        """One more deal moves the next dealer on, wherever it goes."""
        lines = [*self.lines[:at], line, *self.lines[at:]]
        return self._with(lines, self.dealer + (line.own is None))

    def without_line(self, at: int) -> Self:
        gone, later = self.lines[at], self.lines[at + 1 :]
        if gone.own:
            dealer = self.dealer
        else:
            dealer = self.dealer - 1 if any(line.own is None for line in later) else gone.dealer
        return self._with([*self.lines[:at], *later], dealer)

    def corrected(self, at: int, line: PadLine) -> Self:
        return self._with([*self.lines[:at], line, *self.lines[at + 1 :]], self.dealer)

    def dealer_at(self, at: int) -> int:
        """Of a deal that is put in at this place."""
        if at == len(self.lines):
            return self.dealer % len(self.players)
        before = [line.dealer + 1 for line in self.lines[:at] if line.own is None]
        return (before[-1] if before else self.lines[at].dealer) % len(self.players)

    def _with(self, lines: list[PadLine], dealer: int) -> Self:
        if len(lines) > MOST_LINES:
            raise BadInput(Reason("pad-full", most=MOST_LINES))
        return self.model_copy(update={"lines": lines, "dealer": dealer % len(self.players)})

    def goes_on_from(self, other: "Scorepad") -> bool:
        """Whether it is that match, with the same lines and maybe more."""
        same = (self.game, self.rules, self.players) == (other.game, other.rules, other.players)
        return same and self.lines[: len(other.lines)] == other.lines
