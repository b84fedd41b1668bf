"""The one thing that the first page offers a learner next in a game."""

from contextlib import suppress
from datetime import UTC, datetime

from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.core.reason import BadInput, Reason
from trainer.course.lessons.library import first_lesson_id
from trainer.matches.sitting import Sitting

_NEVER = datetime.min.replace(tzinfo=UTC)
_SETTLED_IN = 10  # answers, after which someone who has skipped the lessons is no beginner


def next_step(visit: Visit, game: Game, can_resume: bool) -> tuple[str, str]:
    """Its label and address. Whoever is in the lessons stays in them."""
    say, state, course = visit.say, visit.me.state, CourseProgress(visit, game)
    start = say("home-start", game=Reason(f"game-{game.id}"))
    if not (state.has_work or state.places or course.rules.changes()) and (
        first := first_lesson_id(game)
    ):
        return start, visit.link("learn", game, lesson=first)
    practice = state.practice(game.id)
    begun = state.place(game.id) or any(one.startswith(f"{game.id}/") for one in state.lessons)
    outside = practice.last_source not in (None, "lesson") and practice.answered >= _SETTLED_IN
    played = max((deal.at for deal in practice.deals.values()), default=_NEVER)
    practicing = outside or played > (practice.history[-1].at if practice.history else _NEVER)
    if practicing and practice.session != visit.today:
        return say("home-session"), visit.link("puzzles", game, mode="today")
    if (begun or not practicing) and (lesson := course.up_next()):
        if begun:
            return say("home-continue", lesson=course.title(lesson)), course.link(lesson)
        return start, course.link(lesson)
    return say("home-resume" if can_resume else "home-play"), visit.link("play", game)


def last_used(visit: Visit, game: Game) -> tuple[datetime, bool]:
    """For sorting the games."""
    state = visit.me.state
    practice, place = state.practice(game.id), state.place()
    times = [one.at for one in practice.history[-1:]] + [d.at for d in practice.deals.values()]
    return max(times, default=_NEVER), place is not None and place.game == game.id


def under_way(visit: Visit, game: Game) -> bool:
    with suppress(BadInput):
        if saved := visit.me.state.saved_games.get(game.id):
            return not Sitting.read(game, saved.version, saved.document).finished
    return False
