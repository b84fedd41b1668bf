"""Puts rules and positions into addresses, and reads them back."""

import base64
import json
from functools import lru_cache
from urllib.parse import quote_plus

from trainer.core.game import Game
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.core.text import words
from trainer.course.problem import Location, Problem
from trainer.course.puzzles.entries import read_entries
from trainer.course.puzzles.puzzle import Puzzle, read_rules

LONGEST_LINK = 12_000  # characters of one parameter


@lru_cache(maxsize=256)
def address(page: str, /, **parameters: str | int | None) -> str:
    given = (f"{_quoted(k)}={_quoted(v)}" for k, v in parameters.items() if v not in (None, ""))
    return f"/{page}?{'&'.join(given)}".rstrip("?")


def _quoted(value: object) -> str:
    text = str(value)
    return text if text.isascii() and text.isalnum() else quote_plus(text, safe=":,")


@lru_cache(maxsize=256)
def rules_to_link(rules: Rules) -> str:
    """`variant:pitch,target:21`, or `standard`."""
    pairs = (f"{name}:{str(value).lower()}" for name, value in rules.changes().items())
    return ",".join(pairs) or "standard"


def rules_from_link(game: Game, text: str) -> Rules:
    """Raises BadInput."""
    check_length(text)
    if ":" not in text:
        return read_rules(game, text)
    return read_rules(game, {name: v for name, _, v in (w.partition(":") for w in words(text))})


def puzzle_to_link(puzzle: Puzzle) -> str:
    text = json.dumps(puzzle.written(), separators=(",", ":"), ensure_ascii=False)
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def puzzle_from_link(text: str) -> Puzzle:
    """Raises BadInput."""
    check_length(text)
    try:
        [entry] = read_entries(base64.urlsafe_b64decode(text + "===").decode(), Location())
    except ValueError:
        raise BadInput(Reason("link-damaged")) from None
    if isinstance(entry, Problem) or not isinstance(entry.value, dict):
        raise BadInput(Reason("link-damaged"))
    return Puzzle.read(entry.value)


def check_length(text: str) -> None:
    if len(text) > LONGEST_LINK:
        raise BadInput(Reason("link-too-long", most=LONGEST_LINK))
