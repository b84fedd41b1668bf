"""Searches for new positions in one background thread that all learners share.

Some rules leave a theme with no puzzles at all, so every search has a limit. The limits are in
processor time, so that a busy machine gives the same outcome as an idle one.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from random import Random

from cachetools import LRUCache

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.puzzles.difficulty import measure_ahead
from trainer.course.selection.generate import quickest_first

log = logging.getLogger("trainer")

MOST_STOCKS = 100
MOST_KEPT = 24  # positions in one stock; a new one pushes out the oldest
BATCH = 3  # positions found for one request
REST = 0.5  # seconds of sleep for each second of work, so that pages stay quick
LONGEST_SEARCH = 2.5  # seconds of processor time without a find
_RETRY_AFTER = 3.0  # seconds; long enough for every waiting page to learn that a search failed


@dataclass(eq=False)
class Stock:
    """The latest positions of one theme under one set of rules. Taking one does not remove it."""

    finds: Iterator[AnyQuestion | None]
    positions: tuple[AnyQuestion, ...] = ()
    wanted: int = 0  # the search goes on until `found` reaches this
    found: int = 0
    used_up: bool = False
    prepare: Callable[[], object] | None = None  # run before the first search, and not timed
    fruitless: float = 0.0  # processor time since the last request or find
    deadline: float | None = None  # while someone waits: when to give up, on `Prefetcher._spent`
    retry_at: float = 0.0  # after giving up: when to search again, on the monotonic clock


def _finds(game: Game, theme: str, rules: Rules) -> Iterator[AnyQuestion | None]:
    shapes = set[str]()
    for question in quickest_first(game, theme, rules, Random(), shapes):
        if question and question.slow:
            measure_ahead(game, question)
        yield question
        if len(shapes) > 20 * MOST_KEPT:
            shapes.clear()


class _Stocks(LRUCache[Hashable, Stock]):
    def popitem(self) -> tuple[Hashable, Stock]:
        """A stock that is dropped to make room is searched no further."""
        key, stock = super().popitem()
        stock.wanted = 0
        return key, stock


@dataclass
class Prefetcher:
    """Stocks are searched in turn, a step each. Those that someone waits for come first."""

    _stocks: _Stocks = field(default_factory=lambda: _Stocks(MOST_STOCKS))
    _queue: deque[Stock] = field(default_factory=deque)
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _working: bool = False
    _spent: float = 0.0  # processor time of all searches so far

    def stock(self, game: Game, theme: str, rules: Rules) -> Stock:
        prepare = game.warm_up if game.question_of(theme).slow else None
        return self.shared((game, theme, rules), Stock(_finds(game, theme, rules), prepare=prepare))

    def shared(self, key: Hashable, new: Stock) -> Stock:
        """The stock under this key, which is the `new` one if there is none yet."""
        with self._lock:
            return self._stocks.setdefault(key, new)

    def ask_for_more(self, stock: Stock) -> None:
        """Starts a search in the background, and returns at once."""
        with self._lock:
            self._enqueue(stock)

    def keep_waiting(self, stock: Stock, patience: int = 1) -> bool:
        """For someone with no puzzle to show: whether the search goes on, or has been given up.

        It is given up after `patience` times the usual limit.
        """
        with self._lock:
            if not self._enqueue(stock):
                return False
            if stock.deadline is None:
                stock.deadline = self._spent + patience * LONGEST_SEARCH
            return True

    def _enqueue(self, stock: Stock) -> bool:
        if stock.used_up or time.monotonic() < stock.retry_at:
            return False
        stock.wanted, stock.fruitless = stock.found + BATCH, 0.0
        if stock not in self._queue and len(self._queue) < MOST_STOCKS:
            self._queue.append(stock)
        if not self._working:
            self._working = True
            # A daemon that is cut off inside the compiled coach would abort the process.
            threading.Thread(target=self._work, name="fresh-puzzles", daemon=False).start()
        return True

    def _work(self) -> None:
        while stock := self._next_in_turn():
            question, began = None, time.thread_time()
            try:
                if stock.prepare:
                    stock.prepare()
                    stock.prepare, began = None, time.thread_time()
                question = next(stock.finds)
            except StopIteration:
                stock.used_up = True
            except Exception:
                log.exception("finding a puzzle failed")
                stock.used_up = True
            took = time.thread_time() - began
            self._record(stock, question, took)
            time.sleep(min(0.2, REST * took))

    def _record(self, stock: Stock, question: AnyQuestion | None, took: float) -> None:
        with self._lock:
            self._spent += took
            stock.fruitless += took
            if question:
                stock.positions = (*stock.positions, question)[-MOST_KEPT:]
                stock.found, stock.fruitless, stock.deadline = stock.found + 1, 0.0, None
            elif stock.deadline is None and stock.fruitless > LONGEST_SEARCH:
                stock.wanted = 0
            for other in self._queue:
                if other.deadline is not None and self._spent > other.deadline:
                    other.wanted, other.deadline = 0, None
                    other.retry_at = time.monotonic() + _RETRY_AFTER

    def _next_in_turn(self) -> Stock | None:
        with self._lock:
            self._queue = deque(s for s in self._queue if s.found < s.wanted and not s.used_up)
            if not self._queue or not threading.main_thread().is_alive():
                self._working = False
                return None
            stock = next((s for s in self._queue if s.deadline is not None), self._queue[0])
            self._queue.remove(stock)
            self._queue.append(stock)
            return stock


PREFETCHER = Prefetcher()
