"""One lesson, a step at a time. A step that was missed comes back with new cards."""

from contextlib import suppress

from trainer.app import ui
from trainer.app.pages.learn.closing import closing_page
from trainer.app.pages.learn.course_progress import END, CourseProgress
from trainer.app.pages.learn.testing_out import TEST_OUT
from trainer.app.pages.teach.set_contents import lesson_assignments
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.card_table import picture
from trainer.app.ui.exercise import AnswerStatus, Exercise
from trainer.app.ui.own_rules import own_rules_tag
from trainer.app.ui.terms import prose_with_terms
from trainer.core.fields import read_number
from trainer.core.game import AnyQuestion
from trainer.core.reason import Refusal
from trainer.core.rules import Rules
from trainer.course.check import awaits_proof, objection
from trainer.course.lessons.lesson import Lesson, Step
from trainer.course.selection.similar import similar
from trainer.progress.lessons import Retry
from trainer.progress.positions import PositionRecord
from trainer.progress.progress import ExerciseState
from trainer.storage.database import Unavailable
from trainer.storage.keys import fingerprint


def lesson_page(visit: Visit, course: CourseProgress, lesson: Lesson) -> ui.Node:
    steps, wanted = lesson.steps_for(course.rules), visit.query.get("step", "")
    ids = [step.id for step in steps]
    visit.title = course.title(lesson)
    if wanted in ids:
        step = steps[ids.index(wanted)]
        question = step.question(lesson.rules(course.rules))
        if question and "again" in visit.query and lesson.part != "test":
            return _retry_page(visit, course, lesson, step, question)
        return _step_page(visit, course, lesson, step, question)
    if wanted == END:
        return closing_page(visit, course, lesson)
    # A step that these rules leave out gives way to the nearest one that they allow.
    written = [step.id for step in lesson.steps]
    at = written.index(wanted) if wanted in written else None
    near = None if at is None else min(ids, key=lambda other: abs(written.index(other) - at - 0.1))
    if not course.left(lesson):
        if lesson.part == "test":
            near = END
        else:
            _clear_tables(visit, lesson)  # it is being taken again
    visit.go(course.link(lesson, near or course.resume_at(lesson)), replace=True)
    return None


def _clear_tables(visit: Visit, lesson: Lesson) -> None:
    exercises = visit.progress.exercises
    if tables := [key for key in exercises if key.startswith(_place(lesson))]:
        with suppress(Unavailable), visit.me.writing():
            for key in tables:
                del exercises[key]


def _place(lesson: Lesson) -> str:
    return f"lesson {fingerprint(lesson.record_name)}"


def _step_page(
    visit: Visit, course: CourseProgress, lesson: Lesson, step: Step, question: AnyQuestion | None
) -> ui.Node:
    say, me, steps = visit.say, visit.me, lesson.steps_for(course.rules)
    at, place = steps.index(step), visit.lessons.place()
    here = (lesson.game.id, lesson.id, step.id)
    if lesson.id != TEST_OUT and (not place or (place.game, place.lesson, place.step) != here):
        with suppress(Refusal):  # the step can be read all the same
            visit.lessons.set_place(*here)
    retake, is_test = visit.lessons.of(lesson.record_name).retakes, lesson.part == "test"
    coming = [one for one in steps[at + 1 :] if not is_test or one in course.left(lesson)]
    following = course.link(lesson, coming[0].id if coming else END)
    table = f"{_place(lesson)} {fingerprint(f'{step.id} {retake}')}"
    new_cards = bool(is_test and question and (retake or _met(visit, lesson, question, table)))
    unproved = awaits_proof(lesson, course.rules)
    left_out = visit.remember("steps left out", set[tuple[str, str, Rules]])

    def read_on() -> None:
        visit.go(following)  # first, so that reading goes on while this waits to be stored
        with me.writing():
            course.finish_step(lesson, step, True)

    def settle(outcome: AnswerStatus) -> None:
        # A test counts the first answer; elsewhere a step is done once it is solved.
        if is_test:
            course.finish_step(lesson, step, outcome.clean)
        elif outcome.solved or outcome.given_up:
            course.finish_step(lesson, step, outcome.right_first)

    if question is None:
        onward = ui.button(say("learn-next"), visit.on(f"read {step.id}", read_on), "primary")
        body = ui.stack(
            _words(visit, course, lesson, step), ui.row(onward, cls="fill"), cls="narrow"
        )
    elif not ((new_cards or unproved) and (body := _wait_for_coach(visit, question))):
        instead = None
        if new_cards:
            question, instead = _new_cards(visit, lesson, step, question, retake), ""
        elif unproved and objection(lesson, step, lesson.rules(course.rules)):
            # Its point does not hold under this mix of house rules.
            left_out.add((lesson.id, step.id, course.rules))
            with suppress(Refusal), me.writing():
                course.finish_step(lesson, step, True)
            visit.go(following, replace=True)
            return None
        above = _words(visit, course, lesson, step, instead)
        exercise = Exercise(visit, lesson.game, question, table, "lesson", hints=not is_test)
        exercise.settle = settle
        exercise.assignments = lambda: lesson_assignments(visit, lesson, step)
        body = exercise.draw(
            above, lambda: ui.link(say("learn-next"), following, "primary", focus=exercise.key)
        )
    shown = [one for one in steps if (lesson.id, one.id, course.rules) not in left_out]
    visit.bar = _bar(visit, course, lesson, shown, shown.index(step), following)
    return body


