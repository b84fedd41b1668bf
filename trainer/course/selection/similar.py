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
from trainer.course.selection.generate import deal_by_deal, positions_of_a_deal
from trainer.course.selection.variations import variation

_MOST_DEALS = 60
_CANDIDATES = 8  # of each of the question's themes
_PLAIN_DEALS, _PLAIN = 60, 150  # positions with no special point, as first lessons have
_DEALT, _VARIED = 2, 4  # of those with the same traits, how many are solved
_MIXED = 20


@lru_cache(maxsize=512)
def similar(game: Game, question: AnyQuestion, seed: str) -> AnyQuestion:
    """One that can be missed, in the same ways if possible; the question itself if there is none.

    The same arguments give the same position.
    """
    traits, pitfalls = question.traits(), question.pitfalls()
    nearest, least = question, None
    for other in _likeliest_first(game, question, Random(seed)):
        apart = len(other.traits() ^ traits)
        if least and apart > least[0]:
            break
        if _looks_new(other, question) and (found := other.pitfalls()):
            distance = (apart, len(pitfalls - found))
            if least is None or distance < least:
                nearest, least = other, distance
            if apart or found >= pitfalls:
                break
    return nearest


def _likeliest_first(game: Game, question: AnyQuestion, rng: Random) -> Iterator[AnyQuestion]:
    """Other deals with the same traits, then its own cards varied, then the nearest others.

    Where the idea lies in one field, as in a score, other deals are also tried with that field.
    """
    traits, fields, level = question.traits(), set(question.position()), without_bots(question)

    def distance(other: AnyQuestion) -> tuple[int, float]:
        same_but_suits = other.shape() == question.shape()
        looks = len(set(other.position()) ^ fields) + 3 * same_but_suits
        harder = abs(without_bots(other) - level)
        return len(other.traits() ^ traits), looks + harder + rng.random() / 4

    found = (_with_field(new, question, "form") for new in _candidates(game, question, rng))
    others = sorted((one for one in found if _looks_new(one, question)), key=distance)
    alike = [one for one in others[:_DEALT] if one.traits() == traits]
    yield from alike
    yield from (variation(question, rng) for _ in range(_VARIED))
    mixed = (_with_field(one, question, name) for one in others[:_MIXED] for name in sorted(fields))
    yield from islice((one for one in mixed if one.traits() == traits), _DEALT)
    yield from others[len(alike) :]


def _looks_new(other: AnyQuestion, question: AnyQuestion) -> bool:
    """Two positions may be written differently, and yet be drawn alike."""
    return other.scene() != question.scene() or other.lead_in() != question.lead_in()


def _candidates(game: Game, question: AnyQuestion, rng: Random) -> Iterator[AnyQuestion]:
    rules, kind = question.rules, type(question)
    own = [theme.id for theme in question.themes if theme.when(rules)]
    if question.slow:  # the coach would take too long over new deals
        for mined in (pack(game, theme) for theme in own):
            places = rng.sample(range(len(mined)), min(len(mined), _CANDIDATES))
            yield from filter(None, (mined.question(place, rules) for place in places))
        return
    themes = [theme for theme in own if theme in question.points()] or own[:1]
    for theme in themes:
        deals = islice(deal_by_deal(game, theme, rules, rng, set()), _MOST_DEALS)
        yield from islice(filter(None, deals), _CANDIDATES)
        plain = (positions_of_a_deal(kind, rng, rules, theme) for _ in range(_PLAIN_DEALS))
        yield from islice(chain.from_iterable(plain), _PLAIN // len(themes))


def _with_field(other: AnyQuestion, question: AnyQuestion, name: str) -> AnyQuestion:
    """The other position with one field as the question has it, if that can be."""
    if (value := getattr(question, name, None)) != getattr(other, name, None):
        with suppress(BadInput):
            written = question.position().get(name, value)
            return other.read(other.position() | {name: written}, other.rules)
    return other
