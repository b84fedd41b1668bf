"""Picks a puzzle that is new to a learner: from the built-in packs, else a generated one."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import chain, islice
from random import Random

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.puzzles.difficulty import measured
from trainer.course.puzzles.packs import pack
from trainer.course.puzzles.panel import without_bots
from trainer.course.selection.generate import deal_by_deal, generate, positions_of_a_deal
from trainer.course.selection.prefetch import PREFETCHER

TACTICS = "tactics"  # the section of the themes that are about playing well
NEAREST = 48  # how many of a pack's puzzles are considered, the closest in difficulty
CHOICE = 4  # the puzzle is drawn at random from this many new ones
AS_NEAR = 0.05  # but only from those that are this near to the nearest in difficulty
ON_THE_SPOT = 0.04  # seconds that a page may itself search, for a question with no coach


class NotReady(Exception):
    """The position is being found in the background: ask again shortly."""


@dataclass(frozen=True)
class Found:
    question: AnyQuestion
    theme: str
    own_rules: bool = False  # the page must show the rules that it is asked under
    repeat: bool = False  # the theme has nothing new left


@dataclass(frozen=True)
class Finder:
    game: Game
    rules: Rules
    is_new: Callable[[AnyQuestion], bool]
    rng: Random
    opponents: str | None = None  # how the learner's table bids; other tables' puzzles come last

    def find(self, theme: str, difficulty: float) -> Found | None:
        """A new puzzle near this difficulty, else an old one, else None.

        Raises NotReady while the background search goes on, which is a few seconds at most.
        """
        if self.game.question_of(theme).is_drill() and (drill := self._drill(theme, difficulty)):
            return drill
        if self.opponents:
            mined = filter(self._at_our_table, self._mined(theme, difficulty))
            if new := list(islice(self._new(mined), CHOICE)):
                return self._one_near(new, difficulty)
        new = list(islice(self._new(self._mined(theme, difficulty)), CHOICE))
        if len(new) == CHOICE:
            return self._one_near(new, difficulty)
        stock = PREFETCHER.stock(self.game, theme, self.rules)
        found_so_far = stock.found
        fresh = [Found(question, theme) for question in stock.positions]
        spare = list(self._new(fresh))
        ours = list(filter(self._at_our_table, spare))
        if len(new) + len(ours) < CHOICE:
            PREFETCHER.ask_for_more(stock)
        if new := new or ours or spare or self._on_the_spot(theme):
            return self._one_near(new, difficulty)
        if PREFETCHER.keep_waiting(stock) or stock.found > found_so_far:
            raise NotReady
        return self._repeat([*self._mined(theme, difficulty), *fresh])

    def find_house_rule(self) -> Found | None:
        """Any of the puzzles that carry their own rules."""
        packs = {theme: pack(self.game, theme, True) for theme in self.game.themes}
        if not any(packs.values()):
            return None
        themes = self.rng.choices(list(packs), list(map(len, packs.values())), k=4 * NEAREST)
        drawn = (Found(self.rng.choice(packs[t]).question(), t, own_rules=True) for t in themes)
        first = next(drawn)
        return next(self._new([first]), None) or next(self._new(drawn), self._repeat([first]))

    def _one_near(self, found: list[Found], difficulty: float) -> Found:
        gaps = [abs(measured(self.game, one.question).difficulty - difficulty) for one in found]
        near = [one for one, gap in zip(found, gaps, strict=True) if gap <= min(gaps) + AS_NEAR]
        return self.rng.choice(near)

    def _new(self, found: Iterable[Found]) -> Iterator[Found]:
        return (one for one in found if self.is_new(one.question))

    def _at_our_table(self, found: Found) -> bool:
        named = getattr(found.question, "opponents", None)
        return not (named and self.opponents) or named == self.opponents

    def _repeat(self, old: list[Found]) -> Found | None:
        if not old:
            return None
        found = self.rng.choice(old)
        return Found(found.question, found.theme, found.own_rules, repeat=True)

    def _mined(self, theme: str, difficulty: float) -> Iterator[Found]:
        standard = not self.rules.changes()
        if not standard:
            house = pack(self.game, theme, True)
            for place in house.near(difficulty, NEAREST):
                if house[place].rules == self.rules:
                    yield Found(house[place].question(), theme, own_rules=True)
        # Under other rules a coached puzzle must be solved again, so the prefetcher does that.
        if standard or not self.game.question_of(theme).slow:
            mined = pack(self.game, theme)
            for place in mined.near(difficulty, NEAREST):
                question = mined.question(place, self.rules)
                if question and (standard or theme in question.points()):
                    yield Found(question, theme)

    def _drill(self, theme: str, difficulty: float) -> Found | None:
        """Drills of memory have no pack. One deal offers every length, so the closest is taken."""
        kind = self.game.question_of(theme)
        deals = (positions_of_a_deal(kind, self.rng, self.rules, theme) for _ in range(CHOICE))
        dealt = sorted(chain.from_iterable(deals), key=lambda q: abs(without_bots(q) - difficulty))
        return next(self._new(Found(q, theme) for q in dealt if theme in q.points()), None)

    def _on_the_spot(self, theme: str) -> list[Found]:
        if self.game.question_of(theme).slow:
            return []
        until = time.thread_time() + ON_THE_SPOT
        for question in deal_by_deal(self.game, theme, self.rules, self.rng, set()):
            if question and self.is_new(question):
                return [Found(question, theme)]
            if time.thread_time() > until:
                break
        return []


def daily(game: Game, day: date) -> Found:
    """The same for everyone, under the standard rules: from the harder half of a tactics pack."""
    themes = [one.id for one in game.themes.values() if one.section == TACTICS]
    themes = [theme for theme in themes if pack(game, theme)]
    if not themes:
        return _generated_daily(game, day)
    Random(game.id).shuffle(themes)
    rounds, turn = divmod(day.toordinal(), len(themes))
    mined = pack(game, themes[turn])
    puzzle = mined[-1 - rounds % max(1, len(mined) // 2)]
    return Found(puzzle.question(), themes[turn])


@lru_cache(maxsize=16)
def _generated_daily(game: Game, day: date) -> Found:
    """For a game with no tactics pack: its themes take turns, and the date is the seed."""
    themes = list(game.themes)
    turn = day.toordinal() % len(themes)
    return next(
        Found(question, theme)
        for theme in themes[turn:] + themes[:turn]
        for question in generate(game, [theme], game.rules.read(), str(day))
    )
