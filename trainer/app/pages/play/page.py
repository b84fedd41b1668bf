"""The Play page: whole deals and matches against bots, and their review."""

from trainer.app import ui
from trainer.app.pages.play.animation import animation
from trainer.app.pages.play.entry import Entry, from_entry
from trainer.app.pages.play.rematch import challenge_page, earlier_result
from trainer.app.pages.play.review import review_page, with_style
from trainer.app.pages.play.saved_game import GameSaver
from trainer.app.pages.play.score import score_page
from trainer.app.pages.play.setup import first_deal_page, set_up_page
from trainer.app.pages.play.solo_turn import SoloTurn
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.own_rules import own_rules_tag
from trainer.core.reason import BadInput, Reason
from trainer.matches import record
from trainer.matches.names import among_bots
from trainer.matches.remembered import Remembered


def view(visit: Visit) -> ui.Node:
    visit.title = visit.say("play-title", game=Reason(f"game-{visit.game.id}"))
    if "enter" in visit.query:
        return Entry(visit).draw()
    if (link := visit.query.get("challenge", visit.query.get("deal"))) is not None:
        history = with_style(visit, record.read(record.unpacked(link)))
        if history.game is not visit.game:
            visit.go(visit.here(game=history.game.id, rules=None), replace=True)
            return None
        if "challenge" in visit.query:
            return warmup.waiting_page(visit) or challenge_page(visit, history)
        if not visit.game.has_coach:
            raise BadInput(Reason("play-review-no-coach"))
        if not isinstance(history, Remembered) and not from_entry(visit.way_back()):
            visit.say = among_bots(visit.say, visit.game, history.start.rules)
        return warmup.waiting_page(visit) or review_page(visit, history)
    if waiting := warmup.waiting_page(visit):
        return waiting
    saver = GameSaver(visit)
    if "first" in visit.query:
        return first_deal_page(visit, saver)
    sitting = saver.sitting
    if sitting is None or "new" in visit.query:
        return set_up_page(visit, saver)
    over, rules = sitting.history.now.over, sitting.history.start.rules
    visit.say = among_bots(visit.say, visit.game, rules)
    table = score_page(visit, saver, sitting) if over else SoloTurn(visit, saver, sitting).draw()
    return ui.stack(
        ui.heading(visit.title, cls="unseen"),
        earlier_result(visit, sitting),
        animation(visit, saver.state, table),
        own_rules_tag(visit, None if rules == visit.rules else rules),
        None if rules == visit.rules else ui.paragraph(visit.say("play-rules-later"), cls="soft"),
        cls="tight",
    )
