"""Names, nicknames and titles as people type them."""

import unicodedata
from collections.abc import Iterable

from trainer.core.reason import BadInput, Reason
from trainer.core.text import plain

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


def is_same_name(name: str, other: str) -> bool:
    """Alike, or spelled for a keyboard that has no đ."""
    return likeness(name).replace("đ", "dj") == likeness(other).replace("đ", "dj")


def is_taken(name: str, names: Iterable[str]) -> bool:
    return any(is_same_name(name, other) for other in names)
