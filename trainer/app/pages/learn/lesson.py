"""One lesson, a step at a time, and its closing page."""

from trainer.app import ui
from trainer.app.pages.learn.course_progress import END, CourseProgress
from trainer.app.pages.teach.set_contents import lesson_assignment
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.app.ui.exercise import Exercise
from trainer.app.ui.own_rules import own_rules_tag
from trainer.core.question import Verdict
from trainer.core.scene import Taps
from trainer.course.lessons.lesson import Lesson, Step
from trainer.progress.models.records import fingerprint


def lesson_page(visit: Visit, course: CourseProgress, lesson: Lesson) -> ui.Node:
    steps, wanted = lesson.steps_for(course.rules), visit.query.get("step", "")
    ids = [step.id for step in steps]
    visit.title = course.title(lesson)
    if wanted in ids:
        return _step_page(visit, course, lesson, steps, ids.index(wanted))
    if wanted == END:
        return _closing_page(visit, course, lesson, steps)
    # A step that these rules leave out gives way to the nearest one that they allow.
    written = [step.id for step in lesson.steps]
    at = written.index(wanted) if wanted in written else None
    near = None if at is None else min(ids, key=lambda other: abs(written.index(other) - at - 0.1))
    visit.go(course.link(lesson, near or course.resume_at(lesson)), replace=True)
    return None


def _step_page(
    visit: Visit, course: CourseProgress, lesson: Lesson, steps: tuple[Step, ...], at: int
) -> ui.Node:
    say, step, record = visit.say, steps[at], course.record_name(lesson)
    place = visit.me.state.place()
    if not place or (place.game, place.lesson, place.step) != (lesson.game.id, lesson.id, step.id):
        visit.me.set_place(lesson.game.id, lesson.id, step.id)
    following = course.link(lesson, steps[at + 1].id if at + 1 < len(steps) else END)
    words = lesson.text(step, say, course.rules)
    question = step.question(lesson.rules(course.rules))
    own = step.puzzle.rules if step.puzzle else None
    above = ui.stack(
        ui.heading(words.title or visit.title, cls="step-title"),
        ui.prose(words.prose),
        picture(*step.pictures, small=question is not None),
        own_rules_tag(visit, own or lesson.own_rules),
        cls="tight",
    )

    def finish(right: bool) -> None:
        visit.me.finish_step(record, step.id, right)

    if question is None:

        def read_on() -> None:
            finish(True)
            visit.go(following)

        onward = ui.button(say("learn-next"), visit.on(f"read {step.id}", read_on), "primary")
        body = ui.stack(above, ui.row(onward, cls="fill"), cls="narrow")
    else:

        def answered(taps: Taps, verdict: Verdict, clean: bool) -> None:
            # A test counts the first answer; elsewhere a step is done once it is solved.
            if verdict.correct or lesson.part == "test":
                finish(verdict.correct and clean)

        key = "lesson " + fingerprint(f"{record} {step.id} {question!r}")
        exercise = Exercise(visit, lesson.game, question, key, "lesson", answered=answered)
        exercise.gave_up, exercise.hints = lambda: finish(False), lesson.part != "test"
        exercise.assignment = lesson_assignment(visit, lesson, step)
        body = exercise.draw(
            above, lambda: ui.link(say("learn-next"), following, "primary", focus=key)
        )
    return ui.stack(_trail(visit, course, lesson, steps, at, following), body, cls="tight")


def _trail(
    visit: Visit,
    course: CourseProgress,
    lesson: Lesson,
    steps: tuple[Step, ...],
    at: int,
    following: str,
) -> ui.Node:
    say, done = visit.say, course.results(lesson)
    back = course.link(lesson, steps[at - 1].id) if at else visit.link("learn")
    marks = (
        ui.el("i", cls="now" if n == at else "done" if step.id in done else "")
        for n, step in enumerate(steps)
    )
    count = say("learn-step-count", step=at + 1, steps=len(steps))
    words = ui.el("span", ui.el("span", visit.title), ui.el("span", count), cls="trail-words")
    return ui.el(
        "div",
        ui.link(ui.icon("back"), back, "quiet", aria_label=say("learn-back")),
        ui.el("div", words, ui.el("span", *marks, cls="marks", aria_hidden="true")),
        ui.link(ui.icon("on"), following, "quiet", aria_label=say("learn-skip")),
        cls="trail",
    )


def _closing_page(
    visit: Visit, course: CourseProgress, lesson: Lesson, steps: tuple[Step, ...]
) -> ui.Node:
    say, results, left = visit.say, course.results(lesson), course.left(lesson)
    asked = [step for step in steps if step.puzzle]
    right = sum(results.get(step.id, False) for step in asked)
    missed = (course.find(step.taught_in) for step in asked if not results.get(step.id))
    again = [
        ui.tile(course.link(m), course.title(m), lead=ui.icon("learn"))
        for m in dict.fromkeys(missed)
        if m
    ]
    buttons = []
    if left:
        unfinished = course.link(lesson, left[0].id)
        buttons.append(ui.link(say("learn-finish-steps", count=len(left)), unfinished, "plain"))
    if visit.membership:
        buttons.append(ui.link(say("class-back"), visit.link("class"), "plain"))
    if lesson.part == "path":
        buttons.append(
            ui.link(say("learn-first-deal"), visit.link("play", first="deal"), "primary")
        )
    following = course.lessons[course.lessons.index(lesson) + 1 :][:1]
    for other in following:
        look: ui.Look = "plain" if lesson.part == "path" else "primary"
        buttons.append(
            ui.link(say("learn-next-lesson", lesson=course.title(other)), course.link(other), look)
        )
    buttons.append(
        ui.link(say("learn-practise"), visit.link("puzzles"), "plain" if following else "primary")
    )
    return ui.stack(
        ui.el(
            "div",
            ui.el("div", picture(lesson.game.emblem), cls="emblem", aria_hidden="true"),
            ui.heading(say("learn-done", finished=not left, part=lesson.part)),
            ui.paragraph(say("learn-score", lesson=visit.title, right=right, asked=len(asked))),
            cls="cheer",
        ),
        ui.stack(ui.heading(say("learn-look-again"), 2), *again) if again else None,
        *buttons,
        ui.link(say("learn-all-lessons"), visit.link("learn"), "quiet"),
        cls="narrow",
    )
