"""The page before and after a habit's drill."""

from trainer.app import ui
from trainer.app.pages.puzzles.modes import PuzzleSource
from trainer.app.pages.puzzles.next_practice import practice_button
from trainer.app.runtime.visit import Visit
from trainer.app.ui.verdict import lesson_on
from trainer.core.coach import HabitText
from trainer.progress.habits import drill
from trainer.progress.habits.diagnosis import is_leak, slip_of
from trainer.progress.habits.record import DRILL_SIZE, HabitRecord
from trainer.progress.habits.store import HabitStore
from trainer.storage.clock import now


def drill_page(visit: Visit, habit: HabitText) -> ui.Node:
    say, store = visit.say, HabitStore(visit.me, visit.game.id)
    record, positions = store.record(habit.id), PuzzleSource(visit, None).drill_positions()

    def begin() -> None:
        with store.changing(habit.id) as changed:
            drill.begin(changed)

    start = visit.on(f"begin drill {habit.id} {record.drills}", begin)
    lesson = lesson_on(visit, visit.game, [habit.id])
    told: tuple[ui.Node, ...]
    resting = record.review and not record.review.is_due(now())
    if resting and not (record.passed and is_leak(record)):
        result = say("drill-result", right=sum(record.drill), count=DRILL_SIZE)
        told = (ui.heading(result, 2), ui.paragraph(say("drill-outcome", passed=record.passed)))
        ways = (practice_button(visit), ui.button(say("drill-again"), start), lesson)
    else:
        held = drill.is_held(record)
        for wanted in dict.fromkeys(drill.places(habit, HabitRecord(exceptions=held))):
            positions.stock_up(wanted)  # while they read
        told = (ui.paragraph(say("drill-about", count=DRILL_SIZE, exceptions=held)),)
        not_now = ui.link(say("drill-not-now"), visit.link("puzzles", mode="mix"), "quiet")
        ways = (ui.button(say("drill-start"), start, "primary", focus=start), lesson, not_now)
    return ui.stack(
        ui.heading(visit.title),
        ui.paragraph(say.fact(slip_of(habit, record))) if is_leak(record) else None,
        ui.paragraph(say.fact(habit.text), cls="habit-to-keep"),
        *told,
        *ways,
        cls="narrow",
    )


def note_answer(visit: Visit, habit: str, place: int, right: bool) -> None:
    with HabitStore(visit.me, visit.game.id).changing(habit) as record:
        drill.answer(record, place, right, now())
