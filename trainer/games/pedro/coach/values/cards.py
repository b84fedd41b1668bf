"""Values the moves after the auction: the cards kept, and each card played."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from trainer.core.cards import Card, without
from trainer.games.pedro.coach.kernels.masks import SUITS, Array, bit_of, mask_of
from trainer.games.pedro.coach.kernels.payoffs import level_of
from trainer.games.pedro.coach.sampling.hidden_hands import knowledge_of
from trainer.games.pedro.coach.sampling.seen import place_of
from trainer.games.pedro.coach.sampling.trials import Trial, Trials, run_trials
from trainer.games.pedro.coach.values import bids
from trainer.games.pedro.coach.values.play_gaps import take_apart, this_trick
from trainer.games.pedro.coach.values.points_or_match import graded
from trainer.games.pedro.coach.values.stakes import stakes_of
from trainer.games.pedro.coach.values.weighed import Weighed
from trainer.games.pedro.playbook.picks import best_first, hand_after
from trainer.games.pedro.rules.bidding import SLAM
from trainer.games.pedro.rules.counting import game_count
from trainer.games.pedro.rules.moves import Move, Pick, Play
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.view import Phase, View

RUN = 5  # neighbouring layouts are alike, so errors are measured between runs of this many


def plays_of(view: View) -> list[Play]:
    """Every legal play, the cheapest first, so that it leads when others are no better."""
    order = best_first(view.hand, view.trumps)[::-1]
    plays = [move for move in view.moves() if isinstance(move, Play)]
    return sorted(plays, key=lambda p: (sum(map(order.index, p.buried)), order.index(p.card)))


def worth_weighing(view: View, moves: Sequence[Move]) -> bool:
    """False where a bot loses next to nothing by the plainest move: only side cards differ."""
    trumps = view.trumps
    if view.rules.spec.counting == "high-low" or view.phase is Phase.DISCARD:
        return True
    if view.phase is not Phase.PLAY:
        return False
    fallen = sum(trumps.points(card) for trick in view.tricks for card in trick.cards)
    has_trump = any(isinstance(move, Play) and move.card in trumps for move in moves)
    return (has_trump or not view.trick_cards) and fallen < view.rules.spec.top_bid


def weigh_plays(view: View, plays: Sequence[Play], size: int, seed: int = 0) -> Weighed:
    return _weigh(view, plays, trials_of(view, plays), size, seed)


def trials_of(view: View, plays: Sequence[Play]) -> list[Trial]:
    """Cards that do exactly the same share one."""
    twin = _twins(view)
    return [trial_of(view, play if play.buried else Play(twin[play.card])) for play in plays]


def weigh_picks(view: View, picks: Sequence[Pick], size: int, seed: int = 0) -> Weighed:
    if view.phase is not Phase.DISCARD:
        return _weigh(view, picks, [trial_of(view, pick) for pick in picks], size, seed)
    assert view.bidder is not None
    stakes, need = stakes_of(view, view.bid == SLAM), needed(view.bid, view.rules)
    deals = bids.sample(view, view.calls, stakes, size, seed)
    bidder, suit = place_of(view.bidder, view), SUITS.index(view.trumps.suit)
    points = np.stack([deals.points(bidder, need, suit, unusual(view, pick)) for pick in picks])
    payoffs = payoffs_of(view, points)
    advice = graded(picks, payoffs, stakes)
    return take_apart(picks, advice, points, payoffs, stakes, need, _bidding(view))


def unusual(view: View, discard: Pick) -> int:
    """The cards in which a discard differs from throwing all but the trumps."""
    usual = without(view.hand, view.trumps.among(view.hand))
    return mask_of(usual, view.trumps) ^ mask_of(discard.cards, view.trumps)


def _bidding(view: View) -> bool:
    return view.bidder in (view.seat, view.seat ^ 2)


def trial_of(view: View, move: Play | Pick) -> Trial:
    if isinstance(move, Pick):
        return Trial(tuple(sorted(hand_after(view, move))))
    return Trial(without(view.hand, move.buried), move.buried, move.card)


def payoffs_of(view: View, points: Array) -> Array:
    assert view.bidder is not None
    places = place_of(view.seat, view), place_of(view.bidder, view)
    return stakes_of(view, view.bid == SLAM).payoffs(*places, level_of(view.bid), points)


def tried(view: View, trials: Sequence[Trial], size: int, seed: int) -> Trials:
    """In whole runs of layouts."""
    return run_trials(view, trials, stakes_of(view, view.bid == SLAM), size - size % RUN, seed)


def by_run(payoffs: Array, weights: Array) -> tuple[Array, Array]:
    """The mean payoffs of each run of layouts, and its weight."""
    totals = weights.reshape(-1, RUN).sum(1)
    return (payoffs * weights).reshape(*payoffs.shape[:2], -1, RUN).sum(3) / totals, totals


def _weigh(view: View, moves: Sequence[Move], trials: list[Trial], size: int, seed: int) -> Weighed:
    stakes, distinct = stakes_of(view, view.bid == SLAM), list(dict.fromkeys(trials))
    found = tried(view, distinct, size, seed)
    rows = [distinct.index(trial) for trial in trials]
    points = found.points[rows]
    payoffs = payoffs_of(view, points)
    runs, weights = by_run(payoffs, found.weights)
    advice, need = graded(moves, runs, stakes, weights), needed(view.bid, view.rules)
    parts = take_apart(moves, advice, points, payoffs, stakes, need, _bidding(view), found.weights)
    if view.phase is not Phase.PLAY:
        return parts
    tricks = this_trick(view, found)
    return replace(parts, tricks={move: tricks[row] for move, row in zip(moves, rows, strict=True)})


def _twins(view: View) -> dict[Card, Card]:
    """For each card held, the lowest that does exactly the same, as a queen may for a king."""
    trumps, high_low = view.trumps, view.rules.spec.counting == "high-low"
    others = mask_of(view.trick_cards, trumps) | knowledge_of(view).unseen_mask
    held = trumps.sorted(view.hand)[::-1]
    twin = {card: card for card in held}
    for lower, card in pairwise(held):
        if trumps.suit_of(lower) is not trumps.suit_of(card) or trumps.stays_home(lower):
            continue
        between = others & (1 << bit_of(card, trumps)) - (1 << bit_of(lower, trumps))
        counted = high_low and (card in trumps or game_count((card,)) != game_count((lower,)))
        if trumps.points(lower) == trumps.points(card) and not counted and not between:
            twin[card] = twin[lower]
    return twin
