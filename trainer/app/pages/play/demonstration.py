"""The coach's "Show me": one typical deal, played out after a poor move and after a better one."""

from collections.abc import Callable

from trainer.app import ui
from trainer.app.pages.play.stepper import stepper
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.app.ui.stepper import branch_switch
from trainer.core.scene import Scene
from trainer.matches.names import Named


def demonstration(
    visit: Visit, scenes: tuple[Scene, ...], at: int, show: Callable[[int | None], object]
) -> ui.Node:
    """`show` is given the place of the next Scene, or None to leave."""
    say, scene = visit.say, scenes[at]
    visit.announcement = say.fact(scene.prompt)

    def go(to: int) -> None:
        show(min(max(to, 0), len(scenes) - 1))  # one press too many must not close it

    leave = visit.on("demonstration done", lambda: show(None))
    done = ui.button(say("play-demonstration-done"), leave, "quiet", key="done")
    about = ui.paragraph(say("play-demonstration-about"), cls="soft")
    table = card_table(
        say,
        say.with_places(scene) if isinstance(say, Named) else scene,
        f"demonstration {at}",
        lit=scene.prompt.cards,
        beside=about,
        ways=(
            branch_switch(visit, "demonstration", scenes, at, go),
            stepper(visit, "demonstration", at, len(scenes), go, done),
        ),
    )
    return ui.el("div", table, cls="playing")
