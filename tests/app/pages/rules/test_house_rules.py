import pytest

from tests.app.driver import Driver
from trainer.games import GAMES


def test_the_choice_is_kept_shown_on_every_page_and_travels_in_links(learner, site):
    learner.go("/house-rules?game=pedro").press("rule-variant", value="pitch").press_text("51")
    told = "Pedro Pitch and the match goes to 51"
    for page in ("", "learn", "rules", "ask", "more"):
        assert told in learner.reload(f"/{page}").text
    shared = learner.press("page-learn").press_text("1").address
    stranger = Driver(site).go(shared)
    assert f"From the link: {told}" in stranger.text
    assert f"From the link: {told}" in stranger.press("page-more").press("page-rules").text
    assert stranger.state.rules == {}


def test_a_links_rules_can_be_kept_or_dropped(learner):
    learner.go("/house-rules?game=zandari&rules=target:21").press("house-drop-link")
    assert "From the link" not in learner.text
    learner.go("/house-rules?game=zandari&rules=target:21").press("house-keep-link")
    assert learner.state.rules == {"zandari": {"target": 21}}


def test_a_combination_with_no_meaning_is_refused_and_changes_nothing(learner):
    learner.go("/house-rules?game=pedro").press("option-keep-non-trumps")
    learner.press("rule-variant", value="nicaragua")
    assert "has no meaning in Nicaraguan Pedro" in learner.text
    assert learner.state.rules == {"pedro": {"keep_non_trumps": True}}
    assert learner.press("house-reset").state.rules == {"pedro": {}}


def test_a_switch_that_the_variant_rules_out_gives_way_to_the_reason(learner):
    learner.go("/house-rules?game=pedro").press("rule-variant", value="nicaragua")
    assert "has no meaning in Nicaraguan Pedro" in learner.text and "turn off" not in learner.text
    assert learner.send("set pedro keep-non-trumps True").state.rules == {
        "pedro": {"variant": "nicaragua"}
    }


def test_the_rules_page_shows_the_rules_as_chosen(learner):
    assert "62" in learner.go("/rules?game=pedro").text
    chosen = learner.go("/rules?game=pedro&rules=target:77").text
    assert "77" in chosen
    assert "62" not in chosen


def test_the_way_back_never_leaves_the_app(learner):
    learner.go("/house-rules?game=pedro&back=//example.org").press("house-done")
    assert learner.address == "/rules?game=pedro"


@pytest.mark.parametrize("game", GAMES)
def test_it_opens_with_three_questions_and_folds_the_rest_away(learner, game):
    def headings(node):
        if node[0] == "h2":
            yield node[2]
        elif node[0] != "details":
            for child in node[2:]:
                yield from headings(child) if isinstance(child, list) else ()

    shown = list(headings(learner.go(f"/house-rules?game={game}").data["page"]))
    assert [title[-1] for title in shown] == ["?"] * 3


def test_the_questions_find_a_familys_game(learner):
    learner.go("/house-rules?game=pedro").press_text("Seven").press_text("61")
    learner.go("/house-rules?game=zandari").press_text("4").press("house-answer", yes=True)
    assert learner.state.rules == {
        "pedro": {"variant": "nicaragua", "target": 61},
        "zandari": {"players": 4, "multiple_captures": True},
    }
    assert "(1 changed)" in learner.press("option-ace-eleven").text
