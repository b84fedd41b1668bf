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
MAX_CHARGE = 2.0  # seconds for one page, since the first may have to compile the coach
NICENESS = 10
_delegated = ContextVar("delegated", default=0.0)  # seconds used by this thread's helpers


def run_low_priority(work: Callable[[], T]) -> T:
    """Does long work in a thread of its own, which lets other learners' taps go first."""
    with ThreadPoolExecutor(1, initializer=_lower_priority) as pool:
        try:
            return pool.submit(work).result()
        finally:
            _delegated.set(_delegated.get() + pool.submit(time.thread_time).result())


def _lower_priority() -> None:
    if sys.platform == "linux":  # elsewhere it would be the whole process's
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)


def _time_used() -> float:
    return time.thread_time() + _delegated.get()


class Throttle:
    """A leaky bucket of processor time for each device. Requests past it wait, and none fails."""

    def __init__(self) -> None:
        self._clear_at: Cache[float] = Cache(10_000)  # by device: when its `_debt` reaches 0

    @contextmanager
    def turn(self, device: str) -> Iterator[None]:
        if (wait := self._debt(device) - BURST / SHARE) > 0:
            time.sleep(wait)
        began = _time_used()
        yield
        cost = min(MAX_CHARGE, _time_used() - began)
        self._clear_at.put(device, time.monotonic() + self._debt(device) + cost / SHARE)

    def _debt(self, device: str) -> float:
        """The seconds until this device's bucket is empty."""
        return max(0.0, (self._clear_at.get(device) or 0.0) - time.monotonic())
