"""The Play page: whole deals and matches against bots, and their review."""

from trainer.app import ui
from trainer.app.pages.play.animation import animation
from trainer.app.pages.play.entry import NotesEditor
from trainer.app.pages.play.game_bar import game_bar
from trainer.app.pages.play.rematch import challenge_page, earlier_result
from trainer.app.pages.play.review import review_page, with_style
from trainer.app.pages.play.review_link import was_with_people
from trainer.app.pages.play.saved_game import SavedGame
from trainer.app.pages.play.score import score_page
from trainer.app.pages.play.setup import go_to_guided_deal, set_up_page, start_game
from trainer.app.pages.play.solo_turn import SoloTurn
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.core.reason import BadInput, Reason
from trainer.matches import record
from trainer.matches.from_memory import Remembered
from trainer.matches.names import among_bots
from trainer.matches.saved import OWN, slot_to_resume
from trainer.matches.solo import SoloMatch


def view(visit: Visit) -> ui.Node:
    visit.title = visit.say("play-title", game=Reason(f"game-{visit.game.id}"))
    if "enter" in visit.query:
        return NotesEditor(visit).draw()
    if (link := visit.query.get("challenge", visit.query.get("deal"))) is not None:
        history = with_style(visit, record.read(record.unpacked(link)))
        if history.game is not visit.game:
            visit.go(visit.here(game=history.game.id, rules=None), replace=True)
            return None
        if "challenge" in visit.query:
            return warmup.waiting_page(visit) or challenge_page(visit, history)
        if not visit.game.has_coach:
            raise BadInput(Reason("play-review-no-coach"))
        if not isinstance(history, Remembered) and not was_with_people(visit):
            visit.say = among_bots(visit.say, visit.game, history.start.rules)
        return warmup.waiting_page(visit) or review_page(visit, history)
    if waiting := warmup.waiting_page(visit):
        return waiting
    if "first" in visit.query:
        go_to_guided_deal(visit)
        return None
    if "new" in visit.query:
        return set_up_page(visit, SavedGame(visit))
    slot = visit.query.get("match") or slot_to_resume(visit.me, visit.game) or OWN
    saved = SavedGame(visit, slot)
    if saved.solo is None and slot != OWN:
        saved = SavedGame(visit, slot := OWN)
    if saved.problem:
        return set_up_page(visit, saved)
    if saved.solo is None or (slot == OWN and _is_spent(visit, saved.solo)):
        start_game(visit, saved)
        saved = SavedGame(visit)
    solo = saved.solo
    assert solo is not None
    visit.amend(match=None if slot == OWN else slot)
    over, rules = solo.history.now.over, solo.history.start.rules
    visit.say = among_bots(visit.say, visit.game, rules)
    visit.keeps_score = solo.match.to_target or any(solo.history.start.score)
    visit.bar = game_bar(visit, saved, solo, visit.link(""))
    table = score_page(visit, saved, solo) if over else SoloTurn(visit, saved, solo).draw()
    return ui.stack(
        ui.heading(visit.title, cls="unseen"),
        earlier_result(visit, solo),
        animation(visit, saved.state, table),
        cls="tight",
    )


def _is_spent(visit: Visit, solo: SoloMatch) -> bool:
    """Whether to deal anew. A match that has only just ended has `over` in its address."""
    if solo.match.finished:
        return "over" not in visit.query
    return solo.is_untouched and solo.history.start.rules != visit.rules
