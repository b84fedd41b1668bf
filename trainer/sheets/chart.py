"""The bidding chart on one page."""

from collections.abc import Mapping
from itertools import groupby

from trainer.core.chart import Cell, Chart
from trainer.core.reason import Reason
from trainer.core.rules import Rules
from trainer.language import Language
from trainer.sheets.paper import render, rules_line

KINDS = ("pass", "lowest", "jump")


def chart_sheet(
    chart: Chart, cells: Mapping[tuple[str, str], Cell], rules: Rules, table: str, say: Language
) -> str:
    """`table` says how the others bid, and `cells` are by holding and spot."""
    spots = chart.spots(rules)
    seats = [(say.fact(seat), len(list(own))) for seat, own in groupby(spots, lambda s: s.seat)]
    rows = [
        (say.fact(chart.holding_label(holding)), [cells[holding, spot.id] for spot in spots])
        for holding in chart.HOLDINGS
    ]
    return render(
        "chart.html",
        say,
        title=say("chart-title"),
        rules=[rules_line(say, rules), table],
        seats=seats,
        columns=[say.fact(spot.label) for spot in spots],
        rows=rows,
        kinds=KINDS,
        told=lambda cell: told_call(say, cell),
    )


def told_call(say: Language, cell: Cell) -> str:
    low, high = Reason("call", call=cell.low), Reason("call", call=cell.high)
    return say.fact(low) if low == high else say("chart-range", low=low, high=high)
