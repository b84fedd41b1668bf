from tests.app.driver import nodes, text_of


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
