"""Gets the coaches ready in the background, so that compiling holds up no page."""

import gc
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.coaching.queue import COACH_QUEUE
from trainer.core.game import Game
from trainer.games import GAMES
from trainer.matches.guided import find_ahead

_HEAD_START = 4  # seconds that the first page has to itself, unless it needs a coach
_HALFWAY = 20  # seconds until the bar is half full, since numba reports no progress
_warming_since: dict[str, float] = {}  # by game, while its coach is not ready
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
    """Blocks until the coach is ready. Using it sooner would compile it in this process too."""
    while game.id in _warming_since:
        _wanted.set()
        time.sleep(0.05)


@contextmanager
def warming() -> Iterator[None]:
    """Compiles and loads the coaches in a thread, which is stopped when the block ends."""
    stopping = threading.Event()
    thread = threading.Thread(target=_warm, args=[stopping], daemon=True)
    _wanted.clear()
    _warming_since.update(dict.fromkeys(GAMES, time.monotonic()))
    COACH_QUEUE.pause()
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
        if not stopping.is_set() and _compile(stopping):
            COACH_QUEUE.pause(False)
            for game in GAMES.values():
                game.warm_up()
                _warming_since.pop(game.id, None)
                find_ahead(game, game.rules.read())
            gc.freeze()  # what is loaded by now is never freed, so collections can skip it
    finally:
        _warming_since.clear()  # after a failure, no page should wait for ever
        COACH_QUEUE.pause(False)


def _compile(stopping: threading.Event) -> bool:
    """Compiling holds the interpreter's lock, so another process fills numba's cache first."""
    from trainer.coaching.compiling import is_compiled  # numba is slow to import

    if all(is_compiled(game.folder) for game in GAMES.values() if game.has_coach):
        return not stopping.is_set()
    with _start_compiler() as compiler:
        while compiler.poll() is None:
            if stopping.wait(0.1):
                compiler.kill()
    return not stopping.is_set()


def _start_compiler() -> "subprocess.Popen[bytes]":
    """In a process group of its own, since Ctrl+C would make it print a traceback."""
    # It must import this very package, which `streamlit run` may have found beside its script.
    command = [sys.executable, "-P", "-m", "trainer.games"]
    paths = (str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH"))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    if sys.platform == "win32":
        own_group = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, env=environment, creationflags=own_group)
    return subprocess.Popen(command, env=environment, start_new_session=True)
