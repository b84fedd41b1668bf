"""Gathers several new positions at once, for a teacher's set."""

import time
from collections import deque
from collections.abc import Iterable
from random import Random

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.puzzles.packs import pack
from trainer.course.selection.finder import Finder, NotReady

LONGEST_WAIT = 8  # seconds


def gather(
    game: Game,
    rules: Rules,
    themes: Iterable[str],
    level: float,
    count: int,
    seen: Iterable[str] = (),
) -> list[AnyQuestion]:
    """Up to `count`, from these themes in turn, none of those `seen`. Stops at LONGEST_WAIT.

    `level` runs from 0 for a theme's easiest puzzles to 1 for its hardest.
    """
    shapes, until = set(seen), time.monotonic() + LONGEST_WAIT
    finder = Finder(game, rules, lambda question: question.shape() not in shapes, Random())
    turns = deque(theme for theme in themes if game.themes[theme].when(rules))
    gathered: list[AnyQuestion] = []
    while turns and len(gathered) < count and time.monotonic() < until:
        easiest, hardest = mined.span if (mined := pack(game, turns[0])) else (0, 1)
        try:
            found = finder.find(turns[0], easiest + level * (hardest - easiest))
        except NotReady:
            time.sleep(0.05)
        else:
            if found is None or found.repeat:
                turns.popleft()
                continue
            shapes.add(found.question.shape())
            gathered.append(found.question)
        turns.rotate(-1)
    return gathered
