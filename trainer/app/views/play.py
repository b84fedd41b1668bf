"""The Play page: whole deals and matches against bots, and their review."""

from trainer.app import coaches, ui
from trainer.app.own_rules import own_rules_tag
from trainer.app.play.count_out import count_out
from trainer.app.play.keeping import Keeper
from trainer.app.play.reel import reel
from trainer.app.play.review import review_page
from trainer.app.play.set_up import first_deal_page, set_up_page
from trainer.app.play.turn import Turn
from trainer.app.visit import Visit
from trainer.playing import record


def view(visit: Visit) -> ui.Node:
    visit.title = visit.say("play-title", game=visit.say(f"game-{visit.game.id}"))
    if "deal" in visit.query:
        history = record.from_link(visit.query["deal"])
        if history.game is not visit.game:
            visit.go(visit.here(game=history.game.id, rules=None), replace=True)
            return None
        return coaches.waiting_page(visit) or review_page(visit, history)
    if waiting := coaches.waiting_page(visit):
        return waiting
    keeper = Keeper(visit)
    if "first" in visit.query:
        return first_deal_page(visit, keeper)
    sitting = keeper.sitting
    if sitting is None or "new" in visit.query:
        return set_up_page(visit, keeper)
    over, rules = sitting.history.now.over, sitting.history.start.rules
    table = count_out(visit, keeper, sitting) if over else Turn(visit, keeper, sitting).draw()
    return ui.stack(
        ui.heading(visit.title, cls="unseen"),
        reel(visit, keeper.moment, table),
        own_rules_tag(visit, None if rules == visit.rules else rules),
        None if rules == visit.rules else ui.paragraph(visit.say("play-rules-later"), cls="soft"),
        cls="tight",
    )
