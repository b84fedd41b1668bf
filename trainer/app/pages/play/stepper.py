"""Arrows that step through a series of tables."""

from collections.abc import Callable
from functools import partial

from trainer.app import ui
from trainer.app.runtime.visit import Visit


def stepper(
    visit: Visit,
    name: str,
    at: int,
    count: int,
    go: Callable[[int], object],
    first: ui.Node,
    last: ui.Node = None,
) -> ui.Node:
    """`go` is given the place to show, which may be one past either end."""
    say = visit.say
    keys = ("ArrowRight", "ArrowLeft") if say.direction == "rtl" else ("ArrowLeft", "ArrowRight")
    back, on = (
        step_button(
            visit,
            ui.icon(way),
            f"{name} {way}",
            partial(go, to),
            aria_label=say(f"play-review-{way}"),
            data_key=key,
        )
        for way, to, key in zip(("back", "on"), (at - 1, at + 1), keys, strict=True)
    )
    place = ui.el("span", say("learn-step-count", step=at + 1, steps=count), cls="soft")
    return ui.row(first, back, place, on, last, cls="stepper")


def step_button(
    visit: Visit, label: ui.Node, name: str, handler: Callable[[], object], **attributes: str
) -> ui.Node:
    """Its action has the same name at every step, so that quick presses all count."""
    action = visit.on(name, handler)
    return ui.button(label, action, "quiet", key=name, data_repeat=True, **attributes)
