"""A game's habits in order, each with its worth and its lesson."""

from trainer import sheets
from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.verdict import lesson_on
from trainer.coaching.worth import worth_told
from trainer.core.coach import HabitText
from trainer.core.reason import BadInput, Reason


def habits_page(visit: Visit) -> ui.Node:
    say, game = visit.say, visit.game
    if not (habits := game.habits_under(visit.page_rules)):
        raise BadInput(Reason("habits-none"))
    visit.title = say("habits-title", game=Reason(f"game-{game.id}"))

    def download() -> None:
        page = sheets.habits_sheet(game, visit.page_rules, say)
        visit.download(f"{game.id}-habits.html", page.encode(), "text/html")
        visit.tell(Reason("teach-open-to-print"))

    return ui.stack(
        ui.heading(visit.title),
        ui.paragraph(say("habits-about")),
        ui.el("ol", *(_item(visit, habit) for habit in habits), cls="habits"),
        ui.paragraph(say("habits-worth-about"), cls="soft"),
        ui.button(say("chart-print"), visit.on("print habits", download)),
        cls="narrow",
    )


def _item(visit: Visit, habit: HabitText) -> ui.Node:
    say, game = visit.say, visit.game
    worth = ui.el("small", say.fact(worth_told(game, habit.id)), cls="soft")
    below = ui.row(worth, lesson_on(visit, game, [habit.id]), cls="apart")
    return ui.el("li", ui.el("strong", say.fact(habit.text)), below)
