"""Where no plain fact decides: the card whose fate differs most between two moves.

Its fate is read from the coach's play-outs of this hand, so it is told as what may happen.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import JACK, Card
from trainer.core.reason import Reason
from trainer.games.zandari.coach.aftermath import Trace, count, sampled_trace
from trainer.games.zandari.coach.endings import COUNTED
from trainer.games.zandari.coach.explain.comparison import (
    POINTS,
    Case,
    Comparison,
    Facts,
    case,
    ordered,
    played,
    taken,
)
from trainer.games.zandari.coach.kernels.captures import Floats, Ints
from trainer.games.zandari.coach.kernels.masks import BIT, as_move
from trainer.games.zandari.playbook.preview import Preview

UNNAMED = "better-in-the-long-run"
MOST_LISTED = 3  # of the cards in one capture
COMMON = 0.3  # of the deals on which the moves differ, for a fate to be told


@dataclass(frozen=True, eq=False)
class Fate:
    """Who wins one card in this hand, on each deal."""

    trace: Trace
    card: Card

    @cached_property
    def _hauls(self) -> Ints:
        """By deal and turn: the capture that includes it. The last one has the leftovers too."""
        trace = self.trace
        won = trace.won[:, : trace.in_hand].copy()
        if trace.in_hand == trace.cards.shape[1]:
            last = trace.in_hand - 1 - (won[:, ::-1] != 0).argmax(axis=1)
            won[np.arange(len(won)), last] |= trace.leftovers * won.any(axis=1)
        return np.where(won & BIT[self.card], won, 0)

    def chance(self, ours: bool) -> float:
        """That our side wins it, or that another does."""
        turns = (np.arange(self.trace.in_hand) % self.trace.sides == 0) == ours
        return float(self._hauls[:, turns].any(axis=1).mean())

    def lead(self, counted: int) -> Floats:
        signs = np.where(np.arange(self.trace.in_hand) % self.trace.sides, -1, 1)
        return np.asarray((count(self._hauls, counted) * signs).sum(axis=1))

    def told(self, first: Preview, deals: NDArray[np.bool_], ours: bool) -> Reason | None:
        """The commonest way in which one side wins it after the first move."""
        trace, hand = self.trace, first.view.hand
        turns = np.arange(trace.in_hand)
        sought = (turns > 0) & ((turns % trace.sides == 0) == ours)
        at = np.nonzero((self._hauls != 0) & sought & deals[:, None])
        if len(at[0]) < COMMON * deals.sum():
            return None
        cards, won = trace.cards[at].tolist(), trace.won[at].tolist()
        ways = Counter(zip(cards, won, (self._hauls[at] != won).tolist(), strict=True))
        (card, both, last), _ = ways.most_common(1)[0]
        move = as_move(both, both ^ card)
        many = len(move.takes) > MOST_LISTED or move.card.rank == JACK
        brief = many and self.card in move.takes
        facts: Facts = {
            "whose": "us" if move.card in hand else "partner" if ours else "them",
            "card": move.card,
            "takes": (self.card,) if brief else taken(move),
            "rest": "card" if not both & BIT[self.card] else "leftovers" if last else "none",
        }
        return Reason("zandari-part-may-take", move=played(first.move), left=self.card, **facts)


def fate_case(pair: Comparison, prize: str) -> Case | None:
    """Of the point card at stake, or else of one of our own cards."""
    position = pair.weighing.position
    traces = [sampled_trace(position, one.move) for one in (pair.good, pair.poor)]
    found = []
    for card in [POINTS[prize]] if prize in POINTS else pair.view.hand:
        good, poor = (Fate(trace, card) for trace in traces)
        gains = good.lead(COUNTED[prize]) - poor.lead(COUNTED[prize])
        found.append((gains, good, poor))
    for gains, good, poor in sorted(found, key=lambda one: -one[0].sum()):
        if gains.sum() <= 0:
            break
        if facts := _fates_told(pair, good, poor, gains > 0):
            lays_the_prize = prize in POINTS and pair.good.laid == POINTS[prize]
            return case("lay-the-point-card" if lays_the_prize else UNNAMED, "fate", 0, **facts)
    return None


def _fates_told(pair: Comparison, good: Fate, poor: Fate, deals: NDArray[np.bool_]) -> Facts:
    worse, better = poor.told(pair.poor, deals, ours=False), good.told(pair.good, deals, ours=True)
    if not worse and not better:
        return {}
    return {
        "card": good.card,
        "worse": worse or "",
        "better": better or "",
        "told": "both" if worse and better else "worse" if worse else "better",
        "likelier": good.chance(ours=True) > poor.chance(ours=True),
        "instead": ordered(pair.good.move),
        "poor": played(pair.poor.move),
    }
