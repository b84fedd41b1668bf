"""A match with real cards, as the scorepad keeps it: the answers, and never the score."""

from typing import Annotated

from pydantic import BaseModel, Field

from trainer.core.rules import Setting
from trainer.progress.models.values import LONGEST_NAME, Id, Moment, now

MOST_SCOREPADS = 50
MOST_LINES = 200
MOST_PLAYERS = 12

_Word = Annotated[str, Field(max_length=20)]
_Seat = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]


class Line(BaseModel):
    dealer: _Seat
    answers: dict[_Word, _Word] = Field(max_length=10)


class Scorepad(BaseModel):
    game: Id
    rules: dict[str, Setting] = Field(default_factory=dict)
    # Clockwise. An empty name stands for "Player 3", in the reader's language.
    players: list[Annotated[str, Field(max_length=LONGEST_NAME)]] = Field(max_length=MOST_PLAYERS)
    dealer: _Seat = 0  # of the next deal
    lines: list[Line] = Field(default_factory=list, max_length=MOST_LINES)
    begun: Moment = Field(default_factory=now)
