"""Finds the title that people write above the first field of a puzzle file or a record."""

import re
from collections.abc import Collection

from trainer.core.reason import Reason
from trainer.core.text import as_key, shown

_MOST_LINES = 20
# A field's colon, unlike that of a time or a score, or what opens a list or JSON.
_CONTENT = re.compile(r"(?<!\d):|:(?!\d)|^[\[{]|^-(?:\s|$)")


def title_lines(text: str) -> list[tuple[int, str]]:
    """Each with its number. Comments are not among them, and a title alone is none."""
    title: list[tuple[int, str]] = []
    for number, line in enumerate(text.split("\n", _MOST_LINES)[:_MOST_LINES], 1):
        line = line.strip()
        if not line or line.startswith(("#", "//", "```")):
            continue
        if _CONTENT.search(line):
            return title
        title.append((number, line))
    return []


def title_doubt(line: str, field_names: Collection[str]) -> Reason | None:
    """To pass over `rules partners` as a title would change the answer silently."""
    start = as_key(shown(line).replace("=", " ")) + "_"
    if any(start.startswith(f"{name}_") for name in field_names):
        return Reason("title-or-field", text=shown(line))
    return None
