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
from trainer.coaching.queue import COACH_QUEUE, Priority, cores
from trainer.core.game import Game
from trainer.games import GAMES

_HEAD_START = 4  # seconds that the first page has to itself, unless it needs a coach
_LOOK_EVERY = 0.05  # seconds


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
        thread.join(1)
        warming_since.clear()


def _warm(stopping: threading.Event) -> None:
    until = time.monotonic() + _HEAD_START
    try:
        while not wanted and time.monotonic() < until:
            if stopping.wait(_LOOK_EVERY):
                return
        for game in _compiled(stopping):
            COACH_QUEUE.pause([Priority.AHEAD])  # that may be for a coach that is not compiled
            game.warm_up()
            warming_since.pop(game.id, None)
    finally:
        warming_since.clear()  # after a failure, no page should wait for ever
        COACH_QUEUE.resume()


def _compiled(stopping: threading.Event) -> Iterator[Game]:
    """Gives each game once numba's cache holds its coach.

    Compiling holds the interpreter's lock, so other processes do it, one on each core.
    """
    from trainer.coaching.compiling import is_compiled, note_compiled  # numba is slow to import

    left = dict(GAMES)
    new = [game for game in left.values() if game.has_coach and not is_compiled(game.folder)]
    parts = [(game.id, part) for game in new for part in range(len(game.coach.warm_ups))]
    running: dict[subprocess.Popen[bytes], str] = {}
    try:
        while left and not stopping.is_set():
            running = {one: name for one, name in running.items() if one.poll() is None}
            parts.sort(key=lambda part: part[0] not in wanted)
            while parts and len(running) < cores():
                name, part = parts.pop(0)
                running[_start_compiler(name, part)] = name
            if ready := left.keys() - running.values() - dict(parts).keys():
                yield (game := left.pop(min(ready & wanted or ready)))
                if game in new:
                    note_compiled(game.folder)
            else:
                stopping.wait(_LOOK_EVERY)
    finally:
        for compiler in running:
            compiler.kill()
            compiler.wait()


def _start_compiler(game: str, part: int) -> "subprocess.Popen[bytes]":
    """In a process group of its own, since Ctrl+C would make it print a traceback."""
    # It must import this very package, which `streamlit run` may have found beside its script.
    command = [sys.executable, "-P", "-m", "trainer.games", game, str(part)]
    paths = (str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH"))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    if sys.platform == "win32":
        own_group = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, env=environment, creationflags=own_group)
    return subprocess.Popen(command, env=environment, start_new_session=True)
