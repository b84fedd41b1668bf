"""Shows Scenes one after another: what follows a poor answer, or the moves of a drill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.core.scene import Scene, deciding_moments
from trainer.matches.names import with_bots_seated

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
    scene, last = with_bots_seated(visit.game, scenes[at]), at == len(scenes) - 1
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
    ways = [
        other,
        ui.button(label, on, "primary", focus=f"{key} {last}", key="on", data_repeat=not last),
        ui.every(_SECONDS_A_MOVE, on) if place.running and not last else None,
    ]
    if scene.branch:  # it opens in the middle, so the way out is always on offer
        go = partial(setattr, place, "at")
        out = ui.button(end_label, visit.on(f"end {key}", leave), "primary", focus=key, key="end")
        ways = [branch_switch(visit, key, scenes, at, go, arrows=True), out]
    # With every hand open there is room only for the line that tells the move.
    is_open = scene.branch or any(seat.cards for seat in scene.seats)
    above = None if is_open else above
    return card_table(say, scene, f"{key} line", lit=scene.prompt.cards, above=above, ways=ways)


def branch_switch(
    visit: Visit,
    key: str,
    scenes: Sequence[Scene],
    at: int,
    go: Callable[[int], object],
    arrows: bool = False,
) -> ui.Node:
    """Says whose move is being played out, and jumps to the deciding moment after the other."""
    if (branch := scenes[at].branch) is None:
        return None
    other = next(place for place in deciding_moments(scenes) if scenes[place].branch != branch)
    label = visit.say("coach-other-branch", best=other > at)
    switch = ui.button(label, visit.on(f"branch {key} {other}", partial(go, other)), key="branch")

    def arrow(way: str, to: int) -> ui.Node:
        action = visit.on(f"{way} {key}", partial(go, min(max(to, 0), len(scenes) - 1)))
        name = visit.say(f"exercise-line-{way}")
        return ui.button(ui.icon(way), action, key=way, aria_label=name, data_repeat=True)

    buttons = (arrow("back", at - 1), switch, arrow("on", at + 1)) if arrows else (switch,)
    told = ui.paragraph(visit.say.fact(branch), cls="branch")
    return ui.stack(told, ui.row(*buttons, cls="fill branch-switch"), cls="tight")
