from tests.app.driver import nodes, text_of
from tests.app.pages.first_deal.playing import screens
from trainer.games import GAMES


def open_parts(learner):
    folds = (node for node in nodes(learner.data["page"]) if node[0] == "details")
    return {fold[1]["key"]: text_of(fold) for fold in folds if fold[1].get("open")}


def test_only_the_next_part_and_the_learners_own_variant_lie_open(learner):
    assert list(open_parts(learner.go("/learn?game=pedro"))) == ["path"]
    assert "Nicaraguan Pedro" in learner.text
    shown = open_parts(learner.go("/learn?game=pedro&rules=variant:nicaragua"))
    assert list(shown) == ["path", "own-rules"]
    assert "Nicaraguan Pedro" in shown["own-rules"]
    assert "Pitch" not in shown["own-rules"]
    shown = open_parts(learner.go("/learn?game=zandari&rules=ace_eleven:true"))
    assert "The ace as eleven" in shown["own-rules"]


def test_a_newcomers_path_starts_at_the_first_deal(learner):
    def next_stop():
        links = (n for n in nodes(learner.go("/learn?game=pedro").data["page"]) if n[0] == "a")
        (found,) = (a for a in links if any(n[1].get("class") == "tag" for n in nodes(a)))
        return found[1]["href"]

    assert next_stop() == "/first-deal?game=pedro"
    *_, _end = screens(learner, GAMES["pedro"])
    assert "lesson=tricks" in next_stop()
