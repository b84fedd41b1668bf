"""The shared coach, on a game small enough to check by hand."""

import json

import trainer
from benchmarks.habit_worth import remade
from tests.app.teaching import downloaded
from tests.matches.helpers import saved
from tests.third_game.duel.rules import DuelRules, View
from trainer.coaching.worth import worth_file
from trainer.core.advice import Grade, Level
from trainer.core.scene import Taps
from trainer.language import language


def position(hand, lead=None):
    led = trainer.cards(lead or "")
    return View(DuelRules(), trainer.cards(hand), led[0] if led else None, led)


def card(text):
    return trainer.cards(text)[0]


def test_ducking_a_trick_is_a_blunder_that_breaks_a_habit(duel):
    view = position("2H KH", lead="9H")
    assert duel.coach.advise(view).best.move == card("KH")
    assert duel.coach.grade(view, card("2H")).grade is Grade.BLUNDER
    told = duel.coach.explanation(view, card("2H"))
    assert (told.broken, told.exception, told.rule_id) == ("win-cheaply", False, "duel-poor")
    assert language().of(duel).all(told.reasons).endswith("the lowest card that can.")
    assert [chance for _, chance in told.details[0].chances] == [0, 1]


def test_a_good_move_is_told_the_habit_that_it_keeps(duel):
    told = duel.coach.explanation(position("2H KH", lead="9H"), card("KH"))
    assert (told.habit.id, told.broken) == ("win-cheaply", None)


def test_an_illegal_move_gets_its_rule(duel):
    assert duel.coach.explain(position("2H KS", "9H"), card("KS"))[0].id == "must-follow-suit"


def test_the_expert_finds_the_best_card(duel):
    assert duel.bot_move(position("2H KH 3C", lead="9H"), Level.EXPERT, 0) == card("KH")


def test_the_play_page_offers_hints_and_a_review(learner, duel):
    learner.go("/play?game=duel")
    assert "Hint" in learner.text
    while "Tricks that you won" not in learner.text:
        view = saved(learner, "duel").history.now.view(0)
        learner.reload().tap(Taps((duel.coach.advise(view).best.move,)))
    assert "Review" in learner.text


def test_its_habits_are_listed_printed_and_played(learner):
    first, second = trainer.habits("duel")
    assert (first.id, second.text) == ("win-cheaply", "Lead your highest card.")
    assert first.text in learner.go("/learn?game=duel").press("habits-link").text
    assert first.text.encode() in downloaded(learner.press("chart-print"))
    assert trainer.bot("playbook")(position("2H KH QH", lead="9H")) == card("QH")


def test_the_worth_of_its_habits_is_as_measured(duel):
    stored = json.loads(worth_file(duel).read_bytes())
    assert remade(duel) == stored
