"""Writes a table as CSV or as an Excel workbook. Text in it never becomes a formula."""

import csv
import io
from collections.abc import Iterable

from trainer.core.text import plain

WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WIDEST_COLUMN = 400  # pixels


def spreadsheet(rows: Iterable[Iterable[str | int]]) -> bytes:
    text = io.StringIO()
    # Quotes keep a name whole even where a spreadsheet splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Persian


def workbook(rows: Iterable[Iterable[str | int]], right_to_left: bool = False) -> bytes:
    """An .xlsx file, whose first row is the headings. Unlike CSV, it opens alike everywhere."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                # Its plain `write` would turn some text into formulas and links.
                write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                write(row, column, cell, None if row else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofit(_WIDEST_COLUMN)
        if right_to_left:
            sheet.right_to_left()
    return file.getvalue()


def _as_text(cell: str | int) -> str | int:
    """An apostrophe keeps a spreadsheet from reading the cell as a formula."""
    formula = isinstance(cell, str) and plain(cell).startswith(("=", "+", "-", "@"))
    return f"'{cell}" if formula else cell
