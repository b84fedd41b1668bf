"""The list of a game's lessons; with `?lesson=`, one of them."""

from collections import defaultdict
from typing import NamedTuple

from trainer.app import ui
from trainer.app.pages.first_deal.offer import first_deal_offer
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
from trainer.matches.first_deal import has_finished

_OWN_RULES = "own-rules"  # the lessons on the variants and house rules that are in force


class _Stop(NamedTuple):
    """One place on the learner's path."""

    address: str
    title: str
    about: str
    sign: ui.Node
    share_done: float
    is_next: bool
    stars: int = 0


def view(visit: Visit) -> ui.Node:
    say, course = visit.say, CourseProgress(visit, visit.game)
    if wanted := visit.query.get("lesson"):
        if (lesson := course.find(wanted)) and lesson.steps_for(course.rules):
            return lesson_page(visit, course, lesson)
        exists = shelf(visit.game, visit.site.content).find(visit.game, wanted) is not None
        visit.problems.append(Reason("learn-no-lesson", lesson=shown(wanted), exists=exists))
    visit.title = say("learn-title", game=Reason(f"game-{visit.game.id}"))
    up_next, is_new = course.up_next(), first_deal_offer(visit, visit.game) is not None
    parts: dict[str, list[_Stop]] = defaultdict(list)
    if visit.game.has_first_deal:
        parts["path"].append(_first_deal(visit, is_new))
    for lesson in course.lessons:
        part = _OWN_RULES if _is_chosen(lesson, course.rules) else lesson.part
        parts[part].append(_lesson(visit, course, lesson, lesson is up_next and not is_new))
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
    folds = (_part(visit, part, stops) for part, stops in parts.items())
    stars = ui.paragraph(say("learn-stars-about"), cls="soft fine") if course.begun else None
    habits = habits if visit.game.habits else None
    return ui.stack(head, *folds, habits, stars, cls="course")


def _is_chosen(lesson: Lesson, rules: Rules) -> bool:
    """Whether it teaches a variant or a house rule that the learner plays."""
    if lesson.part != "house-rules":
        return False
    taught = (lesson.own_rules, *(step.puzzle.rules for step in lesson.steps if step.puzzle))
    changes = (one.changes().items() for one in taught if one)
    return any(changed and changed <= rules.changes().items() for changed in changes)


def _first_deal(visit: Visit, is_next: bool) -> _Stop:
    say, game = visit.say, visit.game
    title = say("first-title", game=Reason(f"game-{game.id}"))
    share = float(has_finished(visit.me, game))
    return _Stop(
        visit.link("first-deal"), title, say("first-about"), ui.icon("play"), share, is_next
    )


def _lesson(visit: Visit, course: CourseProgress, lesson: Lesson, is_next: bool) -> _Stop:
    words = lesson.text(None, visit.say, course.rules)
    about, number = "".join(texts(words.prose)), visit.say.fact(course.lessons.index(lesson) + 1)
    share, stars = course.share_done(lesson), course.stars(lesson)
    return _Stop(course.link(lesson), words.title, about, number, share, is_next, stars)


def _part(visit: Visit, part: str, stops: list[_Stop]) -> ui.Node:
    """Only what is next on the learner's path lies open."""
    say, done = visit.say, sum(stop.share_done == 1 for stop in stops)
    count = say("practice-place", place=done, count=len(stops))
    title = ui.heading(say("learn-part", part=part), 2)
    is_due = part in (_OWN_RULES, "teacher") and done < len(stops)
    return ui.el(
        "details",
        ui.el("summary", title, ui.el("small", count)),
        ui.el("ol", *(ui.el("li", _tile(visit, stop)) for stop in stops), cls="path"),
        cls="path-part",
        open=is_due or any(stop.is_next for stop in stops),
        key=part,
    )


def _tile(visit: Visit, stop: _Stop) -> ui.Node:
    say, share, stars = visit.say, stop.share_done, stop.stars
    badge = ui.el(
        "span",
        ui.icon("right") if share == 1 else stop.sign,
        cls=ui.classes("badge", done=share == 1, next=stop.is_next),
        style=f"--done:{round(100 * share)}%",
        role="img",
        aria_label=say("learn-share-done", share=round(100 * share)),
    )
    end = ui.el("span", say("learn-up-next", begun=share > 0), cls="tag") if stop.is_next else None
    if stars:
        marks = (ui.el("span", ui.icon("star"), cls=ui.classes(earned=n < stars)) for n in range(3))
        end = ui.el(
            "span", *marks, cls="stars", role="img", aria_label=say("learn-stars", count=stars)
        )
    return ui.tile(stop.address, stop.title, stop.about, badge, end)
