"""Puts a Driver at the Play page's table."""

from tests.app.driver import nodes
from tests.matches import helpers


def seated(learner, sitting):
    helpers.save(learner.site.store.learner(learner.token), sitting)
    return learner.go(f"/play?game={sitting.history.game.id}")


def make(learner, sitting, move):
    for taps in helpers.steps(sitting, move):
        learner.tap(taps)
    return learner


def frames(learner):
    return next(node[1]["frames"] for node in nodes(learner.data["page"]) if node[0] == "x-reel")
