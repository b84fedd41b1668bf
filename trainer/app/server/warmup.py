"""Gets the coaches ready in the background, so that compiling holds up no page."""

import gc
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.games import GAMES

_HEAD_START = 4  # seconds for the first page, unless it wants a coach
_HALFWAY = 20  # seconds; numba tells nothing of its progress
_warming_since: dict[str, float] = {}  # the games whose coach is still to come
_wanted = threading.Event()


def waiting(visit: Visit, game: Game) -> ui.Node:
    """A progress bar that keeps itself up to date; None once the coach can be asked."""
    if (since := _warming_since.get(game.id)) is None:
        return None
    _wanted.set()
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


def wait_for(game: Game) -> None:
    """Asking sooner would compile the coach here as well, and slow every other page."""
    while game.id in _warming_since:
        _wanted.set()
        time.sleep(0.05)


@contextmanager
def warming() -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_warm, args=[stopping], daemon=True)
    _wanted.clear()
    _warming_since.update(dict.fromkeys(GAMES, time.monotonic()))
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        _wanted.set()
        thread.join(1)
        _warming_since.clear()


def _warm(stopping: threading.Event) -> None:
    _wanted.wait(_HEAD_START)
    try:
        if _compile(stopping):
            for game in GAMES.values():
                game.warm_up()
                _warming_since.pop(game.id, None)
            gc.freeze()  # what is loaded by now stays, so no collection need walk it
    finally:
        _warming_since.clear()  # after a failure, no page should wait for ever


def _compile(stopping: threading.Event) -> bool:
    """Compiling holds the interpreter's lock, so another process fills numba's cache first."""
    command = [sys.executable, "-m", "trainer.games"]
    # Out of reach of Ctrl+C, which would print its traceback; the loop below ends it.
    with subprocess.Popen(command, start_new_session=True) as compiler:
        while compiler.poll() is None:
            if stopping.wait(0.1):
                compiler.kill()
    return not stopping.is_set()
