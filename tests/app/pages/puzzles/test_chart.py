import pytest

from tests.app.driver import nodes
from tests.app.solver import on_table, wrong_taps
from tests.app.teaching import attributes, downloaded
from trainer.games import GAMES

CHART = "/puzzles?game=pedro&mode=chart"
PEDRO = GAMES["pedro"]


def calls(learner):
    """By each cell's address."""
    cells = (node[2] for node in nodes(learner.data["page"]) if node[0] == "td" and node[2:])
    return {link[1]["href"].partition("holding=")[2]: link[1]["aria-label"] for link in cells}


def filled(learner):
    while not learner.offers("chart-print"):
        learner.wait()
    return learner


@pytest.mark.slow
def test_the_chart_leads_to_examples_and_practice_and_shows_the_misses(learner):
    found = calls(
        filled(learner.go("/puzzles?game=pedro&mode=themes").press("practice-mode", mode="chart"))
    )
    assert len(found) == len(PEDRO.chart.HOLDINGS) * len(PEDRO.chart.spots(PEDRO.rules.read()))
    assert found["weak&spot=over-high"] == "Pass"
    assert found["ace-king-queen&spot=open"].endswith("a jump")
    assert downloaded(learner.press("chart-print")).count(b"<td class=") == len(found)

    learner.go(f"{CHART}&holding=weak&spot=over-high")
    assert sum(href.startswith("/ask?game=pedro&p=") for href in attributes(learner, "href")) == 3
    question = on_table(learner.press("chart-practice"))
    assert PEDRO.chart.cell_of(question) == ("weak", "over-high")
    learner.tap(wrong_taps(question))
    marked = calls(learner.go(CHART))
    assert [cell for cell in marked if "missed" in marked[cell]] == ["weak&spot=over-high"]


@pytest.mark.parametrize(
    "address", [f"{CHART}&holding=x&spot=open", "/puzzles?game=pedro&mode=cell"]
)
def test_a_cell_that_does_not_exist_is_named(learner, address):
    assert "ace-king" in learner.go(address).text


def test_bids_are_asked_of_the_learners_own_table(learner):
    learner.go("/house-rules?game=pedro").press("pedro-opponents", style="cautious")
    learner.go("/puzzles?game=pedro&mode=bidding")
    asked = [on_table(learner.press("practice-skip")) for _ in range(8)]
    assert all(question.opponents for question in asked)
    assert "cautious" in {question.opponents for question in asked}
    assert "Cautious" not in learner.go("/house-rules?game=zandari").text
