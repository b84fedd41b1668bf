"""Makes new puzzles from simulated play, keeping those that have a point."""

from collections.abc import Iterable, Iterator
from random import Random

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules

# Deals without a find, after which a theme counts as used up.
PATIENCE = 1_500
SLOW_PATIENCE = 200


def generate(
    game: Game, themes: Iterable[str], rules: Rules, seed: int | str, seen: Iterable[str] = ()
) -> Iterator[AnyQuestion]:
    """Positions of these themes in turn, no shape twice and none of those `seen`.

    The same arguments give the same positions. It ends when no new one can be found.
    """
    shapes = set(seen)
    streams = [
        filter(None, deal_by_deal(game, theme, rules, Random(f"{seed} {theme}"), shapes))
        for theme in themes
        if game.themes[theme].when(rules)
    ]
    while streams:
        stream = streams.pop(0)
        if question := next(stream, None):
            yield question
            streams.append(stream)


def deal_by_deal(
    game: Game, theme: str, rules: Rules, rng: Random, shapes: set[str]
) -> Iterator[AnyQuestion | None]:
    """What each simulated deal gives, if anything, so that a caller can stop between deals."""
    kind = game.question_of(theme)
    misses = 0
    while misses < (SLOW_PATIENCE if kind.slow else PATIENCE):
        candidates = list(kind.candidates(rng, rules, theme))
        rng.shuffle(candidates)
        # One to a deal, or neighbouring puzzles would share most of their cards.
        fresh = (q for q in candidates if q.shape() not in shapes and theme in q.points())
        if found := next(fresh, None):
            shapes.add(found.shape())
        yield found
        misses = 0 if found else misses + 1
