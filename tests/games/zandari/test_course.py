"""The Žandari course teaches what the coach grades, and its commented deals are real ones."""

from collections import Counter
from itertools import accumulate, pairwise
from pathlib import Path

import pytest
import yaml

from trainer.core.cards import PACK, without
from trainer.core.fields import read_cards
from trainer.course.check import rule_sets
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import texts
from trainer.games.zandari import ZANDARI
from trainer.games.zandari.rules.cut import Cut
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE
from trainer.language import language, language_codes

COURSE = shelf(ZANDARI).course(ZANDARI)
WHOLE_DEALS = [lesson for lesson in COURSE if lesson.id.startswith("whole-deal-")]
RECORDS = Path(__file__).parent / "deals"


def test_every_idea_that_the_coach_names_has_one_lesson():
    coached = [kind for kind in ZANDARI.questions.values() if kind.slow]
    filed = {idea for kind in coached for theme in kind.themes for idea in theme.faults}
    taught = Counter(idea for lesson in COURSE for idea in lesson.teaches)
    assert taught == Counter(filed)


@pytest.mark.parametrize("code", language_codes())
def test_each_habit_is_said_in_its_lesson(code):
    say, rules = language(code), ZANDARI.rules()
    for habit in ZANDARI.habits:
        lesson = shelf(ZANDARI).teaching(ZANDARI, habit.id)
        prose = [" ".join(texts(lesson.text(step, say, rules).prose)) for step in lesson.steps]
        assert words(say.fact(habit.text)) in words(" ".join(prose)), habit.id


def words(text):
    return "".join(filter(str.isalnum, text))


def test_an_ideas_lesson_is_offered_at_every_table():
    for lesson in COURSE:
        for preset in ZANDARI.presets.values():
            assert not lesson.teaches or lesson.steps_for(ZANDARI.rules.read(preset)), lesson.id


def test_the_test_opens_with_one_question_for_each_main_rule():
    [test] = shelf(ZANDARI).part(ZANDARI, "test")
    rules = {lesson.id for lesson in COURSE if lesson.part == "rules"}
    for preset in ZANDARI.presets.values():
        first = [step.taught_in for step in test.steps_for(ZANDARI.rules.read(preset))[:8]]
        assert set(first) == rules - {"counting-a-pile"}


def replayed(record, rules):
    """Every position of a deal. The stock is put together from who plays each card, and when."""
    moves, jacks = [Move.read(play) for play in record["plays"]], read_cards(record["jacks"])
    players, size = rules.players, 4 * rules.players
    dealt = (
        move.card
        for hand in range(0, len(moves), size)
        for seat in range(players)
        for move in moves[hand + seat : hand + size : players]
    )
    cut = Cut(read_cards(record["table"]), jacks, without(dealt, jacks))
    assert sorted(cut.table + cut.jacks + cut.stock) == sorted(PACK)
    return list(accumulate(moves, Deal.play, initial=Deal.after(cut, rules, record["dealer"])))


def in_sight(view):
    cards = (view.hand, view.table, *view.piles)
    return [*map(set, cards), view.hand_sizes, view.stock_size, view.dealer, view.last_capture]


def test_three_whole_deals_are_told():
    assert {lesson.id for lesson in WHOLE_DEALS} == {path.stem for path in RECORDS.iterdir()}
    assert len(WHOLE_DEALS) == 3


@pytest.mark.parametrize("lesson", WHOLE_DEALS, ids=lambda lesson: lesson.id)
def test_the_steps_of_a_whole_deal_are_turns_of_one_legal_deal(lesson):
    offered = {lesson.rules(rules) for rules in rule_sets(ZANDARI) if lesson.steps_for(rules)}
    for rules in offered:
        # With an ace as 11, the partners' first step has a better move, which leaves this deal.
        if not (rules.ace_eleven and lesson.id == "whole-deal-partners"):
            assert_told_truly(lesson, rules)
    assert len(offered) > 3


def assert_told_truly(lesson, rules):
    deals = replayed(yaml.safe_load((RECORDS / f"{lesson.id}.yaml").read_text("utf-8")), rules)
    *key_moves, score = lesson.steps
    turns = pairwise(deals)  # each step is looked for after the one before
    for step in key_moves:
        question = step.question(rules)
        shown = in_sight(question.view)
        now, then = next((a, b) for a, b in turns if not a.turn and in_sight(a.view(0)) == shown)
        assert [question.read_try(raw) for raw in step.puzzle.tried] == [then.plays[-1][1]]
        if question.ask == "endgame":
            assert list(map(set, question.hands)) == list(map(set, now.hands))
        else:
            played = tuple(move for _, move in now.plays)
            assert question.earlier == played[len(played) - len(question.earlier) :]
        told = " ".join(texts(lesson.text(step, language(), rules).prose))
        hidden = without(now.view(0).unseen, (SMALL_ONE, BIG_ONE))
        assert not [card for card in hidden if card.symbol in told], step.id
    assert deals[-1].over
    assert list(map(set, score.question(rules).piles)) == list(map(set, deals[-1].piles))
