"""A lesson, a puzzle, a deal and typing, in the engines of Firefox and Safari."""

import pytest

from tests.app.solver import question_in
from tests.browser.other_browsers import firefox, webkit
from tests.matches import helpers
from tests.serving.server import ASSETS
from trainer.app.server.middleware import COOKIE
from trainer.core.token import new_token
from trainer.course.lessons.library import shelf
from trainer.games import GAMES
from trainer.storage.connect import FILE_NAME
from trainer.store import Store


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def other(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def give(other, scene, taps):
    for group in taps.groups or [taps.cards]:
        for card in group:
            other.click(f"button.card[data-card='{card}']")
        if taps.groups:
            other.click(".chip.add")
    if taps.choice:
        ids = [choice.id for choice in scene.choices] or [taps.choice]
        other.click(f".choices button:nth-child({ids.index(taps.choice) + 1})")


def test_a_lesson(other, server):
    game = GAMES["zandari"]
    rules, lesson = game.rules.read(), shelf(game).find(game, "sums")
    other.open(f"{server.url}/learn?game=zandari&lesson={lesson.id}")
    for step in lesson.steps_for(rules):
        if question := step.question(rules):
            give(other, question.scene(), question.right_taps())
            assert other.text(".verdict.right")
        other.click("main .primary")
    assert other.text(".cheer h1") == "Lesson finished"


def test_a_puzzle_then_a_typed_rule_then_back(other, server):
    other.open(f"{server.url}/puzzles?game=zandari")
    other.text(".felt")
    question = question_in(
        other.evaluate("document.querySelector('[aria-label=\"Copy link\"]').spec.copy")
    )
    give(other, question.scene(), question.right_taps())
    assert other.text(".verdict.right")
    other.click(".slim-bar > [popovertarget=bar-menu]")
    other.click(".rules-in-force")
    other.click("summary")
    other.click("[data-autosave] input")
    other.type("17")
    other.click(".pinned a")
    assert other.text(".slim-bar")
    other.click(".slim-bar > [popovertarget=bar-menu]")
    assert "17" in other.text(".rules-in-force")
    other.evaluate("history.back()")
    assert other.text(".pinned a") == "Done"


def test_a_deal(other, server):
    store, token = Store(server.folder / FILE_NAME), new_token()
    store.learner(token).set_preference("play-speed", "instant")
    helpers.save(store.learner(token), helpers.begun("pedro"))
    other.open(f"{server.url}{ASSETS}/icon.svg")
    other.set_cookie(COOKIE, token)
    other.open(f"{server.url}/play?game=pedro")
    solo = helpers.saved(store.learner(token), "pedro")
    while not solo.history.now.over:
        for taps in helpers.steps(solo, helpers.plain_move(solo)):
            give(other, solo.history.play.scene(solo.history.now), taps)
        shown, made = other.text("main"), solo.history.moves
        solo = helpers.saved(store.learner(token), "pedro")
        assert solo.history.moves != made, shown
    store.close()
    assert other.text(".count li")
