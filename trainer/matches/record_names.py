"""Finds the seats of the people whom a record calls `me` or by name."""

from collections.abc import Collection
from dataclasses import replace
from difflib import get_close_matches

from trainer.core.game import Game
from trainer.core.notes import MOVE, NoteLine, line_fault
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Either, Reason
from trainer.core.text import shown

_ME = ("me", "i", "ja", "ја", "من")


def with_seat_numbers(
    game: Game, lines: list[NoteLine], seats: int, known: Collection[str]
) -> list[NoteLine]:
    """`known` are the names that lines have in this game. Raises BadInput."""
    named = [line for line in lines if _is_players_move(game, line, known)]
    others = list(dict.fromkeys(line.name for line in named if line.name not in _ME))
    seat_of = dict.fromkeys(_ME, LEARNER)
    if others:
        # Only where one name stands beside `me`, at a table for two, is its seat certain.
        beside_me = any(line.name in _ME for line in named)
        possible = [seat for seat in range(seats) if seat != LEARNER or not beside_me]
        if len(others) > 1 or len(possible) > 1:
            doubtful = others[0] if len(possible) > 1 else others[1]
            first = next(line for line in named if line.name == doubtful)
            raise _which_seat(first, possible if len(possible) > 1 else range(seats))
        seat_of[others[0]] = possible[0]
    numbers = {line.number for line in named}

    def numbered(line: NoteLine) -> NoteLine:
        if line.number in numbers:
            return replace(line, name=MOVE, seat=seat_of[line.name])
        if line.name == "dealer" and line.text in seat_of:
            return replace(line, text=str(seat_of[line.text] + 1))
        if line.name == "my_hand":
            return replace(line, name="hand", seat=LEARNER)
        return line

    return list(map(numbered, lines))


def _is_players_move(game: Game, line: NoteLine, known: Collection[str]) -> bool:
    """A misspelt `dealr: 7` is no bid of somebody called Dealr."""
    if line.seat is not None or line.name in (*known, "my_hand"):
        return False
    if line.name in _ME:
        return True
    if not game.notes_reader or get_close_matches(shown(line.name), known, cutoff=0.75):
        return False
    try:
        game.notes_reader.read_moves(replace(line, name=MOVE))
    except BadInput:
        return False
    return True


def _which_seat(line: NoteLine, seats: Collection[int]) -> BadInput:
    numbers = Either(tuple(seat + 1 for seat in seats))
    name, example = shown(line.name.replace("_", " ").title()), f"{MOVE} {max(seats) + 1}:"
    return line_fault(
        line.number, Reason("notes-which-seat", name=name, seats=numbers, example=example)
    )
