from random import Random

import pytest

from trainer.games.pedro.questions import chart
from trainer.games.pedro.rules.options import PedroRules
from trainer.language import language


@pytest.mark.parametrize("options", [{}, {"variant": "catch-five"}, {"min_bid": 13}])
def test_a_cells_examples_belong_to_it(options, monkeypatch):
    monkeypatch.setattr(chart, "DEALS", 20)
    rules, say = PedroRules.read(options), language()
    for at, spot in enumerate(chart.spots(rules)):
        holding = chart.HOLDINGS[at % len(chart.HOLDINGS)]
        cell = chart.cell.__wrapped__(rules, "bold", holding, spot.id)
        assert say.all((spot.seat, spot.label, chart.holding_label(holding)))
        assert len(cell.examples) == chart.EXAMPLES
        for example in (
            *cell.examples,
            chart.new_question(rules, None, holding, spot.id, Random(0)),
        ):
            assert chart.cell_of(example) == (holding, spot.id)
            assert cell.call in example.options()


@pytest.mark.parametrize(
    ("holding", "spot", "kind"),
    [
        ("ace-king-queen", "open", "jump"),
        ("ace-king-queen", "dealer-over-middle", "lowest"),
        ("weak", "partner", "pass"),
        ("weak", "dealer-stuck", "lowest"),
    ],
)
def test_the_plain_cells(holding, spot, kind):
    assert chart.cell(PedroRules(), None, holding, spot).kind == kind
