"""The page after a lesson's last step: how it went, and what to do next."""

from collections.abc import Iterator

from trainer.app import ui
from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.learn.testing_out import TEST_OUT
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.course.lessons.lesson import Lesson
from trainer.course.lessons.library import shelf


def closing_page(visit: Visit, course: CourseProgress, lesson: Lesson) -> ui.Node:
    say, results = visit.say, course.results(lesson)
    asked = [step for step in lesson.steps_for(course.rules) if step.puzzle]
    missed = [step for step in asked if results.get(step.id) is False]
    right, retry = sum(results.get(step.id, False) for step in asked), course.to_retry(lesson)
    title = say("learn-done", finished=not course.left(lesson), part=lesson.part)
    lines = [say("learn-score", lesson=visit.title, right=right, asked=len(asked))]
    if retry:
        title = title if course.left(lesson) else say("learn-almost")
        lines.append(say("learn-retry-about", count=len(retry)))
    elif missed and lesson.part != "test":
        lines.append(say("learn-retried"))
    elif lesson.id == TEST_OUT and not course.left(lesson):
        title = say("learn-tested-out", passed=bool(course.tested_out))
        lines.append(say("learn-tested-out-about", passed=bool(course.tested_out)))
    again = [
        ui.tile(course.link(one), course.title(one), lead=ui.icon("learn"))
        for one in course.to_reread(lesson)
    ]
    first, *others = _ways_on(visit, course, lesson)
    return ui.stack(
        ui.el(
            "div",
            ui.el("div", picture(lesson.game.emblem), cls="emblem", aria_hidden="true"),
            ui.heading(title),
            *map(ui.paragraph, lines),
            cls="cheer",
        ),
        ui.stack(ui.heading(say("learn-look-again"), 2), *again) if again else None,
        ui.link(*first, "primary"),
        *(ui.link(*way, "plain") for way in others),
        _retake(visit, course, lesson) if lesson.part == "test" and results else None,
        ui.link(say("learn-all-lessons"), visit.link("learn"), "quiet"),
        cls="narrow",
    )


def _ways_on(visit: Visit, course: CourseProgress, lesson: Lesson) -> Iterator[tuple[str, str]]:
    """Labels and addresses, the best first."""
    say = visit.say
    if left := course.left(lesson):
        yield say("learn-finish-steps", count=len(left)), course.link(lesson, left[0].id)
    if retry := course.to_retry(lesson):
        yield say("learn-retry", count=len(retry)), course.retry_link(lesson, retry[0])
    if lesson.part == "path":
        yield say("learn-first-deal"), visit.link("play", first="deal")
        if shelf(lesson.game, visit.site.content).part(lesson.game, "reminder"):
            yield say("learn-reminder"), visit.link("rules", view="reminder")
    lessons = course.lessons
    after = lessons[lessons.index(lesson) + 1 :] if lesson in lessons else [course.up_next()]
    # Those who are reading about other rules go on with them.
    keeps_to_own = lesson.is_about(course.rules)
    wanted = (one for one in after if one and (one.is_about(course.rules) or not keeps_to_own))
    if following := next(wanted, None):
        yield say("learn-next-lesson", lesson=course.title(following)), course.link(following)
    if visit.membership:
        yield say("class-back"), visit.link("class")
    if not (lesson.part == "path" and following):
        yield say("learn-practise"), visit.link("puzzles")


def _retake(visit: Visit, course: CourseProgress, test: Lesson) -> ui.Node:
    number = visit.lessons.of(test.record_name).retakes + 1

    def retake() -> None:
        course.retake(test, number)
        visit.go(course.link(test, test.steps_for(course.rules)[0].id))

    return ui.button(visit.say("learn-retake"), visit.on(f"retake {number}", retake))
