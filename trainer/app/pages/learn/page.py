"""The list of a game's lessons; with `?lesson=`, one of them."""

from collections import defaultdict

from trainer.app import ui
from trainer.app.pages.first_deal.offer import first_deal_tile
from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.learn.lesson import lesson_page
from trainer.app.pages.learn.offers import loose_end
from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason
from trainer.core.rules import Rules
from trainer.core.text import shown
from trainer.course.lessons.lesson import Lesson
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import texts

_OWN_RULES = "own-rules"  # the lessons on the variants and house rules that are in force


def view(visit: Visit) -> ui.Node:
    say, course = visit.say, CourseProgress(visit, visit.game)
    if wanted := visit.query.get("lesson"):
        if (lesson := course.find(wanted)) and lesson.steps_for(course.rules):
            return lesson_page(visit, course, lesson)
        exists = shelf(visit.game, visit.site.content).find(visit.game, wanted) is not None
        visit.problems.append(Reason("learn-no-lesson", lesson=shown(wanted), exists=exists))
    visit.title = say("learn-title", game=Reason(f"game-{visit.game.id}"))
    up_next = course.up_next()
    parts: dict[str, list[Lesson]] = defaultdict(list)
    for lesson in course.lessons:
        parts[_OWN_RULES if _is_chosen(lesson, course.rules) else lesson.part].append(lesson)
    skip = None
    if loose := loose_end(visit, course):
        skip = ui.link(*loose, "primary")
    elif (test := course.test_out) and (changed := course.changed_since_pass):
        label = say("learn-test-out-changed", count=len(changed))
        skip = ui.link(label, course.link(test, changed[0].id), "plain")
    elif test and up_next and up_next.part in ("path", "rules"):
        skip = ui.link(say("learn-test-out"), course.link(test), "quiet")
    head = ui.row(ui.heading(visit.title), skip, cls="apart")
    habits = ui.link(say("habits-link"), visit.link("rules", view="habits"), "plain")
    folds = (_part(visit, course, part, lessons, up_next) for part, lessons in parts.items())
    stars = ui.paragraph(say("learn-stars-about"), cls="soft fine") if course.begun else None
    habits = habits if visit.game.habits else None
    return ui.stack(head, first_deal_tile(visit), *folds, habits, stars, cls="course")


def _is_chosen(lesson: Lesson, rules: Rules) -> bool:
    """Whether it teaches a variant or a house rule that the learner plays."""
    if lesson.part != "house-rules":
        return False
    taught = (lesson.own_rules, *(step.puzzle.rules for step in lesson.steps if step.puzzle))
    changes = (one.changes().items() for one in taught if one)
    return any(changed and changed <= rules.changes().items() for changed in changes)


def _part(
    visit: Visit, course: CourseProgress, part: str, lessons: list[Lesson], up_next: Lesson | None
) -> ui.Node:
    """Only what is next on the learner's path lies open."""
    say, done = visit.say, sum(course.share_done(lesson) == 1 for lesson in lessons)
    count = say("practice-place", place=done, count=len(lessons))
    title = ui.heading(say("learn-part", part=part), 2)
    stops = (ui.el("li", _tile(visit, course, one, one is up_next)) for one in lessons)
    return ui.el(
        "details",
        ui.el("summary", title, ui.el("small", count)),
        ui.el("ol", *stops, cls="path"),
        cls="path-part",
        open=up_next in lessons or (part in (_OWN_RULES, "teacher") and done < len(lessons)),
        key=part,
    )


def _tile(visit: Visit, course: CourseProgress, lesson: Lesson, up_next: bool) -> ui.Node:
    say, share = visit.say, course.share_done(lesson)
    words = lesson.text(None, say, course.rules)
    number = say.fact(course.lessons.index(lesson) + 1)
    badge = ui.el(
        "span",
        ui.icon("right") if share == 1 else number,
        cls=ui.classes("badge", done=share == 1, next=up_next),
        style=f"--done:{round(100 * share)}%",
        role="img",
        aria_label=say("learn-share-done", share=round(100 * share)),
    )
    end = ui.el("span", say("learn-up-next", begun=share > 0), cls="tag") if up_next else None
    if stars := course.stars(lesson):
        marks = (ui.el("span", ui.icon("star"), cls=ui.classes(earned=n < stars)) for n in range(3))
        end = ui.el(
            "span", *marks, cls="stars", role="img", aria_label=say("learn-stars", count=stars)
        )
    return ui.tile(course.link(lesson), words.title, "".join(texts(words.prose)), badge, end)
