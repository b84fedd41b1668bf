"""Draws the tables of numbers that sit behind "Show the figures"."""

from collections.abc import Iterable

from trainer.app import ui
from trainer.core.scene import Figures
from trainer.language import Language


def figures(say: Language, tables: Iterable[Figures]) -> ui.Node:
    return ui.panel(*(_table(say, table) for table in tables), cls="figures", reveal="figures")


def _table(say: Language, table: Figures) -> ui.Node:
    rows: list[list[ui.Node]] = [[say.fact(cell) for cell in row] for row in table.rows]
    for row, share in zip(rows, table.bars, strict=False):
        row[-1] = ui.row(
            ui.meter(share, say("percent", share=round(100 * share))), row[-1], cls="bar"
        )
    return ui.table(map(say.fact, table.columns), rows, say.fact(table.title))
