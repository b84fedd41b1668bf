"""Gets the coaches ready in the background, so that compiling holds up no page."""

import gc
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.core.game import Game
from trainer.games import GAMES

_HEAD_START = 4  # seconds, for the first page
_HALFWAY = 20  # seconds; numba tells nothing of its progress
_warming_since: dict[str, float] = {}  # the games whose coach is still to come


def readiness(game: Game) -> float:
    """1 once the coach can be asked; before that, an estimate from the time gone by."""
    if (since := _warming_since.get(game.id)) is None:
        return 1
    waited = time.monotonic() - since
    return waited / (waited + _HALFWAY)


@contextmanager
def warming() -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_warm, args=[stopping], daemon=True)
    _warming_since.update(dict.fromkeys(GAMES, time.monotonic()))
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(1)
        _warming_since.clear()


def _warm(stopping: threading.Event) -> None:
    if stopping.wait(_HEAD_START):
        return
    # Compiling holds the interpreter's lock, so another process fills numba's cache first.
    with subprocess.Popen([sys.executable, "-m", "trainer.games"]) as compiler:
        while compiler.poll() is None:
            if stopping.wait(0.1):
                compiler.kill()
                return
    try:
        for game in GAMES.values():
            game.warm_up()
            _warming_since.pop(game.id, None)
        gc.freeze()  # what is loaded by now stays, so no collection need walk it
    finally:
        _warming_since.clear()  # after a failure, no page should wait for ever
