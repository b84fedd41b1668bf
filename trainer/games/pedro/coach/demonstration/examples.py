"""Finds one typical deal in which a move does worse than the best, and how each is played out."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from trainer.coaching.demonstrating import narrowed, typical_deal
from trainer.core.cards import PACK, Cards
from trainer.games.pedro.coach.kernels.masks import DEALER, SUITS, Array, bit_of, plain_mask
from trainer.games.pedro.coach.kernels.payoffs import PASS_LEVEL, SLAM_LEVEL, level_of
from trainer.games.pedro.coach.kernels.play_state import LINE, new_table
from trainer.games.pedro.coach.sampling.auction import state_of
from trainer.games.pedro.coach.sampling.deals import Deals
from trainer.games.pedro.coach.sampling.seen import place_of, plays_so_far
from trainer.games.pedro.coach.sampling.trials import run_trials
from trainer.games.pedro.coach.values import bids, cards
from trainer.games.pedro.coach.values.factors import CONTRACT, OUTBID, PARTNERS_BID
from trainer.games.pedro.coach.values.play_gaps import takers
from trainer.games.pedro.coach.values.points_or_match import merit
from trainer.games.pedro.coach.values.stakes import stakes_of
from trainer.games.pedro.coach.values.weighed import Weighed
from trainer.games.pedro.rules.bidding import PASS, SEATS, SLAM, Call, highest
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.scoring import Pair, needed
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View

DEALS = 400


@dataclass(frozen=True)
class ExampleLine:
    """The rest of a hand after one move."""

    calls: tuple[Call, ...]
    trumps: Trumps
    cards: Cards  # still to be played, in order
    taken: Pair  # by the bidders and the defenders, in the whole hand
    dealt: tuple[Cards, ...] = ()  # ours first, if the draw is still to come


def typical_lines(view: View, weighed: Weighed, move: Move, style: str) -> tuple[ExampleLine, ...]:
    """After `move`, and after the best move. Nothing if no deal tells them apart."""
    moves, factor = (move, weighed.advice.best.move), weighed.because[move][0].id
    if view.phase in (Phase.BID, Phase.NAME, Phase.DISCARD):
        return _from_the_draw(view, weighed, moves, factor, style)
    trials = [cards.trial_of(view, m) for m in moves if isinstance(m, Play | Pick)]
    stakes = stakes_of(view, view.bid == SLAM)
    found = run_trials(view, trials, stakes, DEALS, 0)
    worse, better = merit(cards.payoffs_of(view, found.points), stakes)
    row = _typical(better - worse, _differs(view, found.points, factor), found.weights)
    if row is None:
        return ()
    now, trumps = len(plays_so_far(view)), view.trumps
    return tuple(
        ExampleLine(
            view.calls, trumps, _cards(line[row], trumps)[now:], tuple(points[row, :2].tolist())
        )
        for line, points in zip(found.lines, found.points, strict=True)
    )


def _differs(view: View, points: Array, factor: str) -> Array:
    """By deal: whether the factor goes differently after the two moves."""
    made = points[..., 0] >= needed(view.bid, view.rules)
    worse, better = takers(points, view.rules).get(factor, made)
    return worse != better


def _typical(gaps: Array, telling: Array, weights: Array) -> int | None:
    """Of the deals that show the largest factor, a likely one in which the loss is middling."""
    costly = gaps > 1e-3
    if not costly.any():
        return None
    chosen = narrowed(costly, [telling])
    return typical_deal(chosen & (weights >= np.median(weights[chosen])), [gaps])


def _cards(bits: Array, trumps: Trumps) -> Cards:
    by_bit = {bit_of(card, trumps): card for card in PACK}
    return tuple(by_bit[bit] for bit in bits[: SEATS * trumps.rules.spec.hand_size].tolist())


@dataclass(frozen=True)
class _Contract:
    calls: tuple[Call, ...]
    bidder: int
    suit: int
    extra: int = 0

    def play(self, deals: Deals, row: int, table: Array = None) -> Array:
        need = needed(self.calls[self.bidder], deals.rules)
        return deals.first(1, row).points(self.bidder, need, self.suit, self.extra, table)[0]


def _from_the_draw(
    view: View, weighed: Weighed, moves: tuple[Move, Move], factor: str, style: str
) -> tuple[ExampleLine, ...]:
    place = place_of(view.seat, view)
    stakes = stakes_of(view, view.bid == SLAM or Bid(SLAM) in weighed.trump)
    deals = bids.sample(view, view.calls, stakes, DEALS, 0, style)
    contract = _contracts(view, weighed, deals, bids.auction_at(stakes, style).habits)
    ends = [[contract(move, row) for row in range(DEALS)] for move in moves]
    points = np.array([[end.play(deals, row) for row, end in enumerate(rows)] for rows in ends])
    bidders = np.array([[end.bidder for end in rows] for rows in ends])
    levels = np.array([[level_of(end.calls[end.bidder]) for end in rows] for rows in ends])
    worse, better = merit(stakes.payoffs(place, bidders, levels, points), stakes)
    made = points[..., 0] >= np.minimum(levels, view.rules.spec.top_bid)
    if view.phase is Phase.BID:
        telling = {
            CONTRACT: (bidders[0] == place) & ~made[0] & made[1],
            OUTBID: (bidders[0] % 2 != bidders[1] % 2) & (made[0] | (bidders[0] != place)),
            PARTNERS_BID: (bidders[0] == place ^ 2) != (bidders[1] == place ^ 2),
        }.get(factor, levels[0] != levels[1])
    else:
        telling = _differs(view, points, factor)
    row = _typical(better - worse, telling, np.ones(DEALS))
    return () if row is None else tuple(_line(deals, row, rows[row]) for rows in ends)


def _contracts(
    view: View, weighed: Weighed, deals: Deals, habits: Array
) -> Callable[[Move, int], _Contract]:
    """How the auction ends in a deal, if each later seat makes its likeliest call."""
    may_slam = bids.may_slam(deals)

    def contract(move: Move, row: int) -> _Contract:
        calls = (*view.calls, move.call) if isinstance(move, Bid) else view.calls
        for place in range(len(calls), SEATS):
            chances = habits[place, *state_of(calls), deals.classes[row, place]]
            level = int(chances[: SLAM_LEVEL + (place == DEALER and may_slam[row])].argmax())
            calls += ({PASS_LEVEL: PASS, SLAM_LEVEL: SLAM}.get(level, level),)
        bidder = highest(calls) or 0
        found = _Contract(calls, bidder, int(deals.suits[row, bidder]))
        if isinstance(move, Pick):
            return replace(
                found, suit=SUITS.index(view.trumps.suit), extra=cards.unusual(view, move)
            )
        if isinstance(move, Name) or bidder == deals.ours:
            return replace(found, suit=SUITS.index(weighed.trump[move]))
        return found

    return contract


def _line(deals: Deals, row: int, contract: _Contract) -> ExampleLine:
    table, trumps = new_table(), Trumps(SUITS[contract.suit], deals.rules)
    bidders, defenders, *_ = contract.play(deals, row, table).tolist()
    hands = (int(deals.hands[row, (deals.ours + step) % SEATS]) for step in range(SEATS))
    dealt = tuple(tuple(card for card in PACK if plain_mask([card]) & hand) for hand in hands)
    return ExampleLine(
        contract.calls, trumps, _cards(table[LINE:], trumps), (bidders, defenders), dealt
    )
