"""Puts a Driver at the Play page's table."""

from tests.app.driver import nodes
from tests.matches import helpers


def seated(learner, solo):
    helpers.save(learner.site.store.learner(learner.token), solo)
    over = "&over=1" if solo.match.finished else ""
    return learner.go(f"/play?game={solo.history.game.id}{over}")


def make(learner, solo, move):
    for taps in helpers.steps(solo, move):
        learner.tap(taps)
    return learner


def frames(learner):
    return next(node[1]["frames"] for node in nodes(learner.data["page"]) if node[0] == "x-reel")
