"""The players and the arithmetic that the Pedro benchmarks share."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, stdev

from trainer.core.advice import Level
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.coach.bots.beginner import simple_move
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.rules.bidding import Call
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move, Name
from trainer.games.pedro.rules.view import Phase, View

COACH = load_coach()
Player = Callable[[View, Random], Move]


def bot(level: Level, style: str | None = None) -> Player:
    return lambda view, rng: COACH.bot_move(view, level, rng.getrandbits(32), style)


def by_thumb(rule: Callable[..., Call]) -> Player:
    def move(view: View, rng: Random) -> Move:
        if view.phase is Phase.NAME:
            return Name(rule_of_thumb.best_suit(view.hand, view.rules))
        return Bid(rule(view.hand, view.calls, view.rules))

    return move


PLAYERS: dict[str, Player] = {
    "random": lambda view, rng: rng.choice(list(view.moves())),
    "simple": lambda view, rng: simple_move(view),
    "thumb": by_thumb(rule_of_thumb.call),
    "jump": by_thumb(rule_of_thumb.jump_call),
    "coach": lambda view, rng: COACH.advise(view).best.move,
    "club": bot(Level.CLUB),
    "expert": bot(Level.EXPERT),
}


def play_until(deal: Deal, phase: Phase, sides: Sequence[Player], rng: Random) -> Deal:
    while deal.phase is not phase:
        deal = deal.play(sides[deal.turn % 2](deal.view(deal.turn), rng))
    return deal


def interval(samples: Sequence[float], digits: int = 2) -> str:
    """The mean with its 95% interval."""
    half = 1.96 * stdev(samples) / len(samples) ** 0.5
    return f"{mean(samples):.{digits}f} ± {half:.{digits}f}"
