"""Searches a fixed series of shuffles for a guided deal, so that it follows the rules and coach."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from itertools import chain, islice
from math import inf
from random import Random

from trainer.coaching.queue import COACH_QUEUE
from trainer.core.advice import Level
from trainer.core.cards import shuffled
from trainer.core.game import Game
from trainer.core.play import LEARNER, Guide, Start
from trainer.core.rules import Rules
from trainer.matches.history import History

# Each stage costs far more than the one before, and these limits bound the search's time.
_MOST_SHUFFLES, _MOST_PLAYED_BY_BOT, _MOST_PLAYED_BY_COACH = 3000, 200, 10
_SWING_SHARE = 0.4  # how much a single turn of luck counts, though later luck makes up for it


def guided_deal(game: Game, rules: Rules, guide: Guide) -> History:
    """A whole class that asks at once shares one search."""
    return COACH_QUEUE.run(*_request(game, rules, guide))


def find_ahead(game: Game, rules: Rules) -> None:
    """Starts the search for the first guided deal, and returns at once."""
    if game.has_coach:
        COACH_QUEUE.submit(*_request(game, rules, game.play.guides[0]))


def _request(game: Game, rules: Rules, guide: Guide) -> tuple[Hashable, Callable[[], History]]:
    return ("guided", game, rules, guide), partial(_search, game, rules, guide)


@lru_cache(maxsize=32)
def _search(game: Game, rules: Rules, guide: Guide) -> History:
    """At the learner's first turn. Under rules that allow no good deal, the nearest one found."""
    seats, sides = game.play.seats_and_sides(rules)

    def dealt(seed: int) -> History:
        start = Start(rules, guide.dealer % seats, (0,) * sides, shuffled(Random(seed)))
        return History.begin(game, start, game.play.style_of_bots(Level.BEGINNER, None))

    if guide.seed is not None and not rules.changes():
        return dealt(guide.seed).with_bots(Level.BEGINNER, 0)
    deals = (deal for deal in map(dealt, range(_MOST_SHUFFLES)) if _suits(deal, guide))
    begun = (deal.with_bots(Level.BEGINNER, 0) for deal in islice(deals, _MOST_PLAYED_BY_BOT))
    nearest, least = next(begun, None) or dealt(0).with_bots(Level.BEGINNER, 0), inf
    if not game.has_coach:
        return nearest
    promising = (history for history in chain([nearest], begun) if _is_promising(history, guide))
    for history in islice(promising, _MOST_PLAYED_BY_COACH):
        luck = _luck_with_coach(history, guide)
        if luck <= guide.most_luck and luck < inf:
            return history
        if luck <= least:
            nearest, least = history, luck
    return nearest


def _suits(history: History, guide: Guide) -> bool:
    return history.play.suits_guide(history.now, guide.id)


def _is_promising(history: History, guide: Guide) -> bool:
    """A quick bot in the learner's seat sifts the deals for the coach."""
    start = history
    while _suits(history, guide):
        if history.now.over:
            return abs(_outlook(history) - _outlook(start)) <= guide.most_luck
        move = history.game.bot_move(history.now.view(LEARNER), Level.CLUB, 0)
        history = history.then(move).with_bots(Level.BEGINNER, 0)
    return False


def _luck_with_coach(history: History, guide: Guide) -> float:
    """What the review would put down to luck; infinite if the deal stops suiting the guide."""
    first = outlook = _outlook(history)
    widest = 0.0
    while not history.now.over:
        move = history.coach.advise(history.now.view(LEARNER)).best.move
        history = history.then(move).with_bots(Level.BEGINNER, 0)
        if not _suits(history, guide):
            return inf
        before, outlook = outlook, _outlook(history)
        widest = max(widest, abs(outlook - before))
    return max(abs(outlook - first), widest * _SWING_SHARE)


def _outlook(history: History) -> float:
    if history.now.over:
        return history.outcome.lead
    return history.coach.advise(history.now.view(LEARNER)).best.value
