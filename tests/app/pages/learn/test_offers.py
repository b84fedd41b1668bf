"""Home and Learn offer what the course has left open, and only under the learner's rules."""

import pytest

from tests.app.pages.learn.walking import walk
from tests.app.solver import me, solve
from trainer.course.lessons.library import shelf
from trainer.games import GAMES
from trainer.progress.lessons import Lessons

PEDRO = GAMES["pedro"]
each_page = pytest.mark.parametrize("page", ["/", "/learn?game=pedro"])


@each_page
def test_missed_steps_are_offered_until_they_are_put_right(learner, shown, page):
    walk(learner.go("/learn?game=pedro&lesson=tricks"), shown, misses=(1, 2))
    assert "Retry 2 missed steps: " in learner.go(page).text
    assert len(walk(learner.press("learn-offer-retry"), shown)) == 2
    assert "Retry" not in learner.go(page).text


@each_page
def test_a_test_out_left_halfway_is_offered(learner, shown, page):
    learner.go("/learn?game=pedro&lesson=test-out")
    second = learner.tap(shown[-1].right_taps()).press("learn-next").address
    assert learner.go(page).press_text("Continue: The rules in two minutes").address == second


def test_the_rule_missed_in_the_full_test_is_offered_until_it_is_gone_over(learner, shown):
    walk(learner.go("/learn?game=pedro&lesson=following"), shown)
    walk(learner.go("/learn?game=pedro&lesson=test"), shown, misses=(1,))
    assert "lesson=following" in learner.go("/").press("learn-offer-reread").address
    walk(learner, shown)
    assert "lesson=auction" in learner.go("/").press("home-continue").address


@pytest.mark.parametrize(
    ("options", "offered"),
    [({}, None), ({"variant": "pitch"}, "pitch"), ({"follow": "free"}, "house-play")],
)
def test_only_the_learners_own_variant_is_offered(learner, options, offered):
    rules = PEDRO.rules.read(options)
    solve(learner.go("/puzzles?game=zandari"))
    me(learner).set_rules("pedro", rules)
    lessons = Lessons(me(learner))
    for lesson in shelf(PEDRO).course(PEDRO):
        for step in lesson.steps_for(rules) if lesson.part != "house-rules" else ():
            lessons.finish_step(lesson.record_name, step.id)
    lessons.set_place("pedro", "nicaragua", "deal")  # only looked at
    assert "Nicaragua" not in learner.go("/learn?game=pedro&lesson=test&step=end").text
    if offered:
        assert f"lesson={offered}&" in learner.go("/").press("home-continue").address
    else:
        assert "Continue" not in learner.go("/").text
