"""Takes apart the gap between two moves that share a contract: suits, picks or cards."""

from collections.abc import Sequence

import numpy as np

from trainer.core.advice import Advice
from trainer.core.cards import Suit
from trainer.games.pedro.coach.kernels.masks import Array, bit_of
from trainer.games.pedro.coach.sampling.trials import Trials
from trainer.games.pedro.coach.values.factors import CONTRACT, REST, point_cards, ranked
from trainer.games.pedro.coach.values.stakes import Stakes
from trainer.games.pedro.coach.values.weighed import Fates, ThisTrick, Weighed
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.moves import Move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View


def deciding(payoffs: Array, stakes: Stakes) -> Array:
    """The points, or the chance to win where that decides."""
    return payoffs[0 if stakes.wins is None else 1]


def takers(results: Array, rules: PedroRules) -> dict[str, Array]:
    """By factor: its points where the bidders take it, and minus them where the defenders do."""
    trumps, (bidders, defenders) = Trumps(Suit.CLUBS, rules), (results[..., 2], results[..., 3])

    def taker(bit: Array) -> Array:
        return (bidders & bit != 0).astype(np.int8) - (defenders & bit != 0)

    found = {
        name: trumps.points(card) * taker(1 << bit_of(card, trumps))
        for name, card in point_cards(trumps).items()
    }
    if rules.spec.counting == "high-low":
        played = bidders | defenders
        found["high"] = np.sign(bidders - defenders)
        found["low"] = taker(played & -played)
        found["game"] = results[..., 0] - results[..., 1] - sum(found.values())
    return found


def take_apart(
    moves: Sequence[Move],
    advice: Advice[Move],
    results: Array,
    payoffs: Array,
    stakes: Stakes,
    need: int,
    bidding: bool,
    weights: Array | None = None,
) -> Weighed:
    """For moves that share a contract, which is ours if `bidding`. `results` is by [move, deal].

    In a deal where the bid fares the same, the gap is shared among the points that change hands.
    Where it does not, they get their face value and the contract gets the rest: all of it, if the
    match is at stake.
    """
    share = np.ones(results.shape[1]) if weights is None else weights
    share, best = share / share.sum(), moves.index(advice.best.move)
    points = takers(results, stakes.rules)
    ours = np.stack(list(points.values())) * (1 if bidding else -1)
    made, worth = results[..., 0] >= need, deciding(payoffs, stakes)
    because, fates = {}, {}
    for at, move in enumerate(moves):
        won, lost = (((ours[:, at] * sign > 0) * share).sum(1).tolist() for sign in (1, -1))
        sides = (dict(zip(points, chances, strict=True)) for chances in (won, lost))
        fates[move] = Fates(float((made[at] * share).sum()), *sides)
        if at == best:
            continue
        gap, swings, turned = (
            worth[best] - worth[at],
            ours[:, best] - ours[:, at],
            made[best] != made[at],
        )
        swing = swings.sum(0)
        rate = np.divide(gap, swing, out=np.zeros_like(gap), where=swing != 0)
        rate[turned] = stakes.wins is None
        parts = dict(zip(points, (swings * (rate * share)).sum(1).tolist(), strict=True))
        rest = (gap - rate * swing) * share
        parts |= {CONTRACT: float(rest[turned].sum()), REST: float(rest[~turned].sum())}
        because[move] = ranked(parts)
    return Weighed(advice, because=because, fates=fates)


def this_trick(view: View, found: Trials) -> list[ThisTrick]:
    """For each trial."""
    start, trumps = SEATS * len(view.tricks), view.trumps
    bits = np.moveaxis(found.lines[..., start : start + SEATS], 2, 0).copy()
    for at, card in enumerate(view.trick_cards):
        bits[at] = bit_of(card, trumps)
    lanes = bits >> 4
    heights = (bits & 15) + np.int8(16) * (lanes == lanes[0]) + np.int8(32) * (lanes == 0)
    us = len(view.trick_cards) % 2
    won = heights[us::2].max(0) > heights[1 - us :: 2].max(0)
    cards, share = trumps.point_cards(trumps.all()), found.weights / found.weights.sum()
    falls = np.stack([(bits == bit_of(card, trumps)).any(0) for card in cards], 1)
    sides = (np.einsum("tcl,tl->tc", falls, side * share).tolist() for side in (won, ~won))
    return [
        ThisTrick(
            chance, dict(zip(cards, ours, strict=True)), dict(zip(cards, theirs, strict=True))
        )
        for chance, ours, theirs in zip((won * share).sum(1).tolist(), *sides, strict=True)
    ]
