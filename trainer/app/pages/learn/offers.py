"""What a game's course offers a learner next, for Home, Learn and Progress."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.learn.testing_out import TEST_OUT
from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason
from trainer.matches.first_deal import has_finished


class Offer(NamedTuple):
    title: str
    address: str


def next_in_course(visit: Visit, course: CourseProgress) -> Offer | None:
    """A loose end if there is one, else the next lesson. None once the course is done."""
    if loose := loose_end(visit, course):
        return loose
    if (lesson := course.up_next()) is None:
        return None
    if course.begun or visit.lessons.place(lesson.game.id) or has_finished(visit.me, lesson.game):
        return Offer(visit.say("home-continue", lesson=course.title(lesson)), course.link(lesson))
    game = Reason(f"game-{lesson.game.id}")
    return Offer(visit.say("home-start", game=game), course.link(lesson))


def loose_end(visit: Visit, course: CourseProgress) -> Offer | None:
    """A test-out that was left halfway, missed steps, or the lesson of a miss in a test."""
    return next(_loose_ends(visit, course), None)


def _loose_ends(visit: Visit, course: CourseProgress) -> Iterator[Offer]:
    say, begun = visit.say, course.begun
    if begun[:1] == [TEST_OUT] and (test := course.unfinished_test_out):
        yield Offer(say("home-continue", lesson=course.title(test)), course.link(test))
    for place, name in enumerate(begun):
        if not course.has_misses(name) or not (lesson := course.find(name)) or course.left(lesson):
            continue
        if missed := course.to_retry(lesson):
            title = say("learn-offer-retry", lesson=course.title(lesson), count=len(missed))
            yield Offer(title, course.retry_link(lesson, missed[0]))
        for taught in course.to_reread(lesson):
            if taught.id not in begun[:place]:  # not worked on since the test
                title = say("learn-offer-reread", lesson=course.title(taught))
                yield Offer(title, course.link(taught))
