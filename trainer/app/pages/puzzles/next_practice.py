"""What the one Practice button leads to. Home, Progress and Puzzles all ask here."""

from datetime import timedelta

from trainer.app import ui
from trainer.app.pages.learn.offers import Offer
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.progress.habits.diagnosis import Diagnosis
from trainer.progress.habits.drill import next_drill
from trainer.progress.habits.store import HabitStore
from trainer.storage.clock import now

OLD_MISTAKE = timedelta(hours=12)  # by when its answer is no longer just remembered


def diagnosis_of(visit: Visit, game: Game) -> Diagnosis:
    rules = visit.rules if game is visit.game else visit.usual_rules(game)
    return Diagnosis.of(game, rules, HabitStore(visit.me, game.id).records)


def needs_check_up(visit: Visit, game: Game, diagnosis: Diagnosis) -> bool:
    """Whether there is too little evidence either way."""
    unsure = diagnosis.untried and not diagnosis.leaks
    return bool(unsure) and not visit.progress.practice(game.id).checked_up


def drill_link(visit: Visit, game: Game, habit: str) -> str:
    return visit.link("puzzles", game, mode="drill", habit=habit)


def next_practice(visit: Visit, game: Game) -> Offer:
    return pressing_practice(visit, game) or _offer(visit, game, "new")


def pressing_practice(visit: Visit, game: Game) -> Offer | None:
    """A drill, what is due, old mistakes or the check-up, in that order."""
    at, diagnosis = now(), diagnosis_of(visit, game)
    if drill := next_drill(diagnosis, at):
        return _offer(visit, game, drill.why, mode="drill", habit=drill.habit)
    if due := [one for one in visit.progress.practice(game.id).due(at) if one in game.themes]:
        return _offer(visit, game, "reviews", len(due), mode="review")
    mistakes = visit.progress.mistakes(game.id).values()
    if any(one.played or abs(at - one.at) > OLD_MISTAKE for one in mistakes):
        return _offer(visit, game, "mistakes", mode="mistakes")
    # A check-up is of no use to someone who is still learning the rules.
    if diagnosis.has_begun and needs_check_up(visit, game, diagnosis):
        return _offer(visit, game, "check-up", mode="check-up")
    return None


def _offer(visit: Visit, game: Game, kind: str, count: int = 0, **query: str) -> Offer:
    title = visit.say("practice-next-up", kind=kind, count=count)
    return Offer(title, visit.link("puzzles", game, **query))


def practice_button(visit: Visit) -> ui.Node:
    return ui.link(*next_practice(visit, visit.game), "primary")
