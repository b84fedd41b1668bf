"""The one queue for the coach's work, shared by every page and table of a process.

Equal requests share one result. What somebody waits for goes first, and what nobody wants any
more is dropped. The workers run at low priority, so that other pages go on meanwhile.
"""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Collection, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

NICENESS = 10
MOST_RESULTS = 5000
MOST_AHEAD = 500  # requests that nobody waits for; past that, the oldest is dropped
AHEAD_SECONDS = 120  # until such a request is dropped

log = logging.getLogger("trainer")
# Is told the processor seconds of each piece of work that this thread was first to ask for.
payer: ContextVar[Callable[[float], object] | None] = ContextVar("payer", default=None)
# Is called when this thread begins to wait for a result.
before_waiting: ContextVar[Callable[[], object] | None] = ContextVar("waiting", default=None)


class Priority(IntEnum):
    MOVE = 0  # somebody waits for it: a bot's move, a verdict, a hint
    REVIEW = 1  # somebody waits for many of these
    AHEAD = 2  # nobody waits yet


@dataclass(eq=False)
class _Job:
    key: Hashable
    work: Callable[[], Any]
    priority: Priority
    pay: Callable[[float], object] | None
    wanted: list[Callable[[], bool] | None] = field(default_factory=list)  # one for each request
    result: Future[Any] = field(default_factory=Future)
    since: float = field(default_factory=time.monotonic)
    taken: bool = False

    def is_wanted(self) -> bool:
        if self.priority is Priority.AHEAD and time.monotonic() - self.since > AHEAD_SECONDS:
            return False
        return any(wanted is None or wanted() for wanted in self.wanted)


class CoachQueue:
    """A `key` must hold all that its result depends on. Results are shared, so never change one."""

    def __init__(self, workers: int | None = None) -> None:
        self._most_workers = workers or 1 + min(8, cores())
        self._reset()

    def _reset(self) -> None:
        self._changed = threading.Condition()
        self._jobs: dict[Hashable, _Job] = {}  # waiting or running
        self._waiting: dict[Priority, dict[_Job, None]] = {priority: {} for priority in Priority}
        self._results: LRUCache[Hashable, Future[Any]] = LRUCache(MOST_RESULTS)
        self._workers: set[threading.Thread] = set()
        self._running_ahead = 0
        self._paused: set[Priority] = set()
        # Callbacks write to the database, whose lock a thread of low priority should not hold.
        self._callbacks = ThreadPoolExecutor(1, "coach-callbacks")

    def run(self, key: Hashable, work: Callable[[], T], priority: Priority = Priority.MOVE) -> T:
        """Waits for the result, and raises what `work` raises. `work` may itself call this."""
        with self._changed:
            result = self._request(key, work, min(priority, Priority.REVIEW), None)
            job = self._jobs.get(key)
            # A worker that waited for a free worker might wait for ever.
            nested = job and not job.taken and threading.current_thread() in self._workers
            if job and nested:
                self._take(job)
        if job and nested:
            self._do(job)
        if not result.done() and (waiting := before_waiting.get()):
            waiting()
        value: T = result.result()
        return value

    def submit(
        self,
        key: Hashable,
        work: Callable[[], T],
        priority: Priority = Priority.AHEAD,
        done: Callable[[T], object] | None = None,
        wanted: Callable[[], bool] | None = None,
    ) -> Future[T]:
        """Returns at once. The Future is cancelled if the work is dropped.

        `done` is given the result, in another thread; a failure of either is logged. `wanted` is
        asked just before the work starts, and must answer at once.
        """
        with self._changed:
            result = self._request(key, work, priority, wanted)
        if done:
            result.add_done_callback(lambda _: self._call_back(done, result))
        return result

    def pause(self, priorities: Collection[Priority] = tuple(Priority)) -> None:
        """Holds back that work and no other, as while a coach is being compiled."""
        with self._changed:
            self._paused = set(priorities)
            self._changed.notify_all()

    def resume(self) -> None:
        self.pause(())

    def _request(
        self,
        key: Hashable,
        work: Callable[[], Any],
        priority: Priority,
        wanted: Callable[[], bool] | None,
    ) -> Future[Any]:
        if known := self._results.get(key):
            return known
        if (job := self._jobs.get(key)) is None:
            job = self._jobs[key] = _Job(key, work, priority, payer.get())
        if None not in job.wanted:
            job.wanted.append(wanted)
        if not job.taken:
            if priority < job.priority:
                del self._waiting[job.priority][job]
                job.priority = priority
            self._waiting[job.priority][job] = None
            if len(ahead := self._waiting[Priority.AHEAD]) > MOST_AHEAD:
                self._drop(next(iter(ahead)))
            self._start_workers()
            self._changed.notify()
        return job.result

    def _start_workers(self) -> None:
        if not self._workers:
            self._callbacks.submit(int)  # a thread inherits the priority of the one that starts it
            for _ in range(self._most_workers):
                worker = threading.Thread(target=self._serve, name="coach", daemon=True)
                self._workers.add(worker)
                worker.start()

    def _serve(self) -> None:
        _lower_priority()
        while True:
            with self._changed:
                while (job := self._next()) is None:
                    self._changed.wait()
                ahead = job.priority is Priority.AHEAD
                self._running_ahead += ahead
            self._do(job, job.pay)
            with self._changed:
                self._running_ahead -= ahead
                self._changed.notify()

    def _next(self) -> _Job | None:
        for priority, waiting in self._waiting.items():
            if priority in self._paused:
                continue
            # One worker stays free for whoever comes to wait.
            if priority is Priority.AHEAD and self._running_ahead >= max(1, self._most_workers - 1):
                break
            while job := next(iter(waiting), None):
                if job.is_wanted():
                    self._take(job)
                    return job
                self._drop(job)
        return None

    def _take(self, job: _Job) -> None:
        del self._waiting[job.priority][job]
        job.taken = True

    def _drop(self, job: _Job) -> None:
        del self._waiting[job.priority][job], self._jobs[job.key]
        job.result.cancel()

    def _do(self, job: _Job, pay: Callable[[float], object] | None = None) -> None:
        began, value, failure = time.thread_time(), None, None
        try:
            value = job.work()
        except BaseException as error:  # whatever it is, those who wait must hear of it
            failure = error
        if pay:
            pay(time.thread_time() - began)
        with self._changed:
            del self._jobs[job.key]
            if failure is not None:
                job.result.set_exception(failure)
                return
            self._results[job.key] = job.result
            job.result.set_result(value)

    def _call_back(self, done: Callable[[T], object], result: Future[T]) -> None:
        def call() -> None:
            try:
                done(result.result())
            except Exception:
                log.exception("the coach's work in the background failed")

        if not result.cancelled():
            with suppress(RuntimeError):  # the process is ending
                self._callbacks.submit(call)


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _lower_priority() -> None:
    if sys.platform == "linux":  # elsewhere it would be the whole process's
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)


COACH_QUEUE = CoachQueue()
if sys.platform != "win32":  # a forked process has none of the workers
    os.register_at_fork(after_in_child=COACH_QUEUE._reset)
