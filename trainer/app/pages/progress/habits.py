"""The habit that costs a learner most, and how the ones they have drilled are holding."""

from contextlib import suppress

from trainer.app import ui
from trainer.app.pages.learn.offers import Offer
from trainer.app.pages.puzzles.next_practice import drill_link, needs_check_up
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.core.reason import BadInput, Reason
from trainer.core.scene import Scene, Taps
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.progress.habits.diagnosis import Diagnosis, Standing, slip_of
from trainer.progress.habits.drill import is_held
from trainer.progress.habits.record import Example, Tally
from trainer.progress.taps import taps_from_text


def diagnosis_panel(visit: Visit, diagnosis: Diagnosis, onward: Offer) -> ui.Node:
    """`onward` is the next thing to do, as Home names it."""
    unsure = needs_check_up(visit, visit.game, diagnosis)
    say, named = visit.say, diagnosis.named(unsure)
    primary, other = ui.link(*onward, "primary"), None
    if not diagnosis.standings:
        return primary
    if leaks := diagnosis.leaks:
        state, named = "leak", named[1:]
        told = _told_leak(visit, leaks[0])
        other = Offer(say("drill-it"), drill_link(visit, visit.game, leaks[0].habit.id))
    elif unsure:
        state = "mended" if any(is_held(one.record) for one in diagnosis.standings) else "unsure"
        told = [ui.paragraph(say(f"diagnosis-{state}"))]
        other = Offer(say("diagnosis-check-up"), visit.link("puzzles", mode="check-up"))
    else:
        state, told = "clear", [ui.paragraph(say("diagnosis-clear"))]
    examples = leaks[0].record.examples if leaks else []
    words = ui.stack(
        ui.heading(say("diagnosis-title", state=state), 2),
        *told,
        primary,
        ui.link(*other, "plain") if other and other.address != onward.address else None,
    )
    shown = ui.grid(*(_example(visit, one, n) for n, one in enumerate(examples)))
    opening = ui.el("div", words, shown, cls="diagnosis") if examples else words
    return ui.panel(opening, *_others(visit, named, diagnosis))


def _told_leak(visit: Visit, leak: Standing) -> list[ui.Node]:
    say = visit.say
    counts = {"broken": len(leak.costs), "chances": len(leak.record.lately)}
    cost = say("diagnosis-cost", points=_about(leak.cost_each_time), **counts)
    return [
        ui.paragraph(ui.el("strong", say.fact(slip_of(leak.habit, leak.record))), " ", cost),
        ui.paragraph(say.fact(leak.habit.text), cls="habit-to-keep"),
    ]


def _about(points: float) -> float:
    """A message can choose a plural only for an int."""
    return round(points) if points >= 0.95 else max(0.1, round(points, 1))


def _others(visit: Visit, named: list[Standing], diagnosis: Diagnosis) -> list[ui.Node]:
    """A habit that may just have slipped is told as one to keep, and not as a fault."""
    say, leaks = visit.say, diagnosis.leaks
    tiles = [
        ui.tile(
            drill_link(visit, visit.game, one.habit.id),
            say.fact(slip_of(one.habit, one.record) if one in leaks else one.habit.text),
            say("diagnosis-broken", broken=len(one.costs), sure=one in leaks)
            if one.costs
            else say("diagnosis-untested"),
            end=ui.icon("on"),
        )
        for one in named
    ]
    return [ui.heading(say("diagnosis-watch"), 3), *tiles] if tiles else []


def _example(visit: Visit, example: Example, number: int) -> ui.Node:
    say, taps = visit.say, taps_from_text(example.taps)
    with suppress(BadInput):  # an imported file can hold anything
        puzzle = Puzzle.read(example.puzzle)
        scene = puzzle.question().scene()
        if taps and puzzle.game is visit.game and (move := _told_move(scene, taps)):
            why = visit.link("ask", p=puzzle_to_link(puzzle))
            cards = Taps(taps.cards, groups=taps.groups)  # the caption tells a choice
            return ui.el(
                "figure",
                card_table(say, scene, f"example {number}", shown=cards, prompt=False),
                ui.el(
                    "figcaption",
                    ui.el("span", say.fact(move)),
                    ui.link(say("diagnosis-ask"), why, "quiet"),
                ),
                cls="preview own-position",
            )
    return None


def _told_move(scene: Scene, taps: Taps) -> Reason | None:
    if taps.cards:
        return Reason("diagnosis-played", card=taps.cards[0])
    chosen = (choice.label for choice in scene.choices if choice.id == taps.choice)
    return next((Reason("diagnosis-chose", choice=label) for label in chosen), None)


def drilled_panel(visit: Visit, diagnosis: Diagnosis) -> ui.Node:
    say, tables = visit.say, []

    def share(tally: Tally) -> str:
        if not tally.chances:
            return say("drilled-no-chance")
        return say("practice-place", place=tally.kept, count=tally.chances)

    columns = [say("drilled-column", column=name) for name in ("kept", "before", "after")]
    for one in diagnosis.standings:
        if one.record.trained_in and (before := one.record.before):
            after = one.record.tallies
            rows = (
                (say("drilled-in", deals=False), share(before.puzzles), share(after.puzzles)),
                (say("drilled-in", deals=True), share(before.deals), share(after.deals)),
            )
            tables.append(ui.table(columns, rows, say.fact(one.habit.text)))
    heading = ui.heading(say("drilled-title"), 2)
    return ui.panel(heading, *tables, cls="drilled") if tables else None
