"""The habits that a class breaks, each with a set that drills it."""

from functools import partial

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.widgets import section
from trainer.app.runtime.readiness import wait_for_coach
from trainer.classroom.habits import ClassHabit
from trainer.core.coach import HabitText
from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.matches.drill_positions import gather_drill
from trainer.progress.habits.diagnosis import MOST_NAMED
from trainer.progress.habits.drill import places
from trainer.progress.habits.record import HabitRecord


def habits_section(context: TeachContext, members: int) -> ui.Node:
    say = context.visit.say
    lines = [
        _line(context, game, habit, total, members)
        for total in context.teacher.habits()
        if (habit := (game := GAMES[total.game]).habit(total.habit))
    ]
    if not lines:
        return None
    rest = ui.el("ul", *lines[MOST_NAMED:], cls="class-habits")
    more = say("teach-more-missed", count=len(lines[MOST_NAMED:]))
    return section(
        say("teach-habits"),
        ui.panel(
            ui.el("ul", *lines[:MOST_NAMED], cls="class-habits"),
            ui.folded(more, rest, key="habits") if lines[MOST_NAMED:] else None,
            ui.paragraph(say("teach-habits-about"), cls="soft fine"),
        ),
    )


def _line(
    context: TeachContext, game: Game, habit: HabitText, total: ClassHabit, members: int
) -> ui.Node:
    visit, say = context.visit, context.visit.say.of(game)
    text = say.fact(habit.text)
    counts = {"broken": total.broken, "chances": total.chances, "learners": len(total.learners)}
    told = say("teach-habit-broken", game=Reason(f"game-{game.id}"), members=members, **counts)
    make = visit.on(f"drill {game.id} {habit.id}", partial(_make_set, context, game, habit))
    label = say("teach-habit-set")
    return ui.el(
        "li",
        ui.el("span", ui.el("strong", text), ui.el("small", told), cls="tile-words"),
        ui.button(label, make, aria_label=f"{label}: {text}"),
    )


def _make_set(context: TeachContext, game: Game, habit: HabitText) -> None:
    wait_for_coach(game)
    seen = {q.shape() for contents in context.sets() for q in contents.questions.values()}
    found = gather_drill(game, context.rules(game), places(habit, HabitRecord()), seen)
    if not found:
        raise Refusal(Reason("teach-none-found"))
    puzzles = (Puzzle.of(game, question) for question in found)
    context.new_set(context.visit.say.of(game).fact(habit.text), puzzles)
