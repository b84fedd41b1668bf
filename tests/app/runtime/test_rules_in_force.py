"""The rules in force, and the language, are the ones that the learner last chose."""

import pytest

from tests.app.driver import Driver, logged_faults
from tests.app.solver import wrong_taps
from tests.app.teaching import attributes, downloaded, start_class, tables, take
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.language import language

LESSON = "/learn?game={}&lesson=first-ten-minutes&step={}"
SCORE = {"game": "pedro", "ask": "score", "bid": 9, "taken": [6, 8], "score": [30, 45]}


def miss_step(learner, game, lesson, step):
    lesson = shelf(GAMES[game]).find(GAMES[game], lesson)
    [step] = (
        [one for one in lesson.steps if one.id == step]
        if step
        else [s for s in lesson.steps if s.puzzle][:1]
    )
    learner.go(f"/learn?game={game}&lesson={lesson.id}&step={step.id}")
    return learner.tap(wrong_taps(step.question(lesson.rules(GAMES[game].rules.read()))))


def change(learner, action):
    [header] = [href for href in attributes(learner, "href") if href.startswith("/house-rules")][:1]
    return learner.go(header).send(action)


def test_back_from_a_change_on_the_rules_page_keeps_the_change(learner):
    miss_step(learner, "pedro", "first-ten-minutes", "trump-led").press("exercise-rule")
    change(learner, "set pedro variant nicaragua").back()
    for page in ("page-learn", "page-home", "page-play"):
        assert "Nicaragua" in learner.text and "From the link" not in learner.text
        learner.press(page)


def test_a_right_answer_is_right_after_a_change_and_back(learner):
    learner.go("/house-rules?game=zandari").send("set zandari ace-eleven True")
    learner.go(LESSON.format("zandari", "one-capture"))
    change(learner, "set zandari multiple-captures True").back().reload()
    assert "Correct!" in take(learner, "8C 5S 3H").text


def test_the_way_back_to_the_cards_has_the_new_rules(learner):
    learner.go("/house-rules?game=zandari").press("preset-zandari-big-captures")
    take(learner.go(LESSON.format("zandari", "match")), "KS").press("exercise-rule")
    change(learner, "set zandari ace-eleven False").press("house-done").press("rules-back")
    assert "1 or 11" not in learner.text and "From the link" not in learner.text


@pytest.mark.parametrize("sender", ["standard", "nicaragua"])
def test_an_ask_address_gives_everyone_the_same_answer(site, sender):
    players = {"standard": Driver(site), "nicaragua": Driver(site)}
    players["nicaragua"].go("/house-rules?game=pedro").press("rule-variant", value="nicaragua")
    link = puzzle_to_link(Puzzle.read(SCORE))
    address = players[sender].go(f"/ask?game=pedro&p={link}").address
    told = {player.go(address).data["announce"] for player in players.values()}
    assert len(told) == 1
    assert "From the link" not in players[sender].text


def test_an_ask_page_follows_a_change_of_ones_own_rules(learner):
    before = learner.go(f"/ask?game=pedro&p={puzzle_to_link(Puzzle.read(SCORE))}").data["announce"]
    assert (
        change(learner, "set pedro variant nicaragua").press("house-done").data["announce"]
        != before
    )


def test_a_link_lapses_once_rules_are_chosen_and_applies_when_opened_anew(learner):
    link = "/learn?game=zandari&rules=target:21"
    learner.go(link).press("page-more").press("page-rules")
    change(learner, "set zandari ace-eleven True")
    for _ in range(2):
        assert "From the link" not in learner.reload().back().text
    assert "From the link" in learner.go(link).text


def test_a_link_with_ones_own_rules_does_not_come_back(learner):
    learner.go("/puzzles?game=zandari&rules=standard")
    assert "1 or 11" in change(learner, "set zandari ace-eleven True").back().text


def test_reading_the_rule_of_a_variants_lesson_changes_no_rules(learner):
    miss_step(learner, "pedro", "nicaragua", None).press("exercise-rule")
    assert "Rules here: Nicaragua" in learner.text
    assert "Standard rules" in learner.press("page-puzzles").text


@pytest.mark.parametrize("restarts", [False, True])
def test_a_tap_made_under_rules_that_have_since_changed_is_not_judged(learner, restarts):
    learner.go(LESSON.format("zandari", "match"))
    change(learner.second_tab(), "set zandari ace-eleven True")
    if restarts:
        learner.survive_restart(learner.site)
    assert "The rules changed" in take(learner, "7H").text
    assert learner.state.practice("zandari").answered == 0


def test_two_changes_of_rules_that_waited_for_a_restart_both_count(learner):
    shown = learner.go("/house-rules?game=zandari").data
    learner.survive_restart(learner.site)
    for option in ("ace-eleven", "multiple-captures"):
        learner.data = shown
        learner.send(f"set zandari {option} True")
    assert len(learner.state.rules_of(GAMES["zandari"]).changes()) == 2


def test_back_does_not_undo_the_language(learner):
    learner.go("/learn?lang=fa").go("/rules").press_text("English").go("/more").press_text("فارسی")
    learner.go("/ask?lang=en").press_text("فارسی")
    for _ in range(4):
        assert learner.back().data["language"] == learner.state.language == "fa"


def test_a_plans_sheet_and_wall_hold_the_same_puzzles(learner):
    start_class(learner)
    plan = "/teach?view=plan&game=pedro"
    page = learner.go(plan).press("teach-plan-set").address
    learner.go("/teach?view=rules&game=pedro").press("rule-variant", value="pitch")
    for size in (8, 7):
        sheet = downloaded(learner.go(plan).press("teach-worksheet"))
        assert sheet == downloaded(learner.go(page).press("teach-worksheet"))
        assert sheet.count(b'class="puzzle"') == len(tables(learner)) == size
        learner.press("teach-remove", what="Puzzle 1")


def test_a_plan_has_one_set_in_every_language(learner):
    plan = "/teach?view=plan&game=pedro"
    page = learner.go(plan).press("teach-plan-set").address
    title = learner.data["title"]
    assert learner.go(f"{plan}&lang=fa").send("teach-plan-set").address == page
    assert title.partition(" ·")[0] not in learner.text


def test_a_fault_in_the_menu_gives_a_message(learner, monkeypatch, caplog):
    monkeypatch.setattr("trainer.app.ui.layout.told_rules", lambda *_: 1 / 0)
    assert language()("app-fault") in learner.go("/learn").text
    assert logged_faults(caplog)
    caplog.clear()
