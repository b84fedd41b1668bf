"""Holds the writes that the database could not take, and stores them in order when it can."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from threading import Lock, Thread

from trainer.core.reason import Reason, Refusal
from trainer.progress.storage.database import RETRY, Database, Unavailable

MOST_WAITING = 10_000
MOST_WAITING_EACH = 1_000  # so that one device cannot crowd out the rest

log = logging.getLogger(__name__)


class Saved(Enum):
    STORED = "stored"
    REPEAT = "repeat"  # this answer was stored before, and is not counted again
    WAITING = "waiting"  # in memory until the database is back
    LOST = "lost"  # neither stored nor waiting

    def __bool__(self) -> bool:
        """Whether it is in the database."""
        return self in (Saved.STORED, Saved.REPEAT)

    @property
    def reason(self) -> Reason | None:
        """What to tell the learner, if anything."""
        return None if self else Reason(f"store-{self.value}")


@dataclass(frozen=True)
class Write:
    """`store` must be safe to repeat: a commit can succeed and its reply be lost."""

    device: str
    store: Callable[[], Saved]
    once: object = None  # the same for repeats of one answer


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._queue: deque[Write] = deque()
        self._lock = Lock()
        self._sending = Lock()

    def waiting(self, device: str | None = None) -> int:
        with self._lock:
            return sum(device in (None, write.device) for write in self._queue)

    def send(self, write: Write, remember: Callable[[], None]) -> Saved:
        """Stores the write now, or queues it and calls `remember`."""
        if not self._queue:
            try:
                return write.store()
            except Unavailable:
                pass
        with self._lock:
            own = [other for other in self._queue if other.device == write.device]
            if write.once and any(other.once == write.once for other in own):
                return Saved.WAITING
            if len(self._queue) >= MOST_WAITING or len(own) >= MOST_WAITING_EACH:
                return Saved.LOST
            remember()
            self._queue.append(write)
            if len(self._queue) == 1:
                Thread(target=self._keep_trying, daemon=True).start()
        return Saved.WAITING

    def flush(self) -> None:
        """Stores all that waits. Raises Unavailable if the database is still out."""
        with self._sending:
            while self._queue:
                try:
                    self._queue[0].store()
                except Unavailable:
                    raise
                except Refusal as refusal:
                    log.warning("a waiting write was dropped: %s", refusal.reason.id)
                except Exception:  # one bad write must not hold up all those behind it
                    log.exception("a waiting write could not be stored")
                with self._lock:
                    self._queue.popleft()

    def _keep_trying(self) -> None:
        while not self._database.closed.wait(RETRY / 5):
            try:
                return self.flush()
            except Unavailable:
                continue
