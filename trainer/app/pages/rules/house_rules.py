"""The page that asks how your table plays, and saves the answer for every other page."""

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.layout import told_rules
from trainer.app.ui.rules_panel import rules_panel
from trainer.app.ui.table_style import table_style_panel
from trainer.core.reason import Reason


def view(visit: Visit) -> ui.Node:
    say, game = visit.say, visit.game
    visit.title = say("house-title")

    notes: list[ui.Node] = []
    if linked := visit.link_rules:
        keep = ui.button(
            say("house-keep-link"), visit.on("keep", lambda: visit.choose_rules(linked))
        )
        drop = ui.button(say("house-drop-link"), visit.on("drop", visit.choose_rules))
        told = ui.paragraph(say("house-from-link", rules=told_rules(say, linked)))
        notes.append(ui.panel(told, ui.row(keep, drop, cls="fill"), cls="wanted"))
    if taught := visit.class_rules(game):
        notes.append(ui.notice(say("house-from-class", rules=told_rules(say, taught))))
    own = visit.me.settings.rules_of(game)
    done = visit.way_back() or visit.link("rules")
    return ui.stack(
        ui.heading(visit.title),
        ui.paragraph(say("house-about", game=Reason(f"game-{game.id}")), cls="soft"),
        *notes,
        rules_panel(visit, game, own, visit.choose_rules, table_style_panel(visit)),
        ui.el("div", ui.link(say("house-done"), done, "primary"), cls="pinned"),
        cls="narrow",
    )
