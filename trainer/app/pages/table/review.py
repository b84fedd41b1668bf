"""A player's own review of a deal at a shared table."""

from contextlib import nullcontext

from trainer.app import ui
from trainer.app.pages.play.review import told_review
from trainer.app.pages.play.review_link import review_link
from trainer.app.pages.table.own_place import Place
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.core.fields import read_number
from trainer.core.reason import Reason
from trainer.games import GAMES
from trainer.matches.played_deals import Deals
from trainer.tables.table import deal_origin


def own_review_page(place: Place) -> ui.Node:
    visit, table = place.visit, place.table
    began = read_number(visit.query["review"])
    played = Deals(visit.me, table.game).played_at(deal_origin(table.code, began))
    if not (played and played.play and table.game.has_coach):
        visit.tell(Reason("table-review-held" if played else "table-no-review"), "info")
        visit.go(place.link, replace=True)
        return None
    if bar := warmup.waiting_page(visit):
        return bar
    call = None
    if table.in_play:
        label = visit.say("table-play-goes-on", due=table.turn == place.seat)
        call = ui.link(label, place.link, "primary", reveal=label)
    history, not_own = played.play.history(), played.play.not_own
    # Once the table has moved on, other people may sit in those seats.
    still_shown = table.deal and table.deal.began == began and place.seat_played is not None
    with place.with_names() if still_shown else nullcontext():
        return ui.stack(call, told_review(visit, history, not_own, place.link), cls="tight")


def go_to_own_review(visit: Visit, code: str) -> bool:
    """For someone who is no longer at that table. Says whether they played that deal."""
    origin = deal_origin(code, read_number(visit.query["review"]))
    for game in GAMES.values():
        if (played := Deals(visit.me, game).played_at(origin)) and played.play:
            visit.go(review_link(visit, played.play, visit.link("progress", game)), replace=True)
            return True
    return False
