"""How the rest of this hand goes after a move, in the coach's play-outs.

A fact that holds out a hope is told only if these bear it out.
"""

from collections import Counter
from collections.abc import Callable

import numpy as np

from trainer.core.cards import Card
from trainer.games.zandari.coach.aftermath import sampled_trace
from trainer.games.zandari.coach.kernels.masks import BIT, JACKS, Position, as_move
from trainer.games.zandari.coach.kernels.search import joined
from trainer.games.zandari.rules.deal import Move

MOST_WAYS = 3
CLEARLY, PLAINLY = 0.04, 0.1  # differences between two chances
OFTEN = 0.25


class Outlook:
    def __init__(self, position: Position, move: Move) -> None:
        self.move = move
        self._trace = trace = sampled_trace(position, move)
        self._ends_the_deal = not position.stock_size
        self._cards, self._won = (turns[:, : trace.in_hand] for turns in (trace.cards, trace.won))

    @property
    def last_capture(self) -> float:
        """The chance that our side makes it."""
        return float(self._trace.we_capture_last.mean())

    def wins(self, card: Card) -> float:
        """The chance that this card comes to our pile."""
        trace = self._trace
        ours = trace.ours if self._ends_the_deal else trace.until(trace.in_hand)
        return float((ours & BIT[card] != 0).mean())

    def left_over(self, card: Card) -> float:
        return float((self._trace.leftovers & BIT[card] != 0).mean())

    def captures(self, card: Card) -> float:
        """The chance that this card of ours captures when it is played."""
        return float(((self._cards == BIT[card]) & (self._won != 0)).any(axis=1).mean())

    def makes(self, capture: Move) -> float:
        return float((self._won == joined(capture)).any(axis=1).mean())

    def loses_last(self, card: Card) -> float:
        """The chance that they make the last capture, and take this card in it without a jack."""
        last = self._won.shape[1] - 1 - (self._won[:, ::-1] != 0).argmax(axis=1)
        cards, hauls = (turns[np.arange(len(last)), last] for turns in (self._cards, self._won))
        taken = (hauls & BIT[card] != 0) & (cards & JACKS == 0)
        return float((taken & ~self._trace.we_capture_last).mean())

    def usual_captures(self, card: Card) -> list[Move]:
        """The commonest few, each with other ranks."""
        hauls = self._won[np.nonzero((self._cards == BIT[card]) & (self._won != 0))]
        by_ranks: dict[tuple[int, ...], Move] = {}
        for both, _ in Counter(hauls.tolist()).most_common():
            move = as_move(both, both ^ BIT[card])
            by_ranks.setdefault(tuple(sorted(taken.rank for taken in move.takes)), move)
        return list(by_ranks.values())[:MOST_WAYS]


Hope = Callable[[Outlook, Outlook], bool]  # of the better move's outlook, and the poorer move's


def wins(card: Card) -> Hope:
    return lambda better, worse: better.wins(card) > worse.wins(card) + CLEARLY


def makes(capture: Move) -> Hope:
    return lambda better, worse: better.makes(capture) > max(OFTEN, worse.makes(capture))


def captures_more(card: Card) -> Hope:
    return lambda better, worse: better.captures(card) > worse.captures(card) + CLEARLY


def still_captures(better: Outlook, worse: Outlook) -> bool:
    """The poorer move's card can wait, and helps to win the last capture."""
    return better.captures(worse.move.card) > 0.5 and better.last_capture > worse.last_capture


def captures_last(better: Outlook, worse: Outlook) -> bool:
    return better.last_capture > worse.last_capture + PLAINLY


def keeps_the_abler_card(better: Outlook, worse: Outlook) -> bool:
    """Each move keeps the card that the other plays."""
    return better.captures(worse.move.card) > worse.captures(better.move.card) + PLAINLY


def loses_it_in_time(better: Outlook, worse: Outlook) -> bool:
    """Kept, the card goes in their last capture more often than either card does otherwise."""
    otherwise = max(better.loses_last(one.move.card) for one in (better, worse))
    late = worse.loses_last(better.move.card) > otherwise + PLAINLY
    return late and better.last_capture > worse.last_capture + CLEARLY
