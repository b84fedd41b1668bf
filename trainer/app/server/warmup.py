"""Gets the coaches ready in the background, so that compiling holds up no page."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.app.runtime.readiness import wanted, warming_since
from trainer.coaching.queue import COACH_QUEUE
from trainer.games import GAMES
from trainer.matches.guided import find_ahead

_HEAD_START = 4  # seconds that the first page has to itself, unless it needs a coach


@contextmanager
def warming() -> Iterator[None]:
    """Compiles and loads the coaches in a thread, which is stopped when the block ends."""
    stopping = threading.Event()
    thread = threading.Thread(target=_warm, args=[stopping], daemon=True)
    wanted.clear()
    warming_since.update(dict.fromkeys(GAMES, time.monotonic()))
    COACH_QUEUE.pause()
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        wanted.set()
        thread.join(1)
        warming_since.clear()


def _warm(stopping: threading.Event) -> None:
    wanted.wait(_HEAD_START)
    try:
        if not stopping.is_set() and _compile(stopping):
            COACH_QUEUE.pause(False)
            for game in GAMES.values():
                game.warm_up()
                warming_since.pop(game.id, None)
                find_ahead(game, game.rules.read())
    finally:
        warming_since.clear()  # after a failure, no page should wait for ever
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
