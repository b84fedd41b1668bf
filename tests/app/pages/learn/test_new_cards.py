"""Missed steps come back, tests can be retaken, and a player can test out of the rules."""

import re

import pytest

from tests.app.driver import nodes
from tests.app.pages.learn.walking import walk
from tests.app.solver import me, solve
from trainer.course.lessons.library import shelf
from trainer.course.selection.similar import similar
from trainer.games import GAMES
from trainer.progress.lessons import Lessons

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_nobody_is_ready_until_the_missed_steps_are_right_with_new_cards(learner, shown, game):
    first = walk(learner.go(f"/learn?game={game.id}&lesson=first-ten-minutes"), shown, (1, 2))
    assert "Almost there" in learner.text and "You are ready" not in learner.text
    again = walk(learner.press("learn-retry").reload(), shown, (1,))
    assert [one.ask for one in again] == [first[0].ask, first[1].ask, first[0].ask]
    assert len({*first, *again}) == len(first) + 3
    assert "You are ready to play!" in learner.text
    assert "at a glance" in learner.press("learn-reminder").text


@pytest.mark.slow
@each_game
def test_a_retake_has_new_positions_and_a_new_result(learner, shown, game):
    first = walk(learner.go(f"/learn?game={game.id}&lesson=test"), shown, (1, 2))
    assert f"{len(first) - 2} of {len(first)} right" in learner.text
    second = walk(learner.press("learn-retake"), shown)
    assert f"{len(first)} of {len(first)} right" in learner.text
    assert not {*first} & {*second}


@each_game
@pytest.mark.parametrize(("misses", "passed"), [((1,), True), ((1, 2), False)])
def test_a_player_can_test_out_of_the_rules(learner, shown, game, misses, passed):
    asked = walk(learner.go(f"/learn?game={game.id}").press("learn-test-out"), shown, misses)
    assert 5 <= len(asked) <= 8
    assert ("You know the rules" in learner.text) == passed
    basics = [one for one in shelf(game).course(game) if one.part in ("path", "rules")]
    assert f"Lessons done: {(len(basics) - 1) * passed} of" in learner.go("/progress").text


@each_game
@pytest.mark.slow
def test_every_step_of_the_first_lesson_has_other_cards(game):
    rules = game.rules.read()
    for step in shelf(game).course(game)[0].steps_for(rules):
        if question := step.question(rules):
            other = similar(game, question, "seed")
            assert other != question and other.ask == question.ask, step.id
            assert other.judge(other.read_taps(other.right_taps())).correct


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_term_tells_its_meaning_when_tapped(learner, lang):
    def having(name):
        return [node for node in nodes(learner.data["page"]) if node[1].get("class") == name]

    learner.go(f"/learn?game=pedro&lesson=first-ten-minutes&step=trumps&lang={lang}")
    for is_open in (True, False):
        learner.send(having("term")[0][1]["click"])
        assert bool(having("term-meaning")) == is_open


def lessons_done(learner, game):
    return int(re.search(r"Lessons done: (\d+)", learner.go(f"/progress?game={game.id}").text)[1])


def take_test(learner, shown, game, lesson, misses=()):
    return walk(learner.go(f"/learn?game={game.id}&lesson={lesson}"), shown, misses)


@each_game
@pytest.mark.parametrize(("one", "other"), [("test-out", "test"), ("test", "test-out")])
@pytest.mark.slow
def test_a_test_has_new_cards_where_the_other_was_taken(learner, shown, game, one, other):
    first = take_test(learner, shown, game, one, misses=(1,))
    learner.go(f"/learn?game={game.id}&lesson={other}")
    question = shown[-1]
    assert "Correct" in learner.tap(question.right_taps()).reload().text and shown[-1] == question
    second = [question, *walk(learner.press("learn-next"), shown)]
    assert f"{len(second)} of {len(second)} right" in learner.text
    assert not {*first} & {*second}


@each_game
@pytest.mark.parametrize("lesson", ["test-out", "test"])
@pytest.mark.slow
def test_a_pass_stands_through_a_retake(learner, shown, game, lesson):
    take_test(learner, shown, game, lesson)
    end, done, course = learner.address, lessons_done(learner, game), learner.go("/learn").data
    assert done >= 1
    learner.go(end).press("learn-retake")
    assert lessons_done(learner, game) == done
    stars = re.compile(r"\d of 3 stars")
    assert stars.findall(str(learner.go("/learn").data)) == stars.findall(str(course))
    take_test(learner, shown, game, lesson, misses=(1, 2, 3))
    assert lessons_done(learner, game) == done


def test_a_retake_can_add_to_a_pass(learner, shown):
    game = GAMES["zandari"]
    take_test(learner, shown, game, "test-out", misses=(1,))
    end, done = learner.address, lessons_done(learner, game)
    walk(learner.go(end).press("learn-retake"), shown, misses=(2,))
    learner.press("learn-retake")
    assert lessons_done(learner, game) == done + 1


def test_a_failed_test_earns_one_star(learner, shown):
    take_test(learner, shown, GAMES["zandari"], "test", misses=(1, 2, 3, 4))
    assert re.findall(r"\d of 3 stars", str(learner.go("/learn").data)) == ["1 of 3 stars"]


@pytest.mark.parametrize(
    ("game", "options", "noted", "changed"),
    [
        ("pedro", {"variant": "nicaragua"}, True, ["follow", "draw-seven", "rob-seven", "winning"]),
        ("zandari", {"players": 3}, True, ["q8-three", "q12-three"]),
        ("zandari", {"multiple_captures": True}, True, ["q4"]),
        ("zandari", {"players": 3}, False, ["q8-three", "q12-three"]),  # stored by bare step ids
    ],
)
def test_other_rules_ask_only_what_they_change(learner, shown, game, options, noted, changed):
    game = GAMES[game]
    test, usual, other = shelf(game).find(game, "test"), game.rules.read(), game.rules.read(options)
    if noted:
        take_test(learner, shown, game, "test-out")
    else:
        solve(learner.go(f"/puzzles?game={game.id}"))  # so that Progress has something to show
        for step in test.steps_for(usual):
            Lessons(me(learner)).finish_step(f"{game.id}/test-out", step.id)
    before = lessons_done(learner, game)
    me(learner).set_rules(game.id, other)
    basics = [one for one in shelf(game).course(game) if one.part in ("path", "rules")]
    basics = [one for one in basics if one.marked_for(other)]
    assert lessons_done(learner, game) == len(basics) - len(changed)
    asked = walk(learner.go("/learn").press("learn-test-out-changed"), shown)
    assert asked == [step.question(other) for step in test.steps if step.id in changed]
    assert "You know the rules" in learner.text
    assert lessons_done(learner, game) == len(basics)
    me(learner).set_rules(game.id, usual)
    assert lessons_done(learner, game) == before
