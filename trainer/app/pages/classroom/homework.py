"""A learner's way through an assigned set."""

from collections.abc import Mapping

from trainer.app import ui
from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.teach.set_contents import Contents, own_score
from trainer.app.pages.teach.widgets import told_result
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui.exercise import Exercise
from trainer.app.ui.own_rules import own_rules_tag
from trainer.classroom.results import Assignment, Result
from trainer.course.lessons.lesson import Lesson


def set_panel(visit: Visit, contents: Contents, answers: Mapping[Assignment, Result]) -> ui.Node:
    say, score = visit.say, own_score(visit, contents, answers)
    lessons = filter(contents.counted_steps, contents.steps)
    tiles = [_lesson_tile(visit, contents, lesson, answers) for lesson in lessons]
    if keys := list(contents.questions):
        left = [key for key in keys if Assignment(contents.id, key) not in answers]
        href = visit.link("class", contents.game, set=contents.id, item=(left or keys)[0])
        done = say("class-done", done=len(keys) - len(left), total=len(keys))
        tiles.append(ui.tile(href, say("teach-puzzles"), done, ui.icon("puzzles"), _end(not left)))
    for place, (item, result) in enumerate(
        zip(contents.playable.values(), score.deals, strict=True)
    ):
        href = visit.link("class", item.deal.game, set=contents.id, item=item.key)
        about = say.fact(told_result(result)) if result else say("class-deal-to-play")
        title = ui.users_text(item.title(say, place))
        tiles.append(ui.tile(href, title, about, ui.icon("play"), _end(bool(result))))
    finished = ui.el("span", say("teach-all-done"), cls="tag") if score.finished else None
    head = ui.row(ui.el("h2", ui.users_text(contents.name)), finished, cls="apart")
    return ui.el("section", head, *tiles, cls="stack teach-section", key=contents.id)


def _lesson_tile(
    visit: Visit, contents: Contents, lesson: Lesson, answers: Mapping[Assignment, Result]
) -> ui.Node:
    """Counts as the teacher's Results do, so work done on another phone shows too."""
    course, counted = CourseProgress(visit, lesson.game), contents.counted_steps(lesson)
    done = [step for step, _ in contents.steps_done(lesson, answers, visit.lessons.all_steps())]
    left, href = [step for step in counted if step not in done], course.link(lesson)
    if left and left[0] is not counted[0]:
        # Any pages to read before the first question that is left come with it.
        steps, last_done = contents.steps[lesson], counted[counted.index(left[0]) - 1]
        href = course.link(lesson, steps[steps.index(last_done) + 1].id)
    about = visit.say("class-done", done=len(done), total=len(counted))
    return ui.tile(href, course.title(lesson), about, ui.icon("learn"), _end(not left))


def _end(finished: bool) -> ui.Node:
    return ui.icon("right" if finished else "on")


def puzzle_page(visit: Visit, contents: Contents, wanted: str) -> ui.Node:
    say, keys = visit.say, list(contents.questions)
    question, place = contents.questions[wanted], keys.index(wanted)
    puzzle = next(item.puzzle for item in contents.items if item.key == wanted)
    visit.say = say.of(puzzle.game)
    home = visit.link("class", view="sets")
    following = visit.here(item=keys[place + 1]) if place + 1 < len(keys) else home
    exercise = Exercise(visit, puzzle.game, question, f"class {contents.id}", "class")
    assignment, key = Assignment(contents.id, wanted), exercise.key
    exercise.assignments = lambda: [assignment]

    if exercise.state.clean is not None and not visit.me.problem:
        answers = visit.member.answers()
        if assignment not in answers:  # they left the class, and came back
            exercise.clear()

    def move_on() -> None:
        exercise.clear()  # so that it can be done again
        visit.go(following)

    def onward() -> ui.Node:
        label = say("class-back" if following == home else "learn-next")
        return ui.button(label, visit.on(f"next {key}", move_on), "primary", focus=key)

    visit.title = puzzle.title or say("teach-puzzle", number=place + 1)
    above = ui.stack(
        ui.el("h1", ui.users_text(visit.title), cls="step-title"),
        puzzle.note and ui.el("p", puzzle.note, dir="auto", cls="teachers-note"),
        own_rules_tag(visit, puzzle.rules),
        cls="tight",
    )
    count = say("learn-step-count", step=place + 1, steps=len(keys))
    skip = ui.tool("on", say("class-skip"), href=following)
    visit.bar = SlimBar(contents.name, home, count, tools=[skip])
    return exercise.draw(above, onward)
