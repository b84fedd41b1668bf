"""Adds a finished deal to the learner's progress, and its cost once the coach has reviewed it."""

from collections.abc import Container
from functools import partial

from trainer.app.runtime.visit import Visit
from trainer.coaching.queue import COACH_QUEUE
from trainer.core.cards import written
from trainer.core.play import LEARNER
from trainer.matches.history import History
from trainer.matches.review import review
from trainer.progress import now
from trainer.progress.models.played import LoggedDeal
from trainer.progress.models.records import fingerprint


def log_deal(visit: Visit, history: History, skip: Container[int] = ()) -> None:
    """`skip` holds the places of moves that a bot made in the learner's seat."""
    me, game, outcome = visit.me, history.game, history.outcome
    key = fingerprint(written(history.start.pack))  # the same cards count once
    if key in me.state.practice(game.id).deals:
        return
    ours, *others = outcome.change
    with me.together():
        me.add_deal(
            game.id, key, LoggedDeal(at=now(), won=ours > max(others), bid_made=outcome.bid_made)
        )
        me.note_day(visit.today)
    store, token, learner = visit.site.store, visit.tab.token, me.id

    def keep(found: tuple[float, str | None]) -> None:
        # By now the browser may have changed player, or deleted everything.
        if (current := store.learner(token)).id == learner:
            current.cost_deal(game.id, key, *found)

    if game.has_coach and learner:
        work = partial(_cost, history, skip)
        COACH_QUEUE.submit(("cost", learner, key), work, done=keep)


def _cost(history: History, skip: Container[int]) -> tuple[float, str | None]:
    judged, theme = review(history, skip), None
    if judged.errors:
        at = judged.errors[0].at
        told = history.coach.criticise(history.deals[at].view(LEARNER), history.moves[at])
        theme = next(filter(None, (history.game.theme_of(reason.id) for reason in told)), None)
    return round(max(0, judged.cost), 2), theme.id if theme else None
