"""Finds one learner a position of a theme that they have not met, without making them wait."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from random import Random

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.puzzles.packs import pack
from trainer.course.selection.generate import deal_by_deal
from trainer.course.selection.prefetch import PREFETCHER

TACTICS = "tactics"  # the section of the themes that are about playing well
NEAREST = 48  # puzzles of a pack that are looked at, however large it is
CHOICE = 4  # of those, the new ones that one is drawn from
ON_THE_SPOT = 0.04  # seconds that a page may spend on finding a position of a quick question


class NotReady(Exception):
    """The position is being found in the background: ask again shortly."""


@dataclass(frozen=True)
class Found:
    question: AnyQuestion
    theme: str
    own_rules: bool = False  # it depends on its rules, and must say so
    repeat: bool = False  # the theme has nothing new left


@dataclass(frozen=True)
class Finder:
    game: Game
    rules: Rules
    is_new: Callable[[AnyQuestion], bool]
    rng: Random

    def find(self, theme: str, difficulty: float) -> Found | None:
        """From the packs, else fresh. None if these rules have no such thing. Raises NotReady."""
        new = list(islice(self._new(self._mined(theme, difficulty)), CHOICE))
        if len(new) == CHOICE:
            return self.rng.choice(new)
        stock = PREFETCHER.stock(self.game, theme, self.rules)
        used_up = stock.used_up
        fresh = [Found(question, theme) for question in stock.positions]
        spare = list(self._new(fresh))
        if len(new) + len(spare) < CHOICE:
            PREFETCHER.ask_for_more(stock)
        if new := new or spare or self._on_the_spot(theme):
            return min(new, key=lambda found: abs(found.question.difficulty() - difficulty))
        if not used_up:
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

    def _new(self, found: Iterable[Found]) -> Iterator[Found]:
        return (one for one in found if self.is_new(one.question))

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
        # Only the coach can tell whether other rules leave a slow puzzle its point.
        if standard or not self.game.question_of(theme).slow:
            mined = pack(self.game, theme)
            for place in mined.near(difficulty, NEAREST):
                question = mined.question(place, self.rules)
                if question and (standard or theme in question.points()):
                    yield Found(question, theme)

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
    """The same for everyone: from the harder half of a tactics pack, under the standard rules."""
    themes = [one.id for one in game.themes.values() if one.section == TACTICS]
    themes = [theme for theme in themes if pack(game, theme)]
    Random(game.id).shuffle(themes)
    rounds, turn = divmod(day.toordinal(), len(themes))
    mined = pack(game, themes[turn])
    puzzle = mined[-1 - rounds % max(1, len(mined) // 2)]
    return Found(puzzle.question(), themes[turn])
