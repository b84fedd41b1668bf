"""The choices that can be made before a game and changed during it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.advice import Level
from trainer.core.reason import Reasons
from trainer.core.scene import Scene
from trainer.matches.match import COACHING

SPEEDS = {"slow": 1900, "normal": 1100, "fast": 500, "instant": 0}  # milliseconds a frame
# The values of each, and its default. Each is stored as the preference `play-<name>`.
_CHOICES: dict[str, tuple[Sequence[str], str]] = {
    "length": (("deal", "match"), "deal"),
    "level": ([level.value for level in Level], Level.BEGINNER),
    "coach": (COACHING, "warn"),
    "speed": (tuple(SPEEDS), "normal"),
    "counts": (("shown", "hidden"), "shown"),
    "sound": (("off", "on"), "off"),
}


def chosen(visit: Visit, name: str) -> str:
    values, default = _CHOICES[name]
    value = visit.me.settings.preference(f"play-{name}", "")
    return value if value in values else default


def setting(
    visit: Visit, name: str, now: str | None = None, change: Callable[[str], object] | None = None
) -> ui.Node:
    """`now` and `change` are for a choice that the game in progress keeps for itself."""
    say, game = visit.say, visit.game
    if (name == "coach" and not game.has_coach) or (
        name == "counts" and not game.play.running_counts
    ):
        return None

    def choose(value: str) -> None:
        with visit.me.writing():
            visit.me.set_preference(f"play-{name}", value)
            if change:
                change(value)

    options = (
        (
            say(f"play-{name}-is", value=value, game=game.id),
            visit.on(f"set {name} {value}", partial(choose, value)),
            value == (now or chosen(visit, name)),
        )
        for value in _CHOICES[name][0]
    )
    label = say(f"play-{name}")
    return ui.stack(ui.heading(label, 2), ui.chips(label, options), cls="tight")


def hides_counts(visit: Visit) -> bool:
    return chosen(visit, "counts") == "hidden"


def as_set(visit: Visit, scene: Scene) -> Scene:
    """The Scene without the running counts that are hidden, or a score that is not kept."""
    hidden = visit.game.play.running_counts if hides_counts(visit) else ()
    if not visit.keeps_score:
        hidden += tuple(prop.told.id for prop in scene.props if prop.kind == "race")

    def shown(facts: Reasons) -> Reasons:
        return tuple(fact for fact in facts if fact.id not in hidden)

    return replace(scene, facts=shown(scene.facts), aside=shown(scene.aside))
