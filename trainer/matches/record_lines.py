"""Splits a record into its lines, and reads those that every game has."""

import re
from dataclasses import dataclass

from trainer.core.answering import check_range
from trainer.core.fields import read_mapping, read_number, read_numbers, read_word
from trainer.core.file_title import title_doubt, title_lines
from trainer.core.game import Game
from trainer.core.notes import MOVE, NoteLine, Notes, at_line, line_fault
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.core.text import as_key, plain, shown
from trainer.course.puzzles.entries import tidy
from trainer.course.puzzles.links import rules_from_link
from trainer.games import GAMES
from trainer.matches.record_names import with_seat_numbers

VERSIONS = (1, 2, 3)
_HEADINGS = ("record", "game", "rules", "dealer", "score", "pack")
# What a chat, an email or an editor's list puts before a line.
_BULLET = re.compile(r"^(?:[\s>•◦▪‣·*–—-]|\d{1,3}[.)]\s)+")
_NUMBER_SIGN = re.compile(r"^([^:#]*[^:#\s]) ?# ?(?=\d+ ?:)")  # `trick #1:` starts no comment
_OF_A_SEAT = re.compile(r"(.*?)[\s_-]*([0-9]{1,6})")


@dataclass(frozen=True)
class Sheet:
    game: Game
    headings: dict[str, NoteLine]
    notes: Notes


def read_sheet(text: str) -> Sheet:
    """Raises BadInput."""
    lines = _split(text)
    # Before anything else, since a later version may have other lines.
    for line in (line for line in lines if line.name == "record"):
        with at_line(line.number):
            if (version := read_number(line.text)) not in VERSIONS:
                raise BadInput(Reason("play-record-version", version=version))
    if (named := next((line for line in lines if line.name == "game"), None)) is None:
        raise BadInput(Reason("missing-field", name="game"))
    with at_line(named.number):
        game = GAMES[read_word(named.text, GAMES)]
    rules = _rules(game, lines)
    seats, _ = game.play.seats_and_sides(rules)
    lines = _checked(game, with_seat_numbers(game, lines, seats, _names_of(game)))
    headings = {line.name: line for line in lines if line.name in _HEADINGS}
    others = tuple(line for line in lines if line.name not in _HEADINGS)
    notes = _notes(game, rules, headings, others)
    if game.notes_reader:
        game.notes_reader.check_lines(lines)
    return Sheet(game, headings, notes)


def bare_lines(text: str) -> list[str]:
    """Each line without its bullet and its comment. The title's are blank. Raises BadInput."""
    lines = [_bare(line) for line in text.split("\n")]
    for number, line in title_lines("\n".join(lines)):
        names = {name for game in GAMES.values() for name in _names_of(game)}
        if doubt := title_doubt(line, names):
            raise line_fault(number, doubt)
        lines[number - 1] = ""
    return lines


def _bare(line: str) -> str:
    line = _NUMBER_SIGN.sub(r"\1 ", _BULLET.sub("", " ".join(tidy(line).split())))
    return "" if line.startswith("```") else line.partition("#")[0].strip()


def _names_of(game: Game) -> tuple[str, ...]:
    reader = game.notes_reader
    own = (*reader.DEAL_LINES, *reader.SEAT_LINES, *reader.MOVE_LINES) if reader else ()
    return (*_HEADINGS, MOVE, *own)


def _split(text: str) -> list[NoteLine]:
    lines = []
    for number, line in enumerate(bare_lines(text), 1):
        name, colon, value = " ".join(plain(line).partition("#")[0].split()).partition(":")
        if not name and not colon:
            continue
        if not colon:
            raise line_fault(number, Reason("play-record-no-colon", text=shown(line)))
        seat = None
        if numbered := _OF_A_SEAT.fullmatch(name.strip()):
            name, seat = numbered[1], int(numbered[2]) - 1
        lines.append(NoteLine(number, as_key(name), seat, value.strip()))
    return lines


def _checked(game: Game, lines: list[NoteLine]) -> list[NoteLine]:
    """A number on a line such as `trick 2` is only for the reader, and is dropped."""
    reader, found, checked = game.notes_reader, set(), []
    of_seats = (MOVE, *(reader.SEAT_LINES if reader else ()))
    in_order = reader.MOVE_LINES if reader else ()
    once = (*_HEADINGS, *(reader.DEAL_LINES if reader else ()))
    for line in lines:
        with at_line(line.number):
            read_mapping({line.name: line.text}, (*once, *of_seats, *in_order))
            if line.name in of_seats and line.seat is None:
                example = line.name.replace("_", " ")
                raise BadInput(Reason("notes-whose", example=f"{example} 1:"))
            if line.name in once and line.name in found:
                raise BadInput(Reason("field-twice", name=line.name))
        found.add(line.name)
        seat = line.seat if line.name in of_seats else None
        checked.append(NoteLine(line.number, line.name, seat, line.text))
    return checked


def _rules(game: Game, lines: list[NoteLine]) -> Rules:
    standard = NoteLine(0, "rules", None, "standard")
    line = next((line for line in lines if line.name == "rules"), standard)
    with at_line(line.number):
        return rules_from_link(game, re.sub(" ?: ?", ":", line.text))


def _notes(
    game: Game, rules: Rules, headings: dict[str, NoteLine], others: tuple[NoteLine, ...]
) -> Notes:
    seats, sides = game.play.seats_and_sides(rules)
    if "dealer" not in headings:
        raise BadInput(Reason("missing-field", name="dealer"))
    with at_line(headings["dealer"].number):
        check_range(dealer := read_number(headings["dealer"].text), "dealer", 1, seats)
    score = (0,) * sides
    if "score" in headings and headings["score"].text:
        with at_line(headings["score"].number):
            score = read_numbers(headings["score"].text, sides)
    for line in others:
        if line.name != MOVE and line.seat is not None:  # a move is told whose turn it is
            with at_line(line.number):
                check_range(line.seat + 1, "seat", 1, seats)
    return Notes(rules, dealer - 1, score, others)
