"""Finds new positions ahead of need, in one background thread that all learners share."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.puzzles.packs import pack
from trainer.course.selection.generate import deal_by_deal

log = logging.getLogger("trainer")

MOST_STOCKS = 100
MOST_KEPT = 24  # positions in one stock; a new one pushes out the oldest
BATCH = 3  # positions found for one request
REST = 0.5  # seconds of rest for each second of work, which leaves the pages their turn


@dataclass(eq=False)
class Stock:
    """The latest positions of one theme under one set of rules. Taking one does not use it up."""

    finds: Iterator[AnyQuestion | None]
    positions: tuple[AnyQuestion, ...] = ()
    wanted: int = 0
    found: int = 0
    used_up: bool = False


def _finds(game: Game, theme: str, rules: Rules) -> Iterator[AnyQuestion | None]:
    rng, shapes = Random(), set[str]()
    if game.question_of(theme).slow and rules.changes():
        # Checking that a mined position keeps its point is quicker than finding one.
        mined = pack(game, theme)
        for place in rng.sample(range(len(mined)), len(mined)):
            if question := mined.question(place, rules):
                yield question if theme in question.points() else None
    for question in deal_by_deal(game, theme, rules, rng, shapes):
        yield question
        if len(shapes) > 20 * MOST_KEPT:
            shapes.clear()


@dataclass
class Prefetcher:
    """Stocks take turns, one deal each, so that a rare theme holds up no other."""

    _stocks: dict[tuple[Game, str, Rules], Stock] = field(default_factory=dict)
    _queue: deque[Stock] = field(default_factory=deque)
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _working: bool = False

    def stock(self, game: Game, theme: str, rules: Rules) -> Stock:
        key = (game, theme, rules)
        with self._lock:
            stock = self._stocks.pop(key, None) or Stock(_finds(*key))
            self._stocks[key] = stock
            if len(self._stocks) > MOST_STOCKS:
                self._stocks.pop(next(iter(self._stocks))).wanted = 0
        return stock

    def ask_for_more(self, stock: Stock) -> None:
        """Returns at once."""
        with self._lock:
            stock.wanted = stock.found + BATCH
            if stock not in self._queue and len(self._queue) < MOST_STOCKS:
                self._queue.append(stock)
            if not self._working:
                self._working = True
                # A daemon that is cut off inside the compiled coach would abort the process.
                threading.Thread(target=self._work, name="fresh-puzzles", daemon=False).start()

    def _work(self) -> None:
        while stock := self._next_in_turn():
            began = time.thread_time()
            try:
                if question := next(stock.finds):
                    stock.positions = (*stock.positions, question)[-MOST_KEPT:]
                    stock.found += 1
            except StopIteration:
                stock.used_up = True
            except Exception:
                log.exception("finding a puzzle failed")
                stock.used_up = True
            time.sleep(min(0.2, REST * (time.thread_time() - began)))

    def _next_in_turn(self) -> Stock | None:
        with self._lock:
            while self._queue and threading.main_thread().is_alive():
                stock = self._queue.popleft()
                if stock.found < stock.wanted and not stock.used_up:
                    self._queue.append(stock)
                    return stock
            self._working = False
            return None


PREFETCHER = Prefetcher()
