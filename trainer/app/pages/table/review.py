"""A player's own review of a deal at a shared table. Opening it files their mistakes."""

from trainer.app import ui
from trainer.app.pages.play.review import keep_mistake, told_review
from trainer.app.pages.table.place import Place
from trainer.app.runtime.visit import Visit
from trainer.app.server import warmup
from trainer.core.advice import Grade
from trainer.core.fields import read_number
from trainer.core.reason import Reason
from trainer.multiplayer.table import Dealt
from trainer.playing.history import History
from trainer.playing.review import Review, review
from trainer.progress.models.records import fingerprint

_WORTH_PRACTICE = (Grade.MISTAKE, Grade.BLUNDER)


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
    key = f"review {table.id} {dealt.began} {seat}"
    judged = visit.remember(key, lambda: _judged(visit, history, dealt))
    call = None
    if table.in_play:
        label = visit.say("table-play-goes-on", due=table.turn == seat)
        call = ui.link(label, place.link, "primary", reveal=label)
    with place.with_names():
        return ui.stack(call, told_review(visit, history, judged, place.link), cls="tight")


def _judged(visit: Visit, history: History, dealt: Dealt) -> Review:
    judged, added = review(history, skip=dealt.by_bots), 0
    known = visit.me.state.practice(history.game.id).mistakes
    for decision in judged.errors:
        if decision.valued.grade in _WORTH_PRACTICE:
            question = history.play.puzzle_at_table(history.deals[decision.at], history.opponents)
            if question and fingerprint(question.shape()) not in known:
                keep_mistake(visit, history, decision.at, question)
                added += 1
    if added:
        visit.tell(Reason("table-mistakes-kept", count=added))
    return judged
