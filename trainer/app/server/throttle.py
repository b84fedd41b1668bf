"""Keeps one browser from taking the whole processor, as endless requests for advice would."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from cachetools import LRUCache

from trainer.coaching.queue import payer

BURST = 10.0  # seconds of processor time that a device may use with no wait
SHARE = 0.25  # of one core, from then on
MAX_CHARGE = 2.0  # seconds for one page or request to the coach, which may have to load it


class Throttle:
    """A leaky bucket of processor time for each device. Requests past it wait, and none fails."""

    def __init__(self) -> None:
        self._clear_at: LRUCache[str, float] = LRUCache(10_000)  # when a device's debt is 0
        self._lock = threading.RLock()

    @contextmanager
    def turn(self, device: str) -> Iterator[None]:
        """The device also pays for what it asks of the coach, whenever that is done."""
        if (wait := self._debt(device) - BURST / SHARE) > 0:
            time.sleep(wait)
        began, paying = time.thread_time(), payer.set(partial(self._charge, device))
        try:
            yield
        finally:
            payer.reset(paying)
        self._charge(device, time.thread_time() - began)

    def _charge(self, device: str, seconds: float) -> None:
        with self._lock:
            debt = self._debt(device) + min(MAX_CHARGE, seconds) / SHARE
            self._clear_at[device] = time.monotonic() + debt

    def _debt(self, device: str) -> float:
        """The seconds until this device's bucket is empty."""
        with self._lock:
            return max(0.0, self._clear_at.get(device, 0.0) - time.monotonic())
