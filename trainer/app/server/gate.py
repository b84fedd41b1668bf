"""Lets requests in one after another.

Threads share the interpreter evenly, so thirty that start together all finish last, and the one
that holds the database's lock gets only a thirtieth of the time.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.coaching.queue import before_waiting

LONGEST_TURN = 0.04  # seconds, after which the next comes in too


class Gate:
    def __init__(self) -> None:
        self._queue = threading.Lock()
        self._previous = threading.Event()
        self._previous.set()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """It also ends when the request begins to wait for the coach."""
        with self._queue:
            self._previous.wait(LONGEST_TURN)
            done = self._previous = threading.Event()
        token = before_waiting.set(done.set)
        try:
            yield
        finally:
            before_waiting.reset(token)
            done.set()
