"""A player's own review of a deal at a shared table."""

from trainer.app import ui
from trainer.app.pages.play.review import told_review
from trainer.app.pages.table.place import Place
from trainer.app.ui import warmup
from trainer.core.fields import read_number
from trainer.core.reason import Reason
from trainer.matches.review import Review, review
from trainer.tables import mistakes


def own_review_page(place: Place) -> ui.Node:
    visit, table, seat = place.visit, place.table, place.seat
    dealt = table.reviewable(read_number(visit.query["review"]))
    if dealt is None or seat is None or not table.game.has_coach:
        visit.tell(Reason("table-no-review" if table.released else "table-review-held"), "info")
        visit.go(place.link, replace=True)
        return None
    if bar := warmup.waiting_page(visit):
        return bar
    history = dealt.seen_from(table.game, seat)

    def judge() -> Review:
        judged = review(history, skip=dealt.by_bots)
        mistakes.file_now(visit.me, table, dealt, seat)
        return judged

    judged = visit.remember(f"review {table.id} {dealt.began} {seat}", judge)
    call = None
    if table.in_play:
        label = visit.say("table-play-goes-on", due=table.turn == seat)
        call = ui.link(label, place.link, "primary", reveal=label)
    with place.with_names():
        return ui.stack(call, told_review(visit, history, judged, place.link), cls="tight")
