"""Finds new cards for a question that was missed: the same kind, form and idea."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice
from random import Random

from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import BadInput
from trainer.course.puzzles.packs import pack
from trainer.course.selection.generate import deal_by_deal

_MOST_DEALS = 120
_CANDIDATES = 8


@lru_cache(maxsize=512)
def similar(game: Game, question: AnyQuestion, seed: str) -> AnyQuestion:
    """The same arguments give the same position: the question itself, if there is no other."""
    rng, rules, points = Random(seed), question.rules, question.points()
    own = [theme.id for theme in question.themes if theme.when(rules)]
    themes = [theme for theme in own if theme in points] or own[:1]
    found: list[AnyQuestion] = []
    for theme in themes:
        if not question.slow:
            deals = islice(deal_by_deal(game, theme, rules, rng, {question.shape()}), _MOST_DEALS)
            found += islice(filter(None, deals), _CANDIDATES)
        if (question.slow or not found) and (mined := pack(game, theme)):
            places = rng.sample(range(len(mined)), min(len(mined), _CANDIDATES))
            found += filter(None, (mined.question(place, rules) for place in places))
    others = [one for new in found if (one := _in_form_of(question, new)) != question]

    def distance(other: AnyQuestion) -> float:
        # The coach would take too long over each, and a pack holds only its own theme.
        apart = 0 if question.slow else len(other.points() ^ points)
        return apart + abs(other.difficulty() - question.difficulty()) + rng.random() / 4

    return min(others, key=distance, default=question)


def _in_form_of(question: AnyQuestion, other: AnyQuestion) -> AnyQuestion:
    if (form := getattr(question, "form", None)) != getattr(other, "form", None):
        with suppress(BadInput):
            return other.read(other.position() | {"form": form}, other.rules)
    return other
