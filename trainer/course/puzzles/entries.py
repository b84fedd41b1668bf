"""Splits YAML, JSON or JSON Lines into entries that remember their lines, within the limits."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from trainer.core.reason import BadInput, Reason
from trainer.core.text import as_key
from trainer.course.problem import Location, Problem

MOST_BYTES = 10_000_000
MOST_ENTRIES = 20_000
MOST_LEVELS = 20
MOST_VALUES = 2_000  # in one entry; the largest position has under 100

_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_DOCUMENT = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)
_ITEM = re.compile(r"^(?=- )", re.MULTILINE)
_OPENING = re.compile(r"^\{", re.MULTILINE)
_GAME = re.compile(r"^game:", re.MULTILINE)
_CONTENT = re.compile(r"^(?!---)[^\s#].", re.MULTILINE)
_GAP = re.compile(r"[\s,]*")
_LINE = re.compile(r"\S[^\n]*")
_FENCE_OR_COMMENT = re.compile(r"^(?:```|//)[^\n]*", re.MULTILINE)  # left over from pasting
_CURLY_JSON = re.compile(r"\{\s{0,40}[“”„«»]\w{1,40}[“”«»] ?:")
_CURLY_DOUBLE_QUOTE = re.compile("[“”„«»]")
_TAB_INDENT = re.compile(r"^\t+", re.MULTILINE)


@dataclass(frozen=True)
class RawPuzzle:
    value: Any
    place: Location
    lines: dict[str, int] = field(default_factory=dict)  # of its fields, where known

    def problem(self, error: BadInput) -> Problem:
        line = self.lines.get(error.field, self.place.line)
        return Problem(error.reason, Location(self.place.file, line), error.field)


class PastLimit(Problem):
    """Refuses the whole file, where any other Problem costs only its own entry."""


def tidy(text: str) -> str:
    """Without the odd spaces and direction marks that editors slip in. Half-spaces stay."""
    return text if text.isascii() else _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text))


def read_entries(text: str, start: Location) -> list[RawPuzzle | Problem]:
    """One value, a list of values, or one after another. Raises PastLimit."""
    text = _TAB_INDENT.sub(lambda tabs: "  " * len(tabs[0]), _FENCE_OR_COMMENT.sub("", tidy(text)))
    if '"' not in text and _CURLY_JSON.search(text):
        text = _CURLY_DOUBLE_QUOTE.sub('"', text)
    if (entries := _json_entries(text, start)) is not None:
        return entries
    return _counted((_json_lines if _one_a_line(text) else _yaml_entries)(text, start))


def _counted(entries: Iterator[RawPuzzle | Problem]) -> list[RawPuzzle | Problem]:
    found = list(islice(entries, MOST_ENTRIES + 1))
    if len(found) > MOST_ENTRIES:
        raise too_many(found[-1].place)
    return found


def _json_entries(text: str, start: Location) -> list[RawPuzzle | Problem] | None:
    """None if the text is not JSON, though YAML may also start with a bracket."""
    try:
        return _counted(_json_stream(text, start)) if text.lstrip()[:1] in ("{", "[") else None
    except PastLimit:
        raise
    except ValueError:
        return None


def _one_a_line(text: str) -> bool:
    lines = (_unlisted(line[0]) for line in islice(_LINE.finditer(text), 20))
    kept = [line for line in lines if line and not line.startswith("#")]
    whole = sum(line[0] + line[-1] == "{}" for line in kept)
    return len(kept) > 1 and 2 * whole >= len(kept)


def _unlisted(line: str) -> str:
    """Without the brackets and commas of a list that has one puzzle a line."""
    bare = line.strip().removeprefix("[").removesuffix("]").strip().rstrip(",، \t")
    return bare if not bare or bare.endswith("}") else line.strip()


def _json_lines(text: str, start: Location) -> Iterator[RawPuzzle | Problem]:
    number, counted = start.line, 0
    _count_early(_OPENING, text, start)
    for count, line in enumerate(_LINE.finditer(text)):
        number, counted = number + text.count("\n", counted, line.start()), line.start()
        place, bare = Location(start.file, number), _unlisted(line[0])
        if count > 2 * MOST_ENTRIES:  # lines that hold nothing take time too
            raise too_many(place)
        if bare and not bare.startswith("#"):
            yield from _json_entries(bare, place) or _yaml_entries(bare, place)


def _json_stream(text: str, start: Location) -> Iterator[RawPuzzle]:
    decoder = json.JSONDecoder(object_pairs_hook=unrepeated)
    body = text.rstrip()
    at = len(body) - len(body.lstrip())
    if body[at] == "[" and body.endswith("]"):
        at, body = at + 1, body[:-1]
    line, counted = start.line, 0
    while (gap := _GAP.match(body, at)) and (at := gap.end()) < len(body):
        line, counted = line + body.count("\n", counted, at), at
        place = Location(start.file, line)
        try:
            value, end = decoder.raw_decode(body, at)
        except RecursionError:
            raise too_deep(place) from None
        _check_size(value, place)
        yield RawPuzzle(value, place, _json_field_lines(value, body[at:end], line))
        at = end


def unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Padding a repeated key keeps it, so that the field reader can refuse it by name.
    fields: dict[str, Any] = {}
    for key, value in pairs:
        fields[key + " " if key in fields else key] = value
    return fields


def _json_field_lines(value: Any, source: str, line: int) -> dict[str, int]:
    if not isinstance(value, dict) or "\n" not in source:
        return {}
    found = {key: source.find(f'"{key}"') for key in islice(value, 30)}
    return {as_key(key): line + source.count("\n", 0, at) for key, at in found.items() if at >= 0}


def _check_size(value: Any, place: Location) -> None:
    level, count = [value], 0
    for _ in range(MOST_LEVELS + 1):
        nested = [
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        ]
        if not nested:
            return
        if (count := count + sum(map(len, nested))) > MOST_VALUES:
            raise PastLimit(Reason("puzzle-too-large", most=MOST_VALUES), place)
        level = [item for items in nested for item in items]
    raise too_deep(place)


def too_many(place: Location) -> PastLimit:
    return PastLimit(Reason("too-many-puzzles", most=MOST_ENTRIES), place)


def too_deep(place: Location) -> PastLimit:
    return PastLimit(Reason("nested-too-deep", most=MOST_LEVELS), place)


def _yaml_entries(text: str, start: Location) -> Iterator[RawPuzzle | Problem]:
    from trainer.course.puzzles.yaml_parser import parse_yaml  # links and packs need only JSON

    # Parsed piece by piece, so that a slip in one puzzle does not hide the others.
    _count_early(_GAME, text, start)
    for document, place in _pieces(_DOCUMENT, text, start):
        if (first := _CONTENT.search(document)) and first[0] == "- ":
            _count_early(_ITEM, document, place)
        whole = parse_yaml(document, place)
        if whole and isinstance(whole[-1], Problem) and _ITEM.search(document):
            for item, item_place in _pieces(_ITEM, document, place):
                yield from parse_yaml(item, item_place)
        else:
            yield from whole


def _count_early(each_puzzle: re.Pattern[str], text: str, start: Location) -> None:
    """Refuses the usual layouts by counting lines, which is far quicker than parsing them."""
    if extra := next(islice(each_puzzle.finditer(text), MOST_ENTRIES, None), None):
        place = Location(start.file, start.line + text.count("\n", 0, extra.start()))
        raise too_many(place)


def _pieces(
    boundary: re.Pattern[str], text: str, start: Location
) -> Iterator[tuple[str, Location]]:
    pieces, line = boundary.split(text, maxsplit=2 * MOST_ENTRIES), start.line
    if len(pieces) > 2 * MOST_ENTRIES:
        raise too_many(start)
    for piece in pieces:
        yield piece, Location(start.file, line)
        line += piece.count("\n")
