"""Splits YAML, JSON or JSON Lines into entries that remember their lines, within the limits."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import yaml
from yaml.constructor import BaseConstructor

from trainer.core.reason import BadInput, Reason
from trainer.core.text import as_key, shown
from trainer.course.problem import Location, Problem
from trainer.course.puzzles.puzzle import TEXT_LIMITS

MOST_BYTES = 10_000_000
MOST_ENTRIES = 20_000
MOST_LEVELS = 20
MOST_VALUES = 2_000  # in one entry; the largest position has under 100

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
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
_FIELD_COMMA = re.compile(r"""،(?=\s{0,40}(?:["'{\[]|[A-Za-z_ -]{1,40}:))""")
# A word processor curls every quote, as its language does.
_IN_CURLY_QUOTES = re.compile("[“”„‘’‚«»]([^“”„‘’‚«»]*)[“”‘’«»]")
_CURLY_JSON = re.compile(r"\{\s{0,40}[“”„«»]\w{1,40}[“”«»] ?:")
_CURLY_DOUBLE_QUOTE = re.compile("[“”„«»]")
_TAB_INDENT = re.compile(r"^\t+", re.MULTILINE)
_TOO_DEEP = re.compile(rf"(?:[\[{{] ?){{{MOST_LEVELS + 1}}}")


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
        raise PastLimit(Reason("too-many-puzzles", most=MOST_ENTRIES), found[-1].place)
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
            raise PastLimit(Reason("too-many-puzzles", most=MOST_ENTRIES), place)
        if bare and not bare.startswith("#"):
            yield from _json_entries(bare, place) or _yaml_entries(bare, place)


def _json_stream(text: str, start: Location) -> Iterator[RawPuzzle]:
    decoder = json.JSONDecoder(object_pairs_hook=_unrepeated)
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
            raise _too_deep(place) from None
        _check_size(value, place)
        yield RawPuzzle(value, place, _json_field_lines(value, body[at:end], line))
        at = end


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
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
    raise _too_deep(place)


def _too_deep(place: Location) -> PastLimit:
    return PastLimit(Reason("nested-too-deep", most=MOST_LEVELS), place)


def _yaml_entries(text: str, start: Location) -> Iterator[RawPuzzle | Problem]:
    # Parsed piece by piece, so that a slip in one puzzle does not hide the others.
    _count_early(_GAME, text, start)
    for document, place in _pieces(_DOCUMENT, text, start):
        if (first := _CONTENT.search(document)) and first[0] == "- ":
            _count_early(_ITEM, document, place)
        whole = _parsed(document, place)
        if whole and isinstance(whole[-1], Problem) and _ITEM.search(document):
            for item, item_place in _pieces(_ITEM, document, place):
                yield from _parsed(item, item_place)
        else:
            yield from whole


def _count_early(each_puzzle: re.Pattern[str], text: str, start: Location) -> None:
    """Refuses the usual layouts by counting lines, which is far quicker than parsing them."""
    if extra := next(islice(each_puzzle.finditer(text), MOST_ENTRIES, None), None):
        place = Location(start.file, start.line + text.count("\n", 0, extra.start()))
        raise PastLimit(Reason("too-many-puzzles", most=MOST_ENTRIES), place)


def _pieces(
    boundary: re.Pattern[str], text: str, start: Location
) -> Iterator[tuple[str, Location]]:
    pieces, line = boundary.split(text, maxsplit=2 * MOST_ENTRIES), start.line
    if len(pieces) > 2 * MOST_ENTRIES:
        raise PastLimit(Reason("too-many-puzzles", most=MOST_ENTRIES), start)
    for piece in pieces:
        yield piece, Location(start.file, line)
        line += piece.count("\n")


def _parsed(text: str, start: Location) -> list[RawPuzzle | Problem]:
    try:
        return _composed(text, start)
    except yaml.MarkedYAMLError as error:
        if _TOO_DEEP.search(text):  # the parser gives up on these before it yields an event
            raise _too_deep(start) from None
        # Only after a failure, since in a title or a note such a comma is just text.
        if len(text) < 100_000 and (mended := _FIELD_COMMA.sub(",", text)) != text:
            return _parsed(mended, start)
        mark = error.problem_mark
        line = min(mark.line, text.rstrip().count("\n")) if mark else 0
        quoted = shown(text.split("\n", line + 1)[line].strip())
        return [Problem(Reason("not-yaml", text=quoted), Location(start.file, start.line + line))]
    except (yaml.YAMLError, UnicodeError):
        return [Problem(Reason("not-text"), start)]


def _composed(text: str, start: Location) -> list[RawPuzzle | Problem]:
    _check_limits(text, start)
    entries: list[RawPuzzle | Problem] = []
    for document in yaml.compose_all(text, _LOADER):
        listed = isinstance(document, yaml.SequenceNode)
        for node in document.value if listed else [document]:
            value = _AsText().construct_object(node, deep=True)
            fields = zip(value, node.value, strict=False) if isinstance(value, dict) else ()
            lines = {as_key(name): _place(key, start).line for name, (key, _) in fields}
            if value is not None or listed:
                entries.append(RawPuzzle(value, _place(node, start), lines))
    return entries


def _place(found: Any, start: Location) -> Location:
    return Location(start.file, start.line + found.start_mark.line)


def _check_limits(text: str, start: Location) -> None:
    """Goes by the parser's events, since composing would recurse and allocate without bound."""
    depth = entry_depth = entries = values = 0
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if not isinstance(event, yaml.NodeEvent):
            continue
        if depth == 0:
            entry_depth = 1 if isinstance(event, yaml.SequenceStartEvent) else 0
        if depth == entry_depth:
            entries, values = entries + 1, 0
        values += 1
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        if entries > MOST_ENTRIES:
            raise PastLimit(Reason("too-many-puzzles", most=MOST_ENTRIES), _place(event, start))
        if values > MOST_VALUES:
            raise PastLimit(Reason("puzzle-too-large", most=MOST_VALUES), _place(event, start))
        if isinstance(event, yaml.AliasEvent):
            raise PastLimit(Reason("no-aliases"), _place(event, start))
        if depth > MOST_LEVELS:
            raise _too_deep(_place(event, start))


class _AsText(BaseConstructor):
    """Leaves scalars to the field readers. YAML would make the title `no` false, and `010` 8."""

    def construct_scalar(self, node: Any) -> Any:
        if node.tag == "tag:yaml.org,2002:null":
            return None
        quoted = not node.style and _IN_CURLY_QUOTES.fullmatch(node.value)
        return quoted[1] if quoted else node.value

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        pairs = []
        for key_node, value_node in node.value:
            key, value = (self.construct_object(one, deep=True) for one in (key_node, value_node))
            if isinstance(value, str) and as_key(key) in TEXT_LIMITS:
                value = value_node.value  # a title keeps its curly quotes
            pairs.append((shown(key), value))
        return _unrepeated(pairs)
