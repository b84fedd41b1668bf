"""Parses one piece of YAML into entries, within the limits."""

import re
from typing import Any

import yaml
from yaml.constructor import BaseConstructor

from trainer.core.reason import Reason
from trainer.core.text import as_key, shown
from trainer.course.problem import Location, Problem
from trainer.course.puzzles.entries import (
    MOST_ENTRIES,
    MOST_LEVELS,
    MOST_VALUES,
    PastLimit,
    RawPuzzle,
    too_deep,
    too_many,
    unrepeated,
)
from trainer.course.puzzles.puzzle import TEXT_LIMITS

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FIELD_COMMA = re.compile(r"""،(?=\s{0,40}(?:["'{\[]|[A-Za-z_ -]{1,40}:))""")
# A word processor curls every quote, as its language does.
_IN_CURLY_QUOTES = re.compile("[“”„‘’‚«»]([^“”„‘’‚«»]*)[“”‘’«»]")
_TOO_DEEP = re.compile(rf"(?:[\[{{] ?){{{MOST_LEVELS + 1}}}")


def parse_yaml(text: str, start: Location) -> list[RawPuzzle | Problem]:
    try:
        return _composed(text, start)
    except yaml.MarkedYAMLError as error:
        if _TOO_DEEP.search(text):  # the parser gives up on these before it yields an event
            raise too_deep(start) from None
        # Only after a failure, since in a title or a note such a comma is just text.
        if len(text) < 100_000 and (mended := _FIELD_COMMA.sub(",", text)) != text:
            return parse_yaml(mended, start)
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
            raise too_many(_place(event, start))
        if values > MOST_VALUES:
            raise PastLimit(Reason("puzzle-too-large", most=MOST_VALUES), _place(event, start))
        if isinstance(event, yaml.AliasEvent):
            raise PastLimit(Reason("no-aliases"), _place(event, start))
        if depth > MOST_LEVELS:
            raise too_deep(_place(event, start))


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
        return unrepeated(pairs)
