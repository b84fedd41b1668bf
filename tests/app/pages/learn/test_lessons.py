import pytest

from tests.app.solver import first_question, me, wrong_taps
from trainer.core.fields import read_cards
from trainer.core.reason import BadInput, Reason
from trainer.course.lessons.library import shelf
from trainer.games import GAMES

FIRST_STEP = "/learn?game=zandari&lesson=first-ten-minutes&step=match"
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.mark.slow
@each_game
def test_every_step_leads_on_and_the_course_can_be_finished(learner, game):
    rules = game.rules.read()
    for lesson in shelf(game).course(game):
        if not (steps := lesson.steps_for(rules)):
            continue
        learner.go(f"/learn?game={game.id}&lesson={lesson.id}")
        for step in steps:
            assert learner.address.endswith(f"step={step.id}")
            if question := step.question(lesson.rules(rules)):
                learner.tap(question.right_taps())
            learner.press("learn-next")
        asked = sum(bool(step.puzzle) for step in steps)
        assert f"{asked} of {asked} right at the first try" in learner.text


def test_after_a_miss_come_another_try_a_hint_and_the_solution(learner):
    question = first_question()
    learner.go(FIRST_STEP).tap(wrong_taps(question))
    assert "Not quite" in learner.text
    assert str(question.card) in learner.table["lit"]
    assert "Show the solution" not in learner.text
    learner.press("exercise-again").tap(wrong_taps(question)).press("exercise-hint")
    assert learner.table["action"]
    learner.press("exercise-solution")
    assert learner.table["shown"] == [str(card) for card in question.right_taps().cards]
    assert list(learner.press("learn-next").state.steps("zandari/first-ten-minutes").values()) == [
        False
    ]


def test_an_answer_counts_once_through_double_clicks_and_reloads(learner):
    question = first_question()
    action = learner.go(FIRST_STEP).table["action"]
    learner.tap(wrong_taps(question)).send(action, {"choice": "stays"})
    assert "Not quite" in learner.reload().text
    learner.press("exercise-again").tap(question.right_taps())
    practice = learner.state.practice("zandari")
    assert (practice.answered, practice.right) == (1, 0)


@pytest.mark.parametrize(
    "forged",
    [
        None,
        7,
        [],
        {"cards": ["AC"], "choice": "take"},
        {"cards": "x"},
        {"choice": "win"},
        {"groups": 1},
    ],
)
def test_a_forged_answer_does_nothing(learner, forged):
    assert read_cards("AC")[0] not in first_question().table
    learner.go(FIRST_STEP).send(learner.table["action"], forged)
    assert learner.table["action"]
    assert learner.state.practice("zandari").answered == 0


def test_home_continues_where_the_learner_stopped(learner):
    stopped = learner.go("/learn?game=pedro&lesson=tricks").press("learn-skip").address
    assert learner.reload("/").press("home-continue").address == stopped


@each_game
def test_the_test_points_back_to_the_lessons_missed(learner, game):
    rules, course = game.rules.read(), shelf(game).course(game)
    test = next(lesson for lesson in course if lesson.part == "test")
    missed, *others = test.steps_for(rules)
    learner.go(f"/learn?game={game.id}&lesson={test.id}").tap(wrong_taps(missed.question(rules)))
    learner.press("learn-skip")
    for step in others:
        learner.tap(step.question(rules).right_taps()).press("learn-next")
    assert f"{len(others)} of {len(others) + 1} right" in learner.text
    title = shelf(game).find(game, missed.taught_in).words["en"][""].title
    assert f"lesson={missed.taught_in}" in learner.press_text(title).address


def test_an_explanation_links_to_its_rule_and_back(learner):
    step = learner.go(FIRST_STEP).tap(wrong_taps(first_question())).address
    assert "section=captures" in learner.press("exercise-rule").address
    assert learner.press("rules-back").address == step


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("/learn?lesson=nonsense", "There is no lesson “nonsense”"),
        ("/learn?game=pedor", "Did you mean “pedro”?"),
        ("/rules?game=pedro&rules=target:x", "“x” is not a whole number"),
        ("/ask?p=abc", "This link is damaged"),
        ("/ask?p=" + "a" * 20_000, "This link is longer than"),
    ],
    ids=range(5),
)
def test_a_bad_address_says_what_is_wrong(learner, address, words):
    assert words in learner.go(address).text


def test_a_step_whose_point_fails_under_a_mix_of_house_rules_is_left_out(learner, monkeypatch):
    def objection(lesson, step, rules):
        return BadInput(Reason("no-real-choice")) if step.id == "risk" else None

    monkeypatch.setattr("trainer.app.pages.learn.lesson.objection", objection)
    at = "/learn?game=pedro&lesson=guarding-fives&step="
    assert "Take your best chance" in learner.go(f"{at}risk").text
    me(learner).set_rules("pedro", GAMES["pedro"].rules.read({"variant": "pitch", "target": 21}))
    assert "Keep your guards" in learner.go(f"{at}keep").text
    assert learner.press("learn-skip").address.startswith(f"{at}no-chance&")
    assert learner.state.steps("pedro/guarding-fives") == {"risk": True}
    assert learner.press("learn-back").address.startswith(f"{at}keep&")
