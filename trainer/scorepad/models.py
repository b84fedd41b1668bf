"""A match with real cards, as the scorepad keeps it: the answers, and never the score."""

from typing import Annotated

from pydantic import Field

from trainer.accounts.names import LONGEST_NAME
from trainer.core.rules import Setting
from trainer.storage.clock import now
from trainer.storage.values import Id, Moment, StoredModel, Whole

MOST_LINES = 200
MOST_PLAYERS = 12

_Word = Annotated[str, Field(max_length=20)]
_Seat = Annotated[Whole, Field(ge=0, lt=MOST_PLAYERS)]


class PadLine(StoredModel):
    dealer: _Seat
    answers: dict[_Word, _Word] = Field(max_length=10)


class Scorepad(StoredModel):
    game: Id
    rules: dict[str, Setting] = Field(default_factory=dict)
    # Clockwise. An empty name stands for "Player 3", in the reader's language.
    players: list[Annotated[str, Field(max_length=LONGEST_NAME)]] = Field(max_length=MOST_PLAYERS)
    dealer: _Seat = 0  # of the next deal
    lines: list[PadLine] = Field(default_factory=list, max_length=MOST_LINES)
    begun: Moment = Field(default_factory=now)

    def goes_on_from(self, other: "Scorepad") -> bool:
        """Whether it is that match, with the same lines and maybe more."""
        same = (self.game, self.rules, self.players) == (other.game, other.rules, other.players)
        return same and self.lines[: len(other.lines)] == other.lines
