"""The one habit to take from a reviewed deal."""

from collections.abc import Sequence

from trainer.app import ui
from trainer.app.pages.puzzles.next_practice import drill_link
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.matches.review import habit_to_take
from trainer.progress.habits.store import CheckedMove


def takeaway(visit: Visit, game: Game, moves: Sequence[CheckedMove]) -> ui.Node:
    say = visit.say
    broken, cost = habit_to_take(moves) or ("", 0)
    if (habit := game.habit(broken)) is None:
        return None
    return ui.panel(
        ui.heading(say("takeaway-title"), 2),
        ui.paragraph(ui.el("strong", say.fact(habit.text))),
        ui.paragraph(say("takeaway-cost", points=round(cost, 1)), cls="soft")
        if cost >= 0.1
        else None,
        ui.link(say("drill-it"), drill_link(visit, game, habit.id), "plain")
        if habit.when(visit.rules)
        else None,
        cls="tight",
    )
