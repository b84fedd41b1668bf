"""Reads the moves on a line of notes, some of which may be marks for forgotten cards."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum

from trainer.core.cards import Card
from trainer.core.fields import read_card, read_cards, read_suit
from trainer.core.notes import (
    FORGOTTEN,
    MOVE,
    NoteLine,
    at_line,
    line_fault,
    split_at_marks,
)
from trainer.core.reason import BadInput, Reason
from trainer.core.text import shown
from trainer.games.pedro.rules.bidding import PASS, SEATS, read_call, read_calls
from trainer.games.pedro.rules.moves import Bid, Move, Name, Play, read_move
from trainer.games.pedro.rules.trumps import Trumps

WINNER = "winner"
MOVE_LINES = ("bids", "trump", "trumps", "trick", "play", WINNER)


class Mark(StrEnum):
    """What is written for a card that is forgotten."""

    LOW_TRUMP = "low trump"
    NO_TRUMP = "no trump"
    ANY = FORGOTTEN

    def allows(self, card: Card, trumps: Trumps) -> bool:
        if self is Mark.LOW_TRUMP:
            return card in trumps and card.rank < 10 and not trumps.points(card)
        return self is Mark.ANY or card not in trumps


def read_moves(line: NoteLine) -> list[Move | Mark]:
    if line.name == WINNER:  # a Story reads this line itself
        raise BadInput(Reason("notes-pack-or-hands"))
    may_have_marks = line.name in (MOVE, "trick", "play") and "over" not in line.text
    if may_have_marks and len(parts := split_at_marks(line.text, tuple(Mark))) > 1:
        return _with_marks(line, parts)
    if line.name == "bids":
        return [Bid(call) for call in read_calls(line.text)]
    if line.name in ("trump", "trumps"):
        return [Name(read_suit(line.text))]
    if line.name == MOVE or "over" in line.text:
        return [_read_move(line.text)]
    return [Play(card) for card in read_cards(line.text)]


def _with_marks(line: NoteLine, parts: list[str]) -> list[Move | Mark]:
    moves: list[Move | Mark] = []
    for at, part in enumerate(parts):
        moves += [Mark(part)] if at % 2 else map(Play, read_cards(part.removeprefix("play")))
    if line.name == MOVE and len(moves) > 1:
        raise BadInput(Reason("not-a-card", text=shown(line.text)))
    return moves


def _read_move(text: str) -> Move:
    """A card, a call or a suit may stand without its verb."""
    if text.partition(" ")[0] in (PASS, "bid", "name", "pick", "play"):
        return read_move(text)
    with suppress(BadInput):
        return Bid(read_call(text))
    with suppress(BadInput):
        return Name(read_suit(text))
    card, over, buried = text.partition("over")
    try:
        return Play(read_card(card), read_cards(buried))
    except BadInput as error:
        if over or error.reason.id != "not-a-card" or " " not in text:
            raise
    return read_move(text)  # which names the verbs


def check_tricks(lines: Sequence[NoteLine]) -> None:
    """A `trick` line opens a trick, or its lead would be taken for the last one's missing card."""
    began, count = 0, 0  # the line of the last lead, and the cards from that line on
    for line in (line for line in lines if line.name in (MOVE, "play", "trick")):
        # A burial needs a line to itself, wherever it comes in the trick.
        if line.name == "trick" and "over" not in line.text and count % SEATS:
            raise line_fault(began, Reason("notes-trick-size", count=count, size=SEATS))
        if count % SEATS == 0:
            began, count = line.number, 0
        with at_line(line.number):
            count += sum(isinstance(move, Play | Mark) for move in read_moves(line))
