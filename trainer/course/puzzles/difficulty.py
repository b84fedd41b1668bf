"""What the panel makes of any puzzle, without waiting for the coach.

A question that needs no coach is measured on the spot. One that does has been measured for its
pack, or by the search that found it. Any other is taken for an average one of its kind.
"""

from functools import cache, lru_cache
from statistics import fmean
from threading import Lock

from cachetools import LRUCache

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.puzzles.packs import measure_key, pack
from trainer.course.puzzles.panel import Measure, measure

_MIDDLING = Measure(difficulty=0.5, guess=0.25)  # for a game without packs

_measured_ahead = LRUCache[tuple[Rules, str], Measure](4096)
_lock = Lock()
_on_the_spot = lru_cache(maxsize=1024)(measure)


def measured(game: Game, question: AnyQuestion) -> Measure:
    if not question.slow:
        return _on_the_spot(game, question)
    key, (packed, average) = measure_key(question), _in_packs(game, type(question))
    with _lock:
        return _measured_ahead.get((question.rules, key)) or packed.get(key, average)


def measure_ahead(game: Game, question: AnyQuestion) -> None:
    """For a search in the background, which has just asked the coach about this position."""
    result = measure(game, question)
    with _lock:
        _measured_ahead[question.rules, measure_key(question)] = result


@cache
def _in_packs(game: Game, kind: type[AnyQuestion]) -> tuple[dict[str, Measure], Measure]:
    """Each one's by its key, and their average."""
    packs = (pack(game, theme.id, own) for theme in kind.themes for own in (False, True))
    packed = {key: one for mined in packs for key, one in mined.measures().items()}
    averages = [round(fmean(column), 3) for column in zip(*packed.values(), strict=True)]
    return packed, Measure(*averages) if averages else _MIDDLING
