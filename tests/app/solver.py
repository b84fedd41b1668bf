"""Answers whatever puzzle the Puzzles page shows."""

from itertools import combinations
from time import sleep

from tests.app.driver import nodes
from trainer.core.scene import Taps
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.links import puzzle_from_link
from trainer.games import GAMES


def practice(learner, game="zandari"):
    return learner.state.practice(game)


def me(learner):
    return learner.site.store.learner(learner.token)


def shared_link(learner):
    return next(node[1]["copy"] for node in nodes(learner.data["page"]) if "copy" in node[1])


def question_in(link):
    return puzzle_from_link(link.partition("p=")[2]).question()


def on_table(learner):
    return question_in(shared_link(learner))


def dealt(learner):
    """Waits while the page looks for a position."""
    while any(node[1].get("data-action") == "look-again" for node in nodes(learner.data["page"])):
        sleep(0.05)
        learner.wait()
    return learner


def first_question():
    """The first that Žandari's course asks."""
    game = GAMES["zandari"]
    step = next(step for step in shelf(game).course(game)[0].steps if step.id == "match")
    return step.question(game.rules.read())


def wrong_taps(question):
    scene = question.scene()
    groups = [cards for size in range(4) for cards in combinations(scene.tappable, size)]
    choices = [choice.id for choice in scene.choices] or [""]
    for cards in groups:
        for choice in choices:
            listed = scene.answer_by == "groups" and cards
            taps = Taps((), choice, (cards,)) if listed else Taps(cards, choice)
            if taps.fit(scene) and not question.judge(question.read_taps(taps)).correct:
                return taps
    raise AssertionError(f"every answer is right: {question!r}")


def usual_taps(question, rng):
    """Right three times in four."""
    return question.right_taps() if rng.random() < 0.75 else wrong_taps(question)


def solve(learner):
    return learner.tap(on_table(learner).right_taps())


def miss(learner):
    return learner.tap(wrong_taps(on_table(learner)))
