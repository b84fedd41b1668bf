"""Keeps one browser from taking the whole processor, as endless requests for advice would."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TypeVar

from trainer.progress.storage.cache import Cache

T = TypeVar("T")

BURST = 10.0  # seconds of processor time that a device may use with no wait
SHARE = 0.25  # of one core, from then on
DEAREST = 2.0  # the most that one page is charged, since the first may have to compile the coach
NICENESS = 10
_given_away = ContextVar("given_away", default=0.0)  # seconds that others worked for this thread


def run_low_priority(work: Callable[[], T]) -> T:
    """Does long work in a thread of its own, which lets other learners' taps go first."""
    with ThreadPoolExecutor(1, initializer=_lower_priority) as pool:
        try:
            return pool.submit(work).result()
        finally:
            _given_away.set(_given_away.get() + pool.submit(time.thread_time).result())


def _lower_priority() -> None:
    if sys.platform == "linux":  # elsewhere it would be the whole process's
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)


def _time_used() -> float:
    return time.thread_time() + _given_away.get()


class Throttle:
    """A device past its share is made to wait, so that nothing it asked for is lost."""

    def __init__(self) -> None:
        self._paid_up: Cache[float] = Cache(10_000)  # by device: when its debt will have run out

    @contextmanager
    def turn(self, device: str) -> Iterator[None]:
        if (wait := self._debt(device) - BURST / SHARE) > 0:
            time.sleep(wait)
        began = _time_used()
        yield
        cost = min(DEAREST, _time_used() - began)
        self._paid_up.put(device, time.monotonic() + self._debt(device) + cost / SHARE)

    def _debt(self, device: str) -> float:
        return max(0.0, (self._paid_up.get(device) or 0.0) - time.monotonic())
