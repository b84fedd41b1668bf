"""The bidding chart: the coach's usual call for each holding and spot, and one cell of it."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import wait
from functools import lru_cache, partial
from itertools import groupby, product

from trainer.app import ui
from trainer.app.pages.puzzles.chart_misses import missed_cells
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.card_table import picture
from trainer.app.ui.table_style import table_style, table_style_panel
from trainer.app.ui.verdict import lesson_on
from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.chart import Cell, Chart, Spot
from trainer.core.fields import read_word
from trainer.core.game import Game
from trainer.core.reason import Reason
from trainer.core.rules import Rules
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.sheets.chart import KINDS, chart_sheet, told_call

Cells = dict[tuple[str, str], Cell]
# A new chart takes some seconds, so it fills in as it is worked out.
_CELLS_A_DRAWING, _SECONDS_A_DRAWING = 24, 0.4


def chart_page(visit: Visit, chart: Chart) -> ui.Node:
    say, visit.title = visit.say, visit.say("chart-title")
    if waiting := warmup.waiting_page(visit):
        return waiting
    if "holding" in visit.query:
        return _cell_page(visit, chart, *chosen_cell(visit, chart))
    spots, missed = chart.spots(visit.rules), missed_cells(visit)
    cells = _fill(visit, chart, spots)
    done = len(cells) / (len(spots) * len(chart.HOLDINGS))

    def download() -> None:
        sheet = chart_sheet(chart, cells, visit.rules, _told_table(visit), say)
        visit.download("bidding-chart.html", sheet.encode(), "text/html")
        visit.tell(Reason("teach-open-to-print"))

    tables = (
        _table(visit, chart, say.fact(seat), list(own), cells, missed)
        for seat, own in groupby(spots, lambda spot: spot.seat)
    )
    key = [ui.el("span", say("chart-kind", kind=kind), cls=f"call-{kind}") for kind in KINDS]
    if missed:
        key.append(ui.el("span", ui.el("sup", say.fact(1)), say("chart-key-misses")))
    working = ui.row(
        ui.meter(done, say("chart-working")),
        ui.every(0.1, visit.on("look-again", lambda: None)),
        cls="warming",
    )
    return ui.stack(
        ui.heading(visit.title),
        ui.paragraph(say("chart-about"), " ", say("chart-tap"), cls="soft"),
        ui.row(*key, cls="bid-key") if done == 1 else working,
        ui.el("div", *tables, cls="bid-charts", key="charts"),
        ui.row(ui.button(say("chart-print"), visit.on("print", download))) if done == 1 else None,
        table_style_panel(visit),
    )


def chosen_cell(visit: Visit, chart: Chart) -> tuple[str, str]:
    """The holding and spot in the address. Raises BadInput."""
    spots = [spot.id for spot in chart.spots(visit.rules)]
    holding = read_word(visit.query.get("holding", ""), chart.HOLDINGS)
    return holding, read_word(visit.query.get("spot", ""), spots)


def cell_title(visit: Visit, chart: Chart, holding: str, spot_id: str) -> tuple[str, str]:
    [spot] = [one for one in chart.spots(visit.rules) if one.id == spot_id]
    where = visit.say("chart-where", seat=spot.seat, spot=spot.label)
    return visit.say.fact(chart.holding_label(holding)), where


@lru_cache(maxsize=32)
def _worked_out(game: Game, rules: Rules, style: str | None) -> Cells:
    return {}


def _request(
    chart: Chart, rules: Rules, style: str | None, key: tuple[str, str]
) -> tuple[Hashable, Callable[[], Cell]]:
    return ("chart", rules, style, key), partial(chart.cell, rules, style, *key)


def _fill(visit: Visit, chart: Chart, spots: Sequence[Spot]) -> Cells:
    rules, style = visit.rules, table_style(visit)
    cells = _worked_out(visit.game, rules, style)
    missing = [key for key in product(chart.HOLDINGS, [s.id for s in spots]) if key not in cells]

    jobs = {
        key: COACH_QUEUE.submit(*_request(chart, rules, style, key), Priority.REVIEW)
        for key in missing[:_CELLS_A_DRAWING]
    }
    done, _ = wait(jobs.values(), _SECONDS_A_DRAWING)
    cells.update({key: job.result() for key, job in jobs.items() if job in done})
    return dict(cells)


def _table(
    visit: Visit,
    chart: Chart,
    caption: str,
    spots: Sequence[Spot],
    cells: Cells,
    missed: Counter[tuple[str, str]],
) -> ui.Node:
    say = visit.say

    def drawn(holding: str, spot: Spot) -> ui.Node:
        if (cell := cells.get((holding, spot.id))) is None:
            return ui.el("td")
        call, misses = told_call(say, cell), missed[holding, spot.id]
        link = ui.el(
            "a",
            call,
            ui.el("sup", say.fact(misses)) if misses else None,
            href=visit.here(holding=holding, spot=spot.id),
            aria_label=say("chart-cell", call=call, kind=cell.kind, misses=misses),
        )
        return ui.el("td", link, cls=f"call-{cell.kind}")

    labels = (say("chart-holding"), *(say.fact(spot.label) for spot in spots))
    rows = (
        ui.el(
            "tr",
            ui.el("th", say.fact(chart.holding_label(holding)), scope="row"),
            *(drawn(holding, spot) for spot in spots),
        )
        for holding in chart.HOLDINGS
    )
    head = ui.el("thead", ui.el("tr", *(ui.el("th", label, scope="col") for label in labels)))
    return ui.el("table", ui.el("caption", caption), head, ui.el("tbody", *rows), cls="bid-chart")


def _told_table(visit: Visit) -> str:
    name, styles = f"{visit.game.id}-opponents", visit.game.play.styles
    style = Reason(name, style=table_style(visit) or styles[len(styles) // 2])
    return visit.say("chart-table", title=Reason(f"{name}-title"), style=style)


def _cell_page(visit: Visit, chart: Chart, holding: str, spot: str) -> ui.Node:
    say, rules, style = visit.say, visit.rules, table_style(visit)
    cell = COACH_QUEUE.run(*_request(chart, rules, style, (holding, spot)))
    visit.title, where = cell_title(visit, chart, holding, spot)
    examples = []
    for number, question in enumerate(cell.examples, 1):
        href = visit.link("ask", p=puzzle_to_link(Puzzle.of(visit.game, question)))
        hand = (row.cards for row in question.scene().rows if row.kind == "hand")
        why = ui.link(say("chart-why", number=number), href, "quiet")
        examples.append(ui.panel(picture(*hand, small=True), why, cls="tight"))
    back = ui.link(
        ui.icon("back"), visit.here(holding=None, spot=None), "quiet", aria_label=say("chart-title")
    )
    usual = say("chart-usual", call=told_call(say, cell), sure=cell.low == cell.high)
    practice = visit.link("puzzles", mode="cell", holding=holding, spot=spot)
    return ui.stack(
        ui.el("div", back, ui.heading(visit.title, cls="step-title"), cls="trail"),
        ui.paragraph(where, " ", _told_table(visit), cls="soft"),
        ui.paragraph(ui.el("strong", usual)),
        ui.row(lesson_on(visit, visit.game, (habit.id for habit in visit.game.habits))),
        ui.link(say("chart-practice"), practice, "primary"),
        ui.heading(say("chart-examples"), 2),
        *examples,
        cls="narrow",
    )
