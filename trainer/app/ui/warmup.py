"""What a page shows while its coach warms up."""

import time

from trainer.app import ui
from trainer.app.runtime import readiness
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game

_HALFWAY = 6  # seconds until the bar is half full, since numba reports no progress


def waiting(visit: Visit, game: Game) -> ui.Node:
    """A progress bar that keeps itself up to date; None once the coach can be asked."""
    if (since := readiness.warming_since.get(game.id)) is None:
        return None
    readiness.wanted.add(game.id)
    visit.awaits_coach = game
    waited, say = time.monotonic() - since, visit.say
    done = waited / (waited + _HALFWAY)
    return ui.stack(
        ui.notice(say("play-waiting")),
        ui.row(ui.meter(done, say("percent", share=round(100 * done))), cls="warming"),
        ui.every(0.5, visit.on("look-again", lambda: None)),
        key="warming",
    )


def waiting_page(visit: Visit) -> ui.Node:
    """For a page that can show nothing without the coach."""
    bar = waiting(visit, visit.game)
    return bar and ui.stack(ui.heading(visit.title), bar, cls="narrow")
