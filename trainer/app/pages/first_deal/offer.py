"""Who is sent to the first deal, by Home and by Learn."""

from contextlib import suppress

from trainer.app.pages.learn.offers import Offer
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.core.reason import Reason
from trainer.matches.first_deal import has_finished, has_started
from trainer.matches.played_deals import Deals
from trainer.matches.saved import slot_to_resume
from trainer.storage.database import Unavailable


def first_deal_offer(visit: Visit, game: Game) -> Offer | None:
    """For whoever has done nothing else in this game, until they finish it."""
    me = visit.me
    if not game.has_first_deal or has_finished(me, game):
        return None
    if visit.progress.practice(game.id).answered or visit.lessons.place(game.id):
        return None
    label = visit.say("home-start", game=Reason(f"game-{game.id}"))
    with suppress(Unavailable):
        if Deals(me, game).latest(1) or slot_to_resume(me, game):
            return None
        if has_started(me, game):
            label = visit.say("first-continue")
    return Offer(label, visit.link("first-deal", game))
