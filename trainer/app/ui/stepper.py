"""Shows Scenes one after another: what follows a poor answer, or the moves of a drill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.core.scene import Scene, deciding_moments

_SECONDS_A_MOVE = 1.4


@dataclass
class _Position:
    at: int | None = None
    running: bool = False


def step_through(
    visit: Visit,
    key: str,
    scenes: Sequence[Scene],
    end_label: str,
    end: Callable[[], object],
    above: ui.Node = None,
    to_remember: bool = False,
) -> ui.Node:
    """Moves that are `to_remember` have no way back, and can run by themselves."""
    say, place = visit.say, visit.remember(f"stepping {key}", _Position)
    at = deciding_moments(scenes)[0] if place.at is None else min(place.at, len(scenes) - 1)
    scene, last = scenes[at], at == len(scenes) - 1
    visit.announcement = say.fact(scene.prompt)

    def leave() -> None:
        visit.forget(f"stepping {key}")
        end()

    def move(by: int) -> None:
        place.at = at + by

    def toggle() -> None:
        place.running = not place.running

    on = visit.on(f"on {key}", lambda: move(1)) if not last else visit.on(f"end {key}", leave)
    label = end_label if last else say("exercise-line-on")
    if not to_remember:
        back = visit.on(f"back {key}", lambda: move(-1) if at else leave())
        other = ui.button(say("exercise-line-back"), back, key="back")
    elif not last:
        run = visit.on(f"run {key} {place.running}", toggle)
        other = ui.button(say("exercise-run", running=place.running), run, key="run")
    else:
        other = None
    buttons = ui.row(
        other,
        ui.button(label, on, "primary", focus=f"{key} {last}", key="on", data_repeat=not last),
        ui.every(_SECONDS_A_MOVE, on) if place.running and not last else None,
        cls="fill",
    )
    beside = buttons
    if scene.branch:  # it opened in the middle, so the way out is always on offer
        out = ui.button(end_label, visit.on(f"end {key}", leave), "primary", focus=key, key="end")
        onward = ui.button(say("exercise-line-on"), on, key="on", data_repeat=True, disabled=last)
        switch = branch_switch(visit, key, scenes, at, partial(setattr, place, "at"), out)
        beside = ui.stack(switch, ui.row(other, onward, cls="fill"), cls="tight")
    table = partial(card_table, say, scene, f"{key} line", lit=scene.prompt.cards, beside=beside)
    if not any(seat.cards for seat in scene.seats):
        return table(above=above)
    # With every hand open there is room only for the line that tells the move.
    told = ui.el("p", ui.el("span", visit.announcement), cls="ticker", reveal=f"{key} {at}")
    return ui.el("div", table(above=told, prompt=False), cls="playing open")


def branch_switch(
    visit: Visit,
    key: str,
    scenes: Sequence[Scene],
    at: int,
    go: Callable[[int], object],
    beside: ui.Node = None,
) -> ui.Node:
    """Says whose move is being played out, and jumps to the deciding moment after the other."""
    if (branch := scenes[at].branch) is None:
        return None
    other = next(place for place in deciding_moments(scenes) if scenes[place].branch != branch)
    label = visit.say("coach-other-branch", best=other > at)
    action = visit.on(f"branch {key} {other}", lambda: go(other))
    return ui.stack(
        ui.paragraph(visit.say.fact(branch), cls="branch"),
        ui.row(ui.button(label, action, key="branch"), beside, cls="fill"),
        cls="tight",
    )
