"""Plays each of our moves out in the same sampled layouts of the hidden cards."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from trainer.core.cards import Card, Cards
from trainer.games.pedro.coach.kernels import layouts
from trainer.games.pedro.coach.kernels.masks import (
    OUT,
    TRUMPS,
    WIDTH,
    Array,
    bit_of,
    lane_of,
    mask_of,
    seeded,
    spec_of,
)
from trainer.games.pedro.coach.kernels.play_state import HAND, TABLE, new_table
from trainer.games.pedro.coach.network.learned import learned
from trainer.games.pedro.coach.sampling.hidden_hands import Knowledge, knowledge_of
from trainer.games.pedro.coach.sampling.seen import kept_by, place_of, plays_so_far
from trainer.games.pedro.coach.values.stakes import Stakes
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.view import View

DRAWN_PER_KEPT = 2  # layouts are cheaper to weigh than to play out, so the likelier are picked


@dataclass(frozen=True)
class Trial:
    """A hand of no more than full size, what was buried to make it so, and the card played."""

    hand: Cards
    buried: Cards = ()
    card: Card | None = None


@dataclass(frozen=True, eq=False)
class Trials:
    points: Array  # by [trial, layout], as `play_state.record` writes them
    weights: Array  # by layout
    hands: Array  # masks by [layout, place]
    lines: Array  # by [trial, layout]: the hand's cards in order, set from this turn on


def run_trials(view: View, trials: Sequence[Trial], stakes: Stakes, size: int, seed: int) -> Trials:
    assert view.bidder is not None
    trumps, spec, skill = view.trumps, spec_of(view.rules), learned(view.rules)
    plays, rng, units = plays_so_far(view), seeded(seed), np.empty(WIDTH, np.int16)
    contract, ours = (
        (place_of(view.bidder, view), needed(view.bid, view.rules)),
        place_of(view.seat, view),
    )
    spare = DRAWN_PER_KEPT if any(seat != view.seat for seat, _, _ in plays) else 1
    drawn = _lay_out(view, trials[0].hand, stakes, size * spare, rng)
    history = np.array([bit_of(card, trumps) for _, card, _ in plays], np.int64)
    buried = mask_of((card for _, _, under in plays for card in under), trumps)
    tables, chances = np.empty((len(drawn), TABLE), np.int64), np.empty(len(drawn))
    layouts.replay(
        drawn, history, buried, *contract, ours, spec, skill.weights, units, tables, chances
    )

    running = chances.reshape(size, spare).cumsum(1)
    luck = (np.arange(size) * 0.6180339887 % 1) * running[:, -1]
    tables = tables[np.arange(size) * spare + (running < luck[:, None]).sum(1)]

    cards = [bit_of(trial.card, trumps) if trial.card else -1 for trial in trials]
    held = [(mask_of(trial.hand, trumps), mask_of(trial.buried, trumps)) for trial in trials]
    moves = np.array([(*masks, card) for masks, card in zip(held, cards, strict=True)], np.int64)
    points = np.empty((len(trials), size, 4), np.int64)
    lines = np.empty((len(trials), size, 28), np.int8)
    layouts.try_moves(tables, moves, ours, spec, skill.weights, new_table(), units, points, lines)
    return Trials(points, running[:, -1], tables[:, HAND : HAND + 4], lines)


def _lay_out(view: View, hand: Cards, stakes: Stakes, size: int, rng: Array) -> Array:
    known, trumps, ours = knowledge_of(view), view.trumps, place_of(view.seat, view)
    assert known.example is not None, "no layout fits, so this View came from no real deal"
    shown = {card: other for other in known.others for card in other.played + other.buried}
    holders = sum(3 << 2 * other.place for other in known.others if trumps.suit not in other.voids)
    bins, cards = np.zeros(OUT + 2, np.int64), np.zeros((len(known.example), 3), np.int64)
    for row, (card, at) in enumerate(known.example.items()):
        anywhere = holders | (card in known.may_be_out) << OUT
        cards[row] = (
            bit_of(card, trumps),
            at,
            3 << 2 * shown[card].place if card in shown else anywhere,
        )
        bins[at] |= 1 << bit_of(card, trumps)
    ways = np.concatenate([known.ways, np.zeros((1, 15, 15))])
    ways[OUT >> 1, :, 0] = known.ways_out
    seats = _seats(view, known, hand)
    drawn = np.empty((size, 8), np.int64)
    strength = learned(view.rules).strength
    layouts.lay_out(cards, bins, ways, _fits(view, stakes), strength, seats, rng, drawn)
    if not view.drawn:
        # The others saw our draw, though we were not told it: take a usual one.
        drawn[:, 4 + ours] = min(len(trumps.among(hand)), 3 if view.seat == view.bidder else 2)
    return drawn


def _seats(view: View, known: Knowledge, hand: Cards) -> Array:
    trumps, seats = view.trumps, np.zeros((5, 4), np.int64)
    sides = seats[OUT >> 1, layouts.SIDES] = known.unseen_mask & ~TRUMPS

    def public(seat: int) -> int:
        kept = kept_by(view, seat)
        if view.rules.spec.free_discard and seat == view.dealer:
            return 0
        return -1 if kept is None else kept

    for other in known.others:
        shown = other.played + other.buried
        open_sides = sides & ~sum(lane_of(suit, trumps) for suit in other.voids)
        held = other.holds + len(shown)
        seats[other.place] = mask_of(shown, trumps), held, open_sides, public(other.seat)
    played = [card for seat, card, _ in plays_so_far(view) if seat == view.seat]
    seats[place_of(view.seat, view)] = mask_of((*hand, *played), trumps), 0, 0, public(view.seat)
    return seats


def _fits(view: View, stakes: Stakes) -> Array:
    """By [place, class of the trumps that it was dealt]: how well they fit its call."""
    assert view.bidder is not None
    auction, bidder = stakes.auction, place_of(view.bidder, view)
    calls = auction.fit(view.calls)
    # `auction.classes` is the best of four suits, so this is the best of the other three.
    weaker = auction.classes.cumsum() ** 0.75
    elsewhere = np.diff(weaker, prepend=0) * calls
    fits = weaker * calls + elsewhere.sum(1, keepdims=True) - elsewhere.cumsum(1)
    fits[bidder] = np.maximum(weaker * calls[bidder], 1e-4)
    return np.concatenate([fits, np.ones((1, len(weaker)))])
