"""Keeps one browser from taking the whole processor, as endless requests for advice would."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.progress.storage.memory import Memory

BURST = 10.0  # seconds of processor time that a device may use with no wait
SHARE = 0.25  # of one core, from then on
DEAREST = 2.0  # the most that one page is charged, since the first may have to compile the coach


class FairShare:
    """A device past its share is made to wait, so that nothing it asked for is lost."""

    def __init__(self) -> None:
        self._paid_up: Memory[float] = Memory(10_000)  # by device: when its debt will have run out

    @contextmanager
    def turn(self, device: str) -> Iterator[None]:
        if (wait := self._debt(device) - BURST / SHARE) > 0:
            time.sleep(wait)
        began = time.thread_time()
        yield
        cost = min(DEAREST, time.thread_time() - began)
        self._paid_up.put(device, time.monotonic() + self._debt(device) + cost / SHARE)

    def _debt(self, device: str) -> float:
        return max(0.0, (self._paid_up.get(device) or 0.0) - time.monotonic())
