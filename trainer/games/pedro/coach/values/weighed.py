"""Advice, with what the simulation found behind it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trainer.coaching.explaining import GradedMove
from trainer.coaching.grading import Grading
from trainer.core.advice import Advice, Factor
from trainer.core.cards import Card, Suit
from trainer.games.pedro.rules.moves import Move
from trainer.games.pedro.rules.view import View

GRADING = Grading(fine=0.5, doubtful=1.5, mistake=4.0, standard_errors=2.5)
YOU, PARTNER, THEM = range(3)


@dataclass(frozen=True)
class Fates:
    """After a move, once the contract is known: how often it is made, and who takes each point."""

    made: float
    ours: Mapping[str, float]  # by factor
    theirs: Mapping[str, float]


@dataclass(frozen=True)
class ThisTrick:
    """After a card: how often our team wins the trick, and who takes each point card in it."""

    won: float
    ours: Mapping[Card, float]
    theirs: Mapping[Card, float]


@dataclass(frozen=True)
class Prospects:
    """After a call. Each tuple is by who ends with the bid: YOU, PARTNER or THEM."""

    named: tuple[float, ...]  # how often they name trumps
    made: tuple[float, ...]  # how often they then make the bid
    lead: tuple[float, ...]  # and our score less the opponents'


@dataclass(frozen=True)
class Weighed:
    """`trump` and `make` are for bids and suits."""

    advice: Advice[Move]
    trump: dict[Move, Suit] = field(default_factory=dict)
    make: Mapping[Move, float] = field(default_factory=dict)
    because: dict[Move, tuple[Factor, ...]] = field(default_factory=dict)  # against the best move
    fates: dict[Move, Fates] = field(default_factory=dict)
    tricks: dict[Move, ThisTrick] = field(default_factory=dict)
    prospects: dict[Move, Prospects] = field(default_factory=dict)


Graded = GradedMove[View, Move, Weighed]
