"""The one thing that the first page offers a learner next in a game."""

from contextlib import suppress
from datetime import UTC, datetime

from trainer.accounts.visitors import has_begun
from trainer.app.pages.first_deal.offer import first_deal_offer
from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.learn.offers import Offer, next_in_course
from trainer.app.pages.puzzles.next_practice import next_practice, pressing_practice
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.matches.played_deals import Deals
from trainer.matches.saved import slot_to_resume
from trainer.storage.database import Unavailable

_NEVER = datetime.min.replace(tzinfo=UTC)
_SETTLED_IN = 10  # answers, after which someone who has skipped the lessons is no beginner


def next_step(visit: Visit, game: Game) -> Offer:
    """Whoever is in the lessons stays in them."""
    if first := first_deal_offer(visit, game):
        return first
    course = CourseProgress(visit, game)
    practice = visit.progress.practice(game.id)
    outside = practice.last_source not in (None, "lesson") and practice.answered >= _SETTLED_IN
    played = _last_played(visit, game)
    practicing = outside or played > (practice.history[-1].at if practice.history else _NEVER)
    if practicing and (offer := pressing_practice(visit, game)):
        return offer
    if (course.begun or not practicing) and (offer := next_in_course(visit, course)):
        return offer
    return next_practice(visit, game)


def last_used(visit: Visit, game: Game) -> tuple[datetime, bool]:
    """For sorting the games."""
    practice, place = visit.progress.practice(game.id), visit.lessons.place()
    times = [_last_played(visit, game), *(point.at for point in practice.history[-1:])]
    return max(times), place is not None and place.game == game.id


def is_returning(visit: Visit) -> bool:
    with suppress(Unavailable):
        return has_begun(visit.me)
    return visit.me.id is not None


def under_way(visit: Visit, game: Game) -> bool:
    with suppress(Unavailable):
        return slot_to_resume(visit.me, game) is not None
    return False


def _last_played(visit: Visit, game: Game) -> datetime:
    with suppress(Unavailable):
        for deal in Deals(visit.me, game).latest(1).values():
            return deal.at
    return _NEVER
