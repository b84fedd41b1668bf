from functools import cache
from itertools import pairwise
from random import Random

import pytest

from trainer.games.pedro.questions import chart
from trainer.games.pedro.questions.bid import BestBid
from trainer.games.pedro.rules.bidding import height
from trainer.games.pedro.rules.options import PedroRules
from trainer.language import language


@pytest.fixture
def rough(monkeypatch):
    monkeypatch.setattr(chart, "DEALS", 20)
    monkeypatch.setattr(chart, "HANDS", 4)
    monkeypatch.setattr(chart, "MOST_MISSED", 1)
    for name in ("_hands", "_weighed_hands"):
        monkeypatch.setattr(chart, name, cache(getattr(chart, name).__wrapped__))


@pytest.mark.parametrize("options", [{}, {"variant": "catch-five"}, {"min_bid": 13}])
@pytest.mark.slow
def test_a_cells_examples_belong_to_it_and_a_weaker_holding_never_bids_more(options, rough):
    rules, say = PedroRules.read(options), language()
    for at, spot in enumerate(chart.spots(rules)):
        column = [chart.cell(rules, "bold", holding, spot.id) for holding in chart.HOLDINGS]
        for stronger, weaker in pairwise(column):
            assert height(weaker.low) <= height(stronger.low)
            assert height(weaker.low) <= top_of(weaker) <= top_of(stronger)
        holding, cell = chart.HOLDINGS[at % len(column)], column[at % len(column)]
        assert say.all((spot.seat, spot.label, chart.holding_label(holding)))
        assert len(cell.examples) == chart.EXAMPLES
        fresh = chart.new_question(rules, None, holding, spot.id, Random(0))
        for example in (*cell.examples, fresh):
            assert chart.cell_of(example) == (holding, spot.id)
            assert {cell.low, cell.high} <= {*example.options(), chart.RAISE}


def top_of(cell):
    return 99 if cell.high == chart.RAISE else height(cell.high)


@pytest.mark.parametrize("bids", [["pass", "pass", 12], [10], [11, "pass"]])
def test_a_high_auction_is_filed_under_a_cell_whose_advice_is_legal(bids, rough):
    question = BestBid.read({"hand": "AS KS QS 7S 9H 4H 8D 3D 6C", "bids": bids}, PedroRules())
    holding, spot = chart.cell_of(question)
    assert spot == ("dealer-higher" if len(bids) == 3 else "higher")
    cell = chart.cell(PedroRules(), None, holding, spot)
    assert (cell.low, cell.high) == ("pass", chart.RAISE)
    assert chart.cell(PedroRules(), None, "weak", spot).high == "pass"


def test_the_top_three_are_not_told_to_bid_12_whatever_else_they_have():
    cell = chart.cell(PedroRules(), None, "ace-king-queen", "open")
    assert cell.low < 12 <= cell.high


@pytest.mark.parametrize(
    ("holding", "spot", "kind"),
    [
        ("ace-king-queen", "open", "jump"),
        ("ace-king-queen", "dealer-over-middle", "lowest"),
        ("weak", "partner", "pass"),
        ("weak", "dealer-stuck", "lowest"),
    ],
)
@pytest.mark.slow
def test_the_plain_cells(holding, spot, kind):
    assert chart.cell(PedroRules(), None, holding, spot).kind == kind
