"""Finds positions that test a habit, in deals that the playbook plays against itself."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from trainer.core.advice import DrillRole, Wanted
from trainer.core.game import AnyQuestion, Game
from trainer.core.play import Play
from trainer.core.rules import Rules
from trainer.course.puzzles.difficulty import measure_ahead
from trainer.course.selection.batch import LONGEST_WAIT
from trainer.course.selection.finder import NotReady
from trainer.course.selection.prefetch import PREFETCHER, Stock
from trainer.matches.deal_record import turned
from trainer.matches.match import first_start

SPARE = 3  # new positions in stock, below which more are sought
DRILL_PATIENCE = 6  # the rarest habits decide a move in only one deal of twenty or so


@dataclass(frozen=True)
class DrillPositions:
    game: Game
    rules: Rules
    opponents: str | None  # one of `Play.styles`
    is_new: Callable[[AnyQuestion], bool]
    rng: Random

    def find(self, wanted: Wanted, patience: int = 1) -> AnyQuestion | None:
        """None if these rules seem to have none. Raises NotReady while the search goes on."""
        stock = self._stock(wanted)
        found_so_far = stock.found
        if new := self.stock_up(wanted):
            return self.rng.choice(new)
        if PREFETCHER.keep_waiting(stock, patience) or stock.found > found_so_far:
            raise NotReady
        return None

    def find_for_drill(self, wanted: Wanted) -> AnyQuestion | None:
        """Where a place cannot be filled as wanted, the habit itself is asked again."""
        if wanted.role is DrillRole.EXCEPTION:  # some habits have none, so it is not waited for
            if ready := self.stock_up(wanted):
                return self.rng.choice(ready)
        elif wanted != Wanted(wanted.habit) and (found := self.find(wanted)):
            return found
        return self.find(Wanted(wanted.habit), DRILL_PATIENCE)

    def stock_up(self, wanted: Wanted) -> list[AnyQuestion]:
        """The new ones that are ready. It returns at once."""
        stock = self._stock(wanted)
        if len(new := list(filter(self.is_new, stock.positions))) < SPARE:
            PREFETCHER.ask_for_more(stock)
        return new

    def _stock(self, wanted: Wanted) -> Stock:
        key = (self.game, self.rules, self.opponents, wanted)
        return PREFETCHER.shared(key, Stock(deal_by_deal(*key), prepare=self.game.warm_up))


def deal_by_deal(
    game: Game, rules: Rules, opponents: str | None, wanted: Wanted
) -> Iterator[AnyQuestion | None]:
    """With a None after each piece of work, so that a caller can stop."""
    playbook, rng = game.playbook, Random()
    assert playbook
    while True:
        start, moves, turns = first_start(game, rules), list[Any](), []
        deal = game.play(start).dealt()
        while not deal.over:
            move, suits = playbook.seek(deal.view(deal.turn), wanted, rng.getrandbits(32))
            if suits:
                turns.append((deal.turn, len(moves)))
            moves.append(move)
            deal = deal.play(move)
        for seat, at in rng.sample(turns, len(turns)):
            question = _as_puzzle(game.play(turned(game, start, seat)), moves[:at], opponents)
            if question and question.suits_drill(wanted):
                measure_ahead(game, question)
                yield question
                break  # a second from this deal would share most of its cards
            yield None
        yield None


def _as_puzzle(play: Play[Any, Any], moves: list[Any], opponents: str | None) -> AnyQuestion | None:
    deal = play.dealt()
    for move in moves:
        deal = deal.play(move)
    return play.puzzle_at_table(deal, opponents)


def gather_drill(
    game: Game, rules: Rules, places: Iterable[Wanted], seen: Iterable[str] = ()
) -> list[AnyQuestion]:
    """For a teacher's set: one for each place, and none of those `seen`. Stops at LONGEST_WAIT."""
    shapes, until = set(seen), time.monotonic() + LONGEST_WAIT
    positions = DrillPositions(game, rules, None, lambda new: new.shape() not in shapes, Random())
    gathered: list[AnyQuestion] = []
    waiting = list(places)
    while waiting and time.monotonic() < until:
        try:
            question = positions.find_for_drill(waiting[0])
        except NotReady:
            time.sleep(0.05)
            continue
        waiting.pop(0)
        if question:
            shapes.add(question.shape())
            gathered.append(question)
    return gathered
