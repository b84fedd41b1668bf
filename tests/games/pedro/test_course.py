"""Pedro's lessons teach what the coach grades, and its commented hands are real ones."""

from pathlib import Path

import pytest
import yaml

from trainer.core.fields import read_cards
from trainer.course.check import rule_sets
from trainer.course.lessons.library import shelf
from trainer.games.pedro import PEDRO
from trainer.games.pedro.questions.best_card import BestCard
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.moves import Bid, Name, Pick, Play, read_move
from trainer.games.pedro.rules.view import Phase

HANDS = yaml.safe_load(Path(__file__).with_name("commented_hands.yaml").read_text())
STANDARD = PEDRO.rules.read()
ASKED_IN = {
    "bid": (Phase.BID, Bid),
    "name-suit": (Phase.NAME, Name),
    "discard": (Phase.DISCARD, Pick),
    "rob": (Phase.ROB, Pick),
    "best-card": (Phase.PLAY, Play),
}


def test_every_idea_that_the_coach_names_has_one_lesson():
    named = [
        idea
        for kind in PEDRO.questions.values()
        if kind.slow or kind.ask == "rule-of-thumb"
        for theme in kind.themes
        for idea in theme.faults
    ]
    assert len(named) > 35
    lessons = shelf(PEDRO).course(PEDRO)
    for idea in named:
        teaching = [lesson for lesson in lessons if idea in lesson.teaches]
        assert len(teaching) == 1, idea
        assert teaching[0].steps_for(STANDARD), idea


def is_asked_at(question, deal):
    view = deal.view(deal.turn)
    if deal.phase is not ASKED_IN[question.ask][0] or set(question.hand) != set(view.hand):
        return False
    if question.ask == "best-card":
        return question == BestCard.of(view)
    if question.ask == "bid":
        return question.bids == deal.calls
    if question.ask == "name-suit":
        return (question.bids, question.bid) == (deal.calls[: (deal.turn - 1) % 4], deal.bid)
    return question.trump == deal.trump and set(getattr(question, "stock", ())) == set(view.stock)


@pytest.mark.parametrize("name", HANDS)
def test_a_commented_hand_is_one_legal_deal(name):
    lesson = shelf(PEDRO).find(PEDRO, name)
    offered = [rules for rules in rule_sets(PEDRO) if lesson.steps_for(rules)]
    for rules in offered:
        assert_told_truly(lesson, HANDS[name], rules)
    assert len(offered) > 15


def assert_told_truly(lesson, written, rules):
    hands, stock = tuple(map(read_cards, written["hands"])), read_cards(written["stock"])
    assert len(set(sum(hands, stock))) == 52
    assert [len(hand) for hand in hands] == [9] * 4
    deal = Deal(rules=rules, dealer=0, turn=1, hands=hands, stock=stock)
    *steps, last = lesson.steps_for(rules)
    assert len(steps) >= 6
    for move in map(read_move, written["moves"].split(", ")):
        question = steps[0].question(rules) if steps else None
        if question and deal.turn == written["seat"] and is_asked_at(question, deal):
            [tried] = steps.pop(0).puzzle.tried
            assert ASKED_IN[question.ask][1](question.read_try(tried)) == move
        deal = deal.play(move)
    assert steps == []
    assert deal.over
    score = last.question(rules)
    assert (score.bid, score.taken) == (deal.bid, facing(deal.taken, deal.bidder % 2))


@pytest.mark.parametrize("preset", PEDRO.presets.values(), ids=PEDRO.presets)
def test_the_first_lesson_has_a_five_to_keep_and_a_five_to_give(preset):
    rules = PEDRO.rules.read(preset)
    steps = shelf(PEDRO).course(PEDRO)[0].steps_for(rules)
    questions = [step.question(rules) for step in steps]
    assert steps[0].pictures and steps[-1].id == "tips"
    assert sum(map(bool, questions)) <= 16
    fives = [question for question in questions if question and question.ask == "safe-five"]
    assert [question.solve() for question in fives] == [False, True]
    for question in fives:
        right = [card for card in question.hand if question.judge(card).correct]
        assert [card.rank == 5 for card in right] == [question.solve()]
