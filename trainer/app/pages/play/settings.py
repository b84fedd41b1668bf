"""The choices that can be made before a game and changed during it."""

from collections.abc import Callable, Iterable
from functools import partial

from trainer.app import ui
from trainer.app.pages.play.animation import SPEEDS, speed_of
from trainer.app.runtime.visit import Visit


def setting(
    visit: Visit, name: str, values: Iterable[str], now: str, change: Callable[[str], object]
) -> ui.Node:
    say = visit.say
    options = (
        (
            say(f"play-{name}-is", value=value),
            visit.on(f"set {name} {value}", partial(change, value)),
            value == now,
        )
        for value in values
    )
    label = say(f"play-{name}")
    return ui.stack(ui.heading(label, 2), ui.chips(label, options), cls="tight")


def speed_setting(visit: Visit) -> ui.Node:
    change = partial(visit.me.set_preference, "play-speed")
    return setting(visit, "speed", SPEEDS, speed_of(visit), change)
