"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable

from trainer.core.text import plain


def spreadsheet(rows: Iterable[Iterable[str | int]]) -> bytes:
    text = io.StringIO()
    # Quotes keep a name whole even where a spreadsheet splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Persian


def _as_text(cell: str | int) -> str | int:
    """An apostrophe keeps a spreadsheet from reading the cell as a formula."""
    formula = isinstance(cell, str) and plain(cell).startswith(("=", "+", "-", "@"))
    return f"'{cell}" if formula else cell
