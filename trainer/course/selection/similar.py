"""Finds new cards for a question that was missed: the same kind, form and idea."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from random import Random

from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import BadInput
from trainer.course.puzzles.packs import pack
from trainer.course.puzzles.panel import without_bots
from trainer.course.selection.generate import deal_by_deal

_MOST_DEALS = 60
_CANDIDATES = 8  # of each of the question's themes
_PLAIN_DEALS, _PLAIN = 12, 60  # positions with no special point, as first lessons have


@lru_cache(maxsize=512)
def similar(game: Game, question: AnyQuestion, seed: str) -> AnyQuestion:
    """The same arguments give the same position: the question itself, if there is no other."""
    rng, traits = Random(seed), _traits(question)
    found = (_in_form_of(question, new) for new in _candidates(game, question, rng))
    others = [other for other in found if other != question]

    def distance(other: AnyQuestion) -> float:
        # The coach would take too long over each, and a pack holds only its own theme.
        apart = 0 if question.slow else len(_traits(other) ^ traits)
        same_but_suits = other.shape() == question.shape()
        return (
            apart
            + 3 * same_but_suits
            + abs(without_bots(other) - without_bots(question))
            + rng.random() / 4
        )

    return min(others, key=distance, default=question)


def _candidates(game: Game, question: AnyQuestion, rng: Random) -> Iterator[AnyQuestion]:
    rules, points = question.rules, question.points()
    own = [theme.id for theme in question.themes if theme.when(rules)]
    themes = [theme for theme in own if theme in points] or own[:1]
    for theme in themes:
        if question.slow:
            mined = pack(game, theme)
            places = rng.sample(range(len(mined)), min(len(mined), _CANDIDATES))
            yield from filter(None, (mined.question(place, rules) for place in places))
            continue
        deals = islice(deal_by_deal(game, theme, rules, rng, set()), _MOST_DEALS)
        yield from islice(filter(None, deals), _CANDIDATES)
        plain = (question.candidates(rng, rules, theme) for _ in range(_PLAIN_DEALS))
        yield from islice(chain.from_iterable(plain), _PLAIN // len(themes))


def _traits(question: AnyQuestion) -> set[object]:
    """Alike positions share their themes, fields and words, and the rules that explain them."""
    if question.slow:
        return set()
    fields = question.position()
    words = {(name, v) for name, v in fields.items() if isinstance(v, str) and v.islower()}
    reasons = {("reason", reason.id) for reason in question.explain()}
    return {*question.points(), *fields, *words, *reasons}


def _in_form_of(question: AnyQuestion, other: AnyQuestion) -> AnyQuestion:
    if (form := getattr(question, "form", None)) != getattr(other, "form", None):
        with suppress(BadInput):
            return other.read(other.position() | {"form": form}, other.rules)
    return other
