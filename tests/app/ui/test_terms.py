from tests.app.driver import nodes, text_of
from trainer.app.ui.terms import text_with_terms


def test_a_full_stop_stays_on_the_line_of_its_term(learner):
    visit = learner.go("/rules?game=pedro").session._drawn
    text = "Lead a trump. Then bid, or not."
    paragraph, _ = text_with_terms(visit, (text,), "")
    unbroken = [node for node in nodes(paragraph) if node[1].get("class") == "unbroken"]
    assert "trump." in map(text_of, unbroken)
    assert text_of(paragraph) == text
