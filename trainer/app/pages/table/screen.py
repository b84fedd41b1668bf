"""The shared screen. It shows what everyone at the table can see, and offers no action."""

from trainer.app import ui
from trainer.app.pages.table import company
from trainer.app.pages.table.following import following
from trainer.app.pages.table.game import game
from trainer.app.pages.table.lobby import seating, told_settings
from trainer.app.pages.table.own_place import Place
from trainer.app.runtime.visit import Visit


def screen_page(place: Place) -> ui.Node:
    """Without the table's code, or whoever holds this link could join and play."""
    visit = place.visit
    visit.bare, visit.title = True, place.title
    if place.table.deal:
        title = ui.heading(visit.title, cls="unseen")
        return ui.stack(title, game(place), company.roster(place), cls="tight")
    following(place).deal = None  # so that the dealing will be shown
    return ui.stack(
        ui.heading(visit.title),
        seating(place),
        ui.paragraph(told_settings(place), cls="soft"),
        ui.notice(visit.say("table-screen-waiting")),
        cls="narrow",
    )


def withdrawn_page(visit: Visit) -> ui.Node:
    told = ui.notice(visit.say("table-screen-withdrawn"))
    return ui.stack(ui.heading(visit.title), told, cls="narrow")
