"""The kinds of value that are stored, each with its limit."""

import json
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints, ValidationInfo

from trainer.core.reason import BadInput, Reason
from trainer.core.text import plain

T = TypeVar("T")

LONGEST_NAME = 30
DEEPEST = 20
_JOINERS = "\u200c\u200d"  # Persian spelling and emoji need these two invisible marks
_ARABIC_LETTERS = str.maketrans("يك", "یک")


def now() -> datetime:
    return datetime.now(UTC)


def document(value: T, most: int) -> T:
    """A plain JSON copy of `value`, which takes at most `most` bytes. Raises BadInput."""
    try:
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
        size = len(text.encode())
    except (TypeError, ValueError, RecursionError):
        raise BadInput(Reason("store-not-plain-data")) from None
    if size > most:
        raise BadInput(Reason("store-item-too-large", kilobytes=most // 1000))
    copy: T = json.loads(text)
    if text.count("{") + text.count("[") > DEEPEST and _too_deep(copy):
        raise BadInput(Reason("store-too-deep", most=DEEPEST))
    return copy


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(DEEPEST):
        level = [
            item
            for held in level
            for item in (held.values() if isinstance(held, dict) else held)
            if isinstance(item, dict | list)
        ]
    return bool(level)


def read_name(text: str, most: int = LONGEST_NAME) -> str:
    """A name or title on one line, with no control or direction marks. Raises BadInput."""
    spaced = " ".join(unicodedata.normalize("NFC", text[: most * 20]).split())
    name = " ".join("".join(c for c in spaced if c.isprintable() or c in _JOINERS).split())
    if len(name) > most or len(text) > most * 20:
        raise BadInput(Reason("store-name-too-long", most=most))
    if not likeness(name):
        raise BadInput(Reason("store-name-empty"))
    return name


def likeness(name: str) -> str:
    """The same for names that a reader could mix up."""
    return "".join(plain(name).translate(_ARABIC_LETTERS).split())


def is_taken(name: str, names: Iterable[str]) -> bool:
    return likeness(name) in map(likeness, names)


def keep_newest(items: dict[str, T], key: str, item: T, most: int) -> None:
    """Puts an item last, and drops the oldest beyond `most`."""
    items.pop(key, None)
    items[key] = item
    while len(items) > most:
        del items[next(iter(items))]


class Caseless:
    """Marks text that is the same in any letter case when a file is imported."""


def _in_utc(moment: datetime) -> datetime:
    if not 2000 <= moment.year < 2500:
        raise ValueError("implausible year")
    return moment.astimezone(UTC)


def _within(most: int) -> AfterValidator:
    def check(value: T, info: ValidationInfo) -> T:
        # Only stored text is read as JSON, and that was checked on its way in.
        return value if info.mode == "json" else document(value, most)

    return AfterValidator(check)


# PostgreSQL cannot hold a NUL.
Key = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Id = Annotated[Key, Caseless]
Count = Annotated[int, Field(ge=0, le=1_000_000_000)]
Share = Annotated[float, Field(ge=0, le=1)]
Points = Annotated[float, Field(ge=-5000, le=5000)]
Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Puzzle = Annotated[dict[str, Any], _within(10_000)]
Document = Annotated[dict[str, Any], _within(200_000)]
