"""Says so when a position is played under rules of its own."""

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.layout import told_rules
from trainer.core.rules import Rules


def own_rules_tag(visit: Visit, rules: Rules | None) -> ui.Node:
    if rules is None:
        return None
    text = visit.say("app-own-rules", rules=told_rules(visit.say, rules))
    return ui.el("p", ui.icon("house-rules"), ui.el("span", text), cls="own-rules")


def house_rules_tile(visit: Visit) -> ui.Node:
    """Before a game: how many play and by which rules, and the way to change that."""
    say, rules = visit.say, visit.rules
    return ui.tile(
        visit.link("house-rules", back=visit.here(rules=None)),
        say("play-players", count=visit.game.play.seats_and_sides(rules)[0]),
        say("play-change-rules", rules=told_rules(say, rules)),
        ui.icon("house-rules"),
    )
