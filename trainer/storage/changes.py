"""Tells listeners when a topic changes. One thread looks out for the whole process."""

import logging
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from threading import Event, Lock, Thread

from cachetools import LRUCache

from trainer.storage import presence
from trainer.storage.clock import DAY
from trainer.storage.database import Database, Unavailable
from trainer.storage.topics import clear_topics, key_of, read_version, read_versions

LOOK_EVERY = 0.25  # seconds between looks for other processes' changes
ROLL_CALL_EVERY = 3.0  # seconds between writes of who was heard from
AWAY_AFTER = 20.0  # seconds
KEPT_DAYS = 30
MOST_HEARD = 10_000  # watchers between two roll calls
_REST = 4  # times as long as a look took, so that no crowd can keep the thread busy
_CLEAR_EVERY = 3600  # seconds

log = logging.getLogger("trainer")
Listener = Callable[[dict[str, int]], object]  # is given new versions by key, and must not block


class Changes:
    """No method fails for an outage."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = Lock()
        self._wake = Event()
        self._thread: Thread | None = None
        self._listeners: dict[Listener, dict[str, int]] = {}  # the versions told to each, by key
        self._heard: set[str] = set()  # since the last roll call
        self._stored_here: LRUCache[str, float] = LRUCache(MOST_HEARD)  # and when
        self._last_outage = time.monotonic()  # while this process was down, nobody could be heard
        self._next_roll_call = self._next_clearing = 0.0
        database.on_bump = self._wake.set

    # For pages

    def version(self, topic: str) -> int:
        """Read it before the data that it stands for. It is 0 during an outage."""
        with suppress(Unavailable), self._database.read_one() as connection:
            return read_version(connection, key_of(topic))
        return 0

    def attend(self, topic: str, who: str) -> None:
        """Notes that someone is here. Their browser then keeps that up, through `hear`."""
        key, now = key_of(topic, who), time.monotonic()
        with self._lock:
            last = self._stored_here.get(key)
        if last is not None and now - last < AWAY_AFTER / 2:
            self.hear([key])
            return
        with suppress(Unavailable):
            with self._database.writing() as connection:
                presence.arrive(connection, topic, who, time.time())
            with self._lock:
                self._stored_here[key] = now

    def away(self, topic: str, people: Iterable[str]) -> set[str]:
        """Those who never attended, or have been silent too long. Nobody during an outage."""
        with suppress(Unavailable), self._database.read_one() as connection:
            here = presence.read_here(connection, topic)
            return {who for who in people if key_of(topic, who) not in here}
        return set()

    # For the server's sockets. These never wait for the database.

    def listen(self, listener: Listener, keys: Collection[str]) -> None:
        """Tells it these topics' versions now, and at each change. No keys means no more."""
        with self._lock:
            if not keys:
                self._listeners.pop(listener, None)
                return
            self._listeners[listener] = dict.fromkeys(keys, -1)
            if self._thread is None:
                self._thread = Thread(target=self._run, name="changes", daemon=True)
                self._thread.start()
        self._wake.set()

    def hear(self, watchers: Iterable[str]) -> None:
        with self._lock:
            if len(self._heard) < MOST_HEARD:
                self._heard.update(watchers)

    # The thread

    def _run(self) -> None:
        while not self._database.closed.is_set():
            self._wake.wait(LOOK_EVERY)
            self._wake.clear()
            with self._lock:
                if not self._listeners:
                    self._thread = None
                    return
            try:
                began = time.thread_time()
                self._tell()
                time.sleep(_REST * (time.thread_time() - began))
                if time.monotonic() >= self._next_roll_call:
                    self.call_roll()
            except Unavailable:
                self._last_outage = time.monotonic()
            except Exception:
                log.exception("looking for changes failed")
                self._database.closed.wait(ROLL_CALL_EVERY)

    def _tell(self) -> None:
        with self._lock:
            listeners = list(self._listeners.items())
        with self._database.read_one() as connection:
            versions = read_versions(connection, {key for _, told in listeners for key in told})
        for listener, told in listeners:
            if news := {key: versions[key] for key in told if versions[key] != told[key]}:
                told.update(news)
                listener(news)

    def call_roll(self) -> None:
        """Stores who was heard from, and marks the silent as away. Raises Unavailable."""
        clock, now = time.monotonic(), time.time()
        self._next_roll_call = clock + ROLL_CALL_EVERY
        with self._lock:
            heard, self._heard = self._heard, set()
        with self._database.writing() as connection:
            presence.mark_seen(connection, heard, now)
            if clock - self._last_outage >= AWAY_AFTER:
                presence.mark_away(connection, AWAY_AFTER)
        with self._lock:
            self._stored_here.update(dict.fromkeys(heard.intersection(self._stored_here), clock))
        if clock >= self._next_clearing:
            self._next_clearing = clock + _CLEAR_EVERY
            with self._database.writing() as connection:
                presence.clear_presence(connection, now - KEPT_DAYS * DAY)
                clear_topics(connection, now - KEPT_DAYS * DAY)
