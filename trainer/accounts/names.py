"""Names, nicknames and titles as people type them."""

import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from trainer.core.reason import BadInput, Reason
from trainer.core.text import plain

T = TypeVar("T")

LONGEST_NAME = 30
_JOINERS = "\u200c\u200d"  # Persian spelling and emoji need these two invisible marks
_FILLERS = "\u115f\u1160\u2800"  # letters and signs that draw nothing, as `plain` leaves them
_ARABIC_LETTERS = str.maketrans("يك", "یک")


def read_name(text: str, most: int = LONGEST_NAME) -> str:
    """A name or title on one line, with no control or direction marks. Raises BadInput."""
    spaced = " ".join(unicodedata.normalize("NFC", text[: most * 20]).split())
    name = " ".join("".join(c for c in spaced if c.isprintable() or c in _JOINERS).split())
    if len(name) > most or len(text) > most * 20:
        raise BadInput(Reason("store-name-too-long", most=most))
    if is_blank(name):
        raise BadInput(Reason("store-name-empty"))
    return name


def likeness(name: str) -> str:
    """The same for names that a reader could mix up. It is stored, so it never changes."""
    return "".join(plain(name).translate(_ARABIC_LETTERS).split())


def is_blank(name: str) -> bool:
    return not likeness(name).strip(_FILLERS)


def as_typed(name: str) -> str:
    """The likeness on a keyboard that has no đ."""
    return likeness(name).replace("đ", "dj")


def is_taken(name: str, names: Iterable[str]) -> bool:
    return as_typed(name) in map(as_typed, names)


def find_named(name: str, among: Iterable[T], name_of: Callable[[T], str]) -> T | None:
    """Stored names may include both Đorđe and Djordje, so the same spelling comes first."""
    same = (one for one in among if as_typed(name_of(one)) == as_typed(name))
    return max(same, key=lambda one: likeness(name_of(one)) == likeness(name), default=None)
