"""Gets the coaches ready in the background, so that compiling holds up no page."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.games import GAMES

_HEAD_START = 4  # seconds, for the first page


@contextmanager
def warming() -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_warm, args=[stopping], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(1)


def _warm(stopping: threading.Event) -> None:
    if stopping.wait(_HEAD_START):
        return
    # Compiling holds the interpreter's lock, so another process fills numba's cache first.
    with subprocess.Popen([sys.executable, "-m", "trainer.games"]) as compiler:
        while compiler.poll() is None:
            if stopping.wait(0.1):
                compiler.kill()
                return
    for game in GAMES.values():
        game.warm_up()