def _met(visit: Visit, lesson: Lesson, question: AnyQuestion, table: str) -> bool:
    """Whether the learner has answered this position, or had help with it, on another table."""
    written = Exercise(visit, lesson.game, question, table)
    return written.state == ExerciseState() and written.record != PositionRecord()


def _retry_page(
    visit: Visit, course: CourseProgress, lesson: Lesson, step: Step, missed: AnyQuestion
) -> ui.Node:
    say, retry = visit.say, course.retry(lesson, step)
    number = max(1, min(retry.round + 1, read_number(visit.query["again"])))
    if waiting := _wait_for_coach(visit, missed):
        return ui.stack(ui.heading(visit.title), waiting, cls="narrow")

    def settle(outcome: AnswerStatus) -> None:
        if number > retry.round and not retry.done:
            visit.lessons.set_retry(
                lesson.record_name, step.id, Retry(round=number, done=outcome.clean)
            )

    # The others come first, so that a step that is missed again has a rest.
    left, order = course.to_retry(lesson), lesson.steps_for(course.rules)
    coming = [one for one in left if order.index(one) > order.index(step)] or left
    following = course.retry_link(lesson, coming[0]) if coming else course.link(lesson, END)
    question = _new_cards(visit, lesson, step, missed, number)
    table = f"{_place(lesson)} {fingerprint(f'{step.id} again {number}')}"
    exercise = Exercise(visit, lesson.game, question, table, "lesson", settle=settle)
    tools = (
        ui.tool("back", say("learn-reread"), href=course.link(lesson, step.id)),
        ui.tool("on", say("learn-skip"), href=course.link(lesson, END)),
    )
    to_go = say("learn-to-retry", count=len(left))
    visit.bar = SlimBar(visit.title, visit.link("learn"), to_go, tools=tools)
    return exercise.draw(
        _words(visit, course, lesson, step, instead=say("learn-new-cards")),
        lambda: ui.link(say("learn-next"), following, "primary", focus=exercise.key),
    )


def _wait_for_coach(visit: Visit, question: AnyQuestion) -> ui.Node:
    return warmup.waiting(visit, visit.game) if question.slow else None


def _new_cards(
    visit: Visit, lesson: Lesson, step: Step, question: AnyQuestion, number: int
) -> AnyQuestion:
    return similar(lesson.game, question, f"{visit.me.id} {lesson.id} {step.id} {number}")


def _words(
    visit: Visit, course: CourseProgress, lesson: Lesson, step: Step, instead: str | None = None
) -> ui.Node:
    """`instead` replaces the step's text, where that is not about the cards on the table."""
    title, own = visit.title, lesson.other_rules(step, course.rules)
    text: list[ui.Node] = [ui.paragraph(instead, cls="soft")] if instead else []
    if instead is None:
        words = lesson.text(step, visit.say, course.rules)
        pictures = picture(*step.pictures, small=step.puzzle is not None)
        title, text = words.title or title, [prose_with_terms(visit, words.prose), pictures]
    return ui.stack(
        ui.heading(title, cls="step-title"),
        *text,
        own_rules_tag(visit, own if own and (own.changes() or course.rules.changes()) else None),
        cls="tight",
    )


def _bar(
    visit: Visit,
    course: CourseProgress,
    lesson: Lesson,
    steps: list[Step],
    at: int,
    following: str,
) -> SlimBar:
    say, done = visit.say, course.results(lesson)
    back = ui.tool("back", say("learn-back"), href=course.link(lesson, steps[at - 1].id))
    return SlimBar(
        visit.title,
        visit.link("learn"),
        say("learn-step-count", step=at + 1, steps=len(steps)),
        done=[step.id in done for step in steps],
        at=at,
        tools=(back if at else None, ui.tool("on", say("learn-skip"), href=following)),
    )
