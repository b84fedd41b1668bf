"""Values the moves after the auction: the cards kept, and each card played."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from trainer.core.advice import Advice
from trainer.core.cards import Card, Cards, without
from trainer.games.pedro.coach import bids
from trainer.games.pedro.coach.grading import graded, merit
from trainer.games.pedro.coach.knowledge import knowledge_of
from trainer.games.pedro.coach.masks import SUITS, Array, bit_of, cards_of, mask_of
from trainer.games.pedro.coach.payoffs import level_of
from trainer.games.pedro.coach.picks import best_first, hand_after
from trainer.games.pedro.coach.seen import place_of, plays_so_far
from trainer.games.pedro.coach.stakes import stakes_of
from trainer.games.pedro.coach.trials import Trial, Trials, run_trials
from trainer.games.pedro.rules.bidding import SLAM
from trainer.games.pedro.rules.counting import game_count
from trainer.games.pedro.rules.moves import Move, Pick, Play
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
    if view.rules.form.counting == "high-low" or view.phase is Phase.DISCARD:
        return True
    if view.phase is not Phase.PLAY:
        return False
    fallen = sum(trumps.points(card) for trick in view.tricks for card in trick.cards)
    has_trump = any(isinstance(move, Play) and move.card in trumps for move in moves)
    return (has_trump or not view.trick_cards) and fallen < view.rules.form.top_bid


def weigh_plays(view: View, plays: Sequence[Play], size: int, seed: int = 0) -> Advice[Move]:
    twin = _twins(view)
    trials = [_trial(view, play if play.buried else Play(twin[play.card])) for play in plays]
    return _weigh(view, plays, trials, size, seed)


def weigh_picks(view: View, picks: Sequence[Pick], size: int, seed: int = 0) -> Advice[Move]:
    if view.phase is not Phase.DISCARD:
        trials = [Trial(tuple(sorted(hand_after(view, pick)))) for pick in picks]
        return _weigh(view, picks, trials, size, seed)
    assert view.bidder is not None
    stakes, trumps = stakes_of(view, view.bid == SLAM), view.trumps
    deals = bids.sample(view, view.calls, stakes, size, seed)
    usual = mask_of(without(view.hand, trumps.among(view.hand)), trumps)
    bidder, suit = place_of(view.bidder, view), SUITS.index(trumps.suit)
    points = [deals.points(bidder, suit, usual ^ mask_of(pick.cards, trumps)) for pick in picks]
    return graded(picks, _payoffs(view, np.stack(points)), stakes)


def punishing_layout(view: View, play: Play, best: Play) -> tuple[tuple[Cards, ...], Cards] | None:
    """Hands, ours first, in which `play` typically costs, and the cards then played in order."""
    stakes, trumps = stakes_of(view, view.bid == SLAM), view.trumps
    found = run_trials(view, [_trial(view, play), _trial(view, best)], stakes, 400, 0)
    worse, better = merit(_payoffs(view, found.points), stakes)
    costs = ((better - worse) * found.weights).clip(0)
    if not costs.any():
        return None
    # Of the likeliest layouts in which it costs, the one where the points fall soonest.
    now = len(plays_so_far(view))
    rows = [row for row in np.argsort(-costs, kind="stable")[:12].tolist() if costs[row]]
    lines = {row: _line(view, found, row, now) for row in rows}
    row = min(rows, key=lambda r: sum(at * trumps.points(c) for at, c in enumerate(lines[r])))
    places = [place_of(view.seat + step, view) for step in (1, 2, 3)]
    return (view.hand, *(cards_of(found.hands[row, p], trumps) for p in places)), lines[row]


def _line(view: View, found: Trials, row: int, start: int) -> Cards:
    bits = found.lines[0, row, start : 4 * view.rules.form.hand_size].tolist()
    return tuple(cards_of(1 << bit, view.trumps)[0] for bit in bits)


def _trial(view: View, play: Play) -> Trial:
    return Trial(without(view.hand, play.buried), play.buried, play.card)


def _payoffs(view: View, points: Array) -> Array:
    assert view.bidder is not None
    places = place_of(view.seat, view), place_of(view.bidder, view)
    return stakes_of(view, view.bid == SLAM).payoffs(*places, level_of(view.bid), points)


def _weigh(
    view: View, moves: Sequence[Move], trials: list[Trial], size: int, seed: int
) -> Advice[Move]:
    stakes, distinct = stakes_of(view, view.bid == SLAM), list(dict.fromkeys(trials))
    found = run_trials(view, distinct, stakes, size - size % RUN, seed)
    payoffs = _payoffs(view, found.points)[:, [distinct.index(trial) for trial in trials]]
    weights = found.weights.reshape(-1, RUN).sum(1)
    runs = (payoffs * found.weights).reshape(2, len(moves), -1, RUN).sum(3) / weights
    return graded(moves, runs, stakes, weights)


def _twins(view: View) -> dict[Card, Card]:
    """For each card held, the lowest that does exactly the same, as a queen may for a king."""
    trumps, high_low = view.trumps, view.rules.form.counting == "high-low"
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
