"""Sets what a table made of a deal beside what experts make of the same cards."""

from dataclasses import dataclass
from functools import lru_cache, partial

from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.advice import Level
from trainer.core.cards import Suit
from trainer.core.game import Game
from trainer.core.reason import Reason
from trainer.matches.deal_record import DealRecord


@dataclass(frozen=True)
class Summary:
    calls: tuple[Reason | None, ...]  # by seat; empty in a game with no bidding
    trump: Suit | None
    points: tuple[int, ...] | None  # by side; None if the deal was not played to its end


@lru_cache(maxsize=128)
def summary(game: Game, dealt: DealRecord) -> Summary:
    history = dealt.seen_from(game, 0)
    calls: tuple[Reason | None, ...] = ()
    trump = None
    for frame in history.frames():
        if any(said := tuple(seat.call for seat in frame.scene.seats)):
            calls = said
        trump = frame.scene.trump or trump
    return Summary(calls, trump, history.outcome.change if history.now.over else None)


def experts_deal(game: Game, dealt: DealRecord) -> DealRecord | None:
    """The same cards with an expert in every seat; None while they are still at it.

    Each move is a job of its own, so that no table's bots wait for a whole deal.
    """
    line = DealRecord(dealt.start, dealt.seed, game.play.style_of_bots(Level.EXPERT, None))
    while not line.seen_from(game, 0).now.over:
        key, work = ("expert", game.id, line), partial(_experts_move, game, line)
        if not (job := COACH_QUEUE.submit(key, work, Priority.REVIEW)).done():
            COACH_QUEUE.submit(key, work, Priority.REVIEW, lambda _: experts_deal(game, dealt))
            return None
        line = line.then(job.result(), None)
    return line


def _experts_move(game: Game, line: DealRecord) -> str:
    """The coach's own choice, so that stepping through never finds fault with it."""
    history = line.seen_from(game, line.seen_from(game, 0).now.turn)
    view = history.now.view(0)
    if game.has_coach and history.play.has_choice(history.now):
        return str(history.coach.advise(view).best.move)
    return str(history.coach.bot_move(view, Level.EXPERT, len(line.moves)))
