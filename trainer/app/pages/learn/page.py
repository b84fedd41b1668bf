"""The list of a game's lessons; with `?lesson=`, one of them."""

from itertools import groupby

from trainer.app import ui
from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.learn.lesson import lesson_page
from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason
from trainer.core.text import shown
from trainer.course.lessons.lesson import Lesson
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import texts


def view(visit: Visit) -> ui.Node:
    say, course = visit.say, CourseProgress(visit, visit.game)
    if wanted := visit.query.get("lesson"):
        if (lesson := course.find(wanted)) and lesson.steps_for(course.rules):
            return lesson_page(visit, course, lesson)
        exists = shelf(visit.game, visit.site.content).find(visit.game, wanted) is not None
        visit.problems.append(Reason("learn-no-lesson", lesson=shown(wanted), exists=exists))
    visit.title = say("learn-title", game=say(f"game-{visit.game.id}"))
    up_next = course.up_next()
    parts = (
        ui.el(
            "section",
            ui.heading(say("learn-part", part=part), 2),
            ui.grid(*(_tile(visit, course, lesson, lesson is up_next) for lesson in lessons)),
            cls="stack",
        )
        for part, lessons in groupby(course.lessons, lambda lesson: lesson.part)
    )
    skip = None
    if (test := course.test_out) and up_next and up_next.part in ("path", "rules"):
        skip = ui.link(say("learn-test-out"), course.link(test), "quiet")
    head = ui.row(ui.heading(visit.title), skip, cls="apart")
    return ui.stack(head, *parts, cls="roomy")


def _tile(visit: Visit, course: CourseProgress, lesson: Lesson, up_next: bool) -> ui.Node:
    say, share = visit.say, course.share_done(lesson)
    words = lesson.text(None, say, course.rules)
    number = say.fact(course.lessons.index(lesson) + 1)
    badge = ui.el(
        "span",
        ui.icon("right") if share == 1 else number,
        cls="badge" + " done" * (share == 1) + " next" * up_next,
        style=f"--done:{round(100 * share)}%",
        role="img",
        aria_label=say("learn-share-done", share=round(100 * share)),
    )
    end = ui.el("span", say("learn-up-next", begun=share > 0), cls="tag") if up_next else None
    return ui.tile(course.link(lesson), words.title, "".join(texts(words.prose)), badge, end)
