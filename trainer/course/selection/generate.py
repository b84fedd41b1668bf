"""Makes new puzzles from simulated deals, keeping the positions that test the theme asked for."""

import time
from collections.abc import Callable, Iterable, Iterator
from random import Random

from pydantic import ValidationError

from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import BadInput
from trainer.core.rules import Rules
from trainer.course.puzzles.packs import pack

# Deals in a row without a new puzzle, after which a theme counts as used up.
PATIENCE = 1_500
SLOW_PATIENCE = 200  # for questions that need the coach


def generate(
    game: Game,
    themes: Iterable[str],
    rules: Rules,
    seed: int | str,
    seen: Iterable[str] = (),
    worth_searching: Callable[[str], bool] = lambda theme: True,
) -> Iterator[AnyQuestion]:
    """Positions of these themes in turn, no shape twice and none of those `seen`.

    The same arguments give the same positions. It ends when no new one can be found.
    `worth_searching` is asked about each theme once, when its first turn comes.
    """
    shapes = set(seen)

    def positions(theme: str) -> Iterator[AnyQuestion]:
        if worth_searching(theme):
            rng = Random(f"{seed} {theme}")
            yield from filter(None, deal_by_deal(game, theme, rules, rng, shapes))

    streams = [positions(theme) for theme in themes if game.themes[theme].when(rules)]
    while streams:
        stream = streams.pop(0)
        if question := next(stream, None):
            yield question
            streams.append(stream)


def deal_by_deal(
    game: Game, theme: str, rules: Rules, rng: Random, shapes: set[str]
) -> Iterator[AnyQuestion | None]:
    """New puzzles, with a None after each fruitless piece of work so that a caller can stop."""
    kind = game.question_of(theme)
    misses = 0
    while misses < (SLOW_PATIENCE if kind.slow else PATIENCE):
        candidates = list(positions_of_a_deal(kind, rng, rules, theme))
        rng.shuffle(candidates)
        for question in candidates:
            if question.shape() not in shapes and theme in question.points():
                shapes.add(question.shape())
                misses = 0
                yield question
                break  # a second from this deal would share most of its cards
            if kind.slow:
                yield None
        else:
            misses += 1
            yield None


def positions_of_a_deal(
    kind: type[AnyQuestion], rng: Random, rules: Rules, theme: str
) -> Iterator[AnyQuestion]:
    """A question's candidates, up to the first that no puzzle file could hold.

    Extreme rules give such positions: a score past the largest number allowed, say.
    """
    try:
        yield from kind.candidates(rng, rules, theme)
    except ValidationError as failure:
        if not isinstance(failure.errors()[0].get("ctx", {}).get("error"), BadInput):
            raise


def quickest_first(
    game: Game, theme: str, rules: Rules, rng: Random, shapes: set[str]
) -> Iterator[AnyQuestion | None]:
    """Like `deal_by_deal`, but first tries the built-in pack's positions under these rules."""
    if game.question_of(theme).slow and rules.changes():
        mined = pack(game, theme)
        for place in rng.sample(range(len(mined)), len(mined)):
            if question := mined.question(place, rules):
                yield question if theme in question.points() else None
    yield from deal_by_deal(game, theme, rules, rng, shapes)


def turns_up(game: Game, theme: str, rules: Rules, seconds: float) -> bool:
    """Whether a puzzle of this theme is found within so much processor time."""
    if game.question_of(theme).slow:
        game.warm_up()  # compiling the coach is not searching
    until = time.process_time() + seconds
    for question in quickest_first(game, theme, rules, Random(0), set()):
        if question or time.process_time() > until:
            return question is not None
    return False
