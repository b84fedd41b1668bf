"""Draws the odds and the tables of numbers that sit behind "Show the figures"."""

from collections.abc import Iterable, Sequence

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.newcomer import grade_name
from trainer.core.advice import Grade, Odds
from trainer.core.reason import Fact, Reason
from trainer.core.scene import Figures
from trainer.language import Language


def figures(visit: Visit, tables: Iterable[Figures], details: Iterable[Odds] = ()) -> ui.Node:
    parts = (*odds_bars(visit.say, details), *(_table(visit, table) for table in tables))
    return ui.panel(*parts, cls="figures", reveal="figures")


def folded_odds(say: Language, details: Sequence[Odds], key: str) -> ui.Node:
    """For a verdict that has no tables behind it."""
    bars = odds_bars(say, details)
    return ui.folded(say("exercise-figures"), *bars, key=f"odds {key}") if bars else None


def odds_bars(say: Language, details: Iterable[Odds]) -> list[ui.Node]:
    return [_odds(say, odds) for odds in details]


def _odds(say: Language, odds: Odds) -> ui.Node:
    event, rows = say.fact(odds.event), []
    for place, (move, chance) in enumerate(odds.chances):
        percent = say("percent", share=_percent(chance))
        bar = ui.el("span", ui.meter(chance, percent), aria_hidden="true")
        cells = ui.el("span", say.fact(move)), bar, ui.el("span", percent)
        rows.append(ui.el("p", *cells, cls="odds-bar" if place else "odds-bar own"))
    return ui.el("div", ui.paragraph(event, cls="odds-event"), *rows, cls="odds")


def _percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    percent, is_certain = round(100 * chance), round(chance, 6) in (0, 1)
    return percent if is_certain else min(99, max(1, percent))


def _cell(visit: Visit, fact: Fact) -> str:
    if isinstance(fact, Reason) and fact.id == "grade":
        return grade_name(visit, Grade(str(fact.facts["grade"])))
    return visit.say.fact(fact)


def _table(visit: Visit, table: Figures) -> ui.Node:
    say = visit.say
    rows: list[list[ui.Node]] = [[_cell(visit, cell) for cell in row] for row in table.rows]
    for row, share in zip(rows, table.bars, strict=False):
        row[-1] = ui.row(
            ui.meter(share, say("percent", share=round(100 * share))), row[-1], cls="bar"
        )
    return ui.table(map(say.fact, table.columns), rows, say.fact(table.title))
