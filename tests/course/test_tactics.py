"""The built-in tactics lessons follow the learner's rules."""

import pytest

from tests.rule_mixes import rule_mixes
from trainer.course.check import rule_sets
from trainer.course.lessons.library import shelf
from trainer.games import GAMES

PEDRO, ZANDARI = GAMES["pedro"], GAMES["zandari"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def asked(game, lesson_id, step_id, **options):
    lesson, rules = shelf(game).find(game, lesson_id), game.rules.read(options)
    [step] = [step for step in lesson.steps_for(rules) if step.id == step_id]
    return step.question(lesson.rules(rules))


@each_game
@pytest.mark.slow
def test_a_step_is_asked_under_the_learners_rules_and_its_move_is_a_legal_choice(game):
    for rules in [*rule_sets(game), *rule_mixes(game, 10)]:
        for lesson in shelf(game).part(game, "tactics"):
            in_force = lesson.rules(rules)
            assert in_force == rules or in_force.changed(players=rules.players) == rules
            for step in lesson.steps_for(rules):
                question = step.question(in_force)
                assert question is None or question.rules == in_force
                if question and question.ask in ("best-card", "best-capture"):
                    [tried] = step.puzzle_under(in_force).tried
                    legal = set(question.view.moves())
                    assert {question.move(question.read_try(tried))} < legal, (step.id, rules)


@each_game
def test_each_preset_has_the_lessons_that_teach_a_habit(game):
    for preset in game.presets.values():
        for habit in game.habits:
            lesson = shelf(game).teaching(game, habit.id)
            assert len(lesson.steps_for(game.rules.read(preset))) >= 2, (habit.id, preset)


def test_a_nicaraguan_brings_the_five_home_and_may_not_revoke():
    question = asked(PEDRO, "guarding-fives", "home", variant="nicaragua")
    assert len(question.hand) + len(question.earlier) == 7
    assert [question.trumps.points(card) for card in question.solve()] == [5]
    side_card = next(card for card in question.hand if card not in question.trumps)
    assert question.judge(side_card).rule == "must-follow-trump"


def test_an_ace_is_eleven_in_the_deal_with_a_partner():
    question = asked(ZANDARI, "whole-deal-partners", "start", ace_eleven=True)
    assert question.rules == ZANDARI.rules.read({"players": 4, "ace_eleven": True})
    assert question.judge(question.read_try("AC takes 5D 6S")).correct


@pytest.mark.parametrize(("players", "seated"), [(2, 4), (3, 4), (4, 4), (6, 6)])
def test_a_lesson_on_partners_changes_only_a_table_that_has_none(players, seated):
    assert (
        asked(ZANDARI, "playing-for-partner", "feed-big", players=players).rules.players == seated
    )
    lesson = shelf(ZANDARI).find(ZANDARI, "playing-for-partner")
    assert lesson.is_about(ZANDARI.rules.read({"players": players})) == (players == seated)
