"""Makes typed text comparable, whatever keyboard or editor it came from."""

import difflib
import unicodedata
from collections.abc import Iterable

_COMMAS = str.maketrans("،؛;٬−–—‐‑", ",,,,-----")
SHOWN_LENGTH = 40


def plain(text: str) -> str:
    """Lower case with ASCII digits, spaces and commas; no accents or invisible marks."""
    if text.isascii():
        return text.strip().lower()
    kept = (
        str(unicodedata.decimal(letter, letter))
        for letter in unicodedata.normalize("NFKD", text.translate(_COMMAS))
        if unicodedata.category(letter) not in ("Mn", "Cf")
    )
    return "".join(kept).strip().casefold()


def words(text: str) -> list[str]:
    """The items of a list written with spaces or commas."""
    return plain(text).replace(",", " ").replace(";", " ").split()


def as_key(text: object) -> str:
    """A field's name: `Last capture` and `last-capture` are both `last_capture`."""
    return "_".join(plain(str(text)).replace("-", " ").split())


def as_word(text: object) -> str:
    """A named value: `Catch Five` and `catch_five` are both `catch-five`."""
    return as_key(text).replace("_", "-")


def on_one_line(text: str) -> str:
    """For a title. A browser's text box would drop its line breaks, and run the words together."""
    return " ".join(line.strip() for line in text.splitlines() if line.strip())


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that was probably meant, or "nothing" if none is close."""
    close = difflib.get_close_matches(word[:SHOWN_LENGTH], list(known), n=1)
    return close[0] if close else "nothing"


def shown(value: object) -> str:
    """A user's value, short and printable enough to quote in a message."""
    start = "" if value is None else str(value)[: SHOWN_LENGTH + 1]
    text = "".join(c if c.isprintable() else " " for c in start)
    return text if len(text) <= SHOWN_LENGTH else text[:SHOWN_LENGTH] + "…"
