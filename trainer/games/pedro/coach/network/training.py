"""Learns `learned.npz` by self-play: `python -m trainer.games.pedro.coach.network.training`.

At each choice of a hand, every legal card is played out, and the policy moves towards the cards
that scored more, the bid included. Then the strength of each trump holding is fitted to that
policy's results.
"""

import argparse
from dataclasses import replace
from itertools import combinations_with_replacement
from math import exp, log
from pathlib import Path

import numpy as np

from trainer.coaching.bits import lowest
from trainer.coaching.compiling import kernel
from trainer.games.pedro.coach.kernels.dealing import CLASSES, draw
from trainer.games.pedro.coach.kernels.masks import LANE, SIZE, WIDTH, Array, seeded, spec_of
from trainer.games.pedro.coach.kernels.operations import uniform
from trainer.games.pedro.coach.kernels.payoffs import point_payoffs
from trainer.games.pedro.coach.kernels.play_state import (
    BIDDER,
    NEED,
    PLAYED,
    TABLE,
    TURN,
    begin,
    copy,
    legal,
    play,
    taken,
)
from trainer.games.pedro.coach.kernels.policy import (
    ROWS,
    SCALE,
    card_rows,
    liking,
    look,
    play_out,
    position_rows,
)
from trainer.games.pedro.coach.network.learned import FILE, Learned, network_name, stored_network
from trainer.games.pedro.coach.sampling.auction import Auction, solve_auction
from trainer.games.pedro.coach.sampling.deals import Deals
from trainer.games.pedro.rules.options import PedroRules

BATCH = 256
# The rules that each network learns under, and its batches in a full run.
NETWORKS = (
    (PedroRules.read(), 12_000),
    (PedroRules.read({"two_scores_for": "winner"}), 6_000),
    (PedroRules.read({"variant": "nicaragua"}), 1_500),
    (PedroRules.read({"variant": "nicaragua", "two_scores_for": "winner"}), 1_500),
    (PedroRules.read({"variant": "pitch"}), 1_500),
    (PedroRules.read({"variant": "catch-five"}), 1_500),
)
SCORE_AS_POINTS = 0.6  # a score swings further than the card points
LARGEST_WEIGHT = 2.3  # keeps the int16 sums and the int32 products from overflowing
# Of every ten batches, three are played under a given `follow`, whatever the variant says.
FOLLOWS = (*[""] * 7, "or-trump", "strict", "free")


@kernel
def _lead(table: Array, spec: Array, side: int) -> float:
    """What a side gains on the other in a finished hand."""
    bidders = table[BIDDER] & 1
    took = taken(table, spec, bidders)
    lead = (took if took >= table[NEED] else -table[NEED]) - taken(table, spec, 1 - bidders)
    return SCORE_AS_POINTS * float(lead if side == bidders else -lead)


@kernel
def _learn_from_hand(
    tables: Array,
    spec: Array,
    weights: Array,
    softness: float,
    rng: Array,
    units: Array,
    notes: Array,
    slope: Array,
) -> None:
    """Plays a hand, adding to `slope` the gradient of the score plus `softness` times entropy."""
    table, trial, chances, values, back = tables[0], tables[1], notes[0], notes[1], notes[2]
    while table[PLAYED] < 4 * spec[SIZE]:
        cards, side = legal(table, spec), table[TURN] & 1
        choice = lowest(cards)
        if cards & (cards - 1):
            look(table, spec, weights, units[0])
            total = mean = 0.0
            rest = cards
            while rest:
                card, rest = lowest(rest), rest & (rest - 1)
                logit = liking(table, spec, weights, units[0], card) / SCALE**2
                chances[card] = exp(min(max(logit, -300.0), 300.0))
                copy(table, trial)
                play(trial, spec, card)
                play_out(trial, spec, weights, units[1])
                values[card] = _lead(trial, spec, side) - softness * log(chances[card])
                total += chances[card]
                mean += chances[card] * values[card]
            for unit in range(WIDTH):
                back[unit] = 0.0
            rest, luck = cards, uniform(rng) * total
            while rest:
                card, rest = lowest(rest), rest & (rest - 1)
                if luck >= 0:
                    choice, luck = card, luck - chances[card]
                push = chances[card] / total * (values[card] - mean / total) / SCALE
                for row in card_rows(table, spec, card):
                    for unit in range(WIDTH):
                        slope[row, unit] += push * max(units[0, unit], 0)
                        back[unit] += push * weights[row, unit] * (units[0, unit] > 0)
            for row in position_rows(table, spec):
                for unit in range(WIDTH):
                    slope[row, unit] += back[unit]
        play(table, spec, choice)


def _contracts(deals: Deals, auction: Auction, luck: np.random.Generator) -> tuple[Array, Array]:
    """Each deal's bidder and bid. Some bids are shifted, since tables differ."""
    size = len(deals.hands)
    holder, level = np.zeros((2, size), np.int64)
    for place in range(4):
        chances = auction.habits[place, holder, level, deals.classes[:, place]].cumsum(1)
        call = (chances < luck.random((size, 1)) * chances[:, -1:]).sum(1)
        holder, level = np.where(call, place, holder), np.where(call, call, level)
    level += luck.choice([-2, -1, 0, 1, 2], size, p=[0.04, 0.08, 0.7, 0.13, 0.05])
    return holder, level.clip(deals.rules.min_bid - 1, deals.rules.spec.top_bid)


def _gradient(
    deals: Deals, auction: Auction, softness: float, rng: Array, luck: np.random.Generator
) -> Array:
    spec, slope = spec_of(deals.rules), np.zeros((ROWS, WIDTH), np.float32)
    tables, units = np.zeros((2, TABLE), np.int64), np.zeros((2, WIDTH), np.int16)
    notes, table = np.zeros((3, WIDTH)), tables[0]
    for row, (bidder, need) in enumerate(np.transpose(_contracts(deals, auction, luck)).tolist()):
        draw(table, deals.hands[row], deals.stocks[row], deals.suits[row, bidder], -1, 0, spec)
        begin(table, spec, bidder, need)
        _learn_from_hand(tables, spec, deals.skill.weights, softness, rng, units, notes, slope)
    return slope


def _holding_features() -> Array:
    """For every trump holding: its honours, fives, two and length, and all their products."""
    bits = np.arange(LANE + 1)[:, None] >> np.arange(14) & 1
    length = bits.sum(1)
    plain = [np.ones(LANE + 1), *bits[:, 9:].T, bits[:, 0], bits[:, 3:5].sum(1)]
    plain += [bits[:, 5:9].sum(1), *(length > least for least in range(5))]
    return np.array([a * 1.0 * b for a, b in combinations_with_replacement(plain, 2)]).T


def _usual_bid(rules: PedroRules) -> int:
    return rules.spec.top_bid // 2 + 1


def _fit_strength(rules: PedroRules, skill: Learned, size: int, rng: Array) -> Array:
    deals = Deals.sample(rules, skill, size, rng)
    seen, points = np.zeros((2, LANE + 1))
    for place in range(4):
        for suit in (deals.suits[:, place], np.full(size, place)):
            hands = deals.hands[:, place]
            lane = hands >> 16 * suit & LANE
            off_five = hands >> 16 * (suit ^ 3) & 8 * rules.spec.off_five
            held = lane & 7 | off_five | (lane & ~7) << 1
            took = replace(deals, suits=np.repeat(suit[:, None], 4, 1)).points(
                place, _usual_bid(rules)
            )
            seen += np.bincount(held, minlength=LANE + 1)
            points += np.bincount(held, (took[:, 0] - took[:, 1]) / 2, LANE + 1)
    features = _holding_features()
    ridge = features.T * seen @ features + 30 * np.eye(features.shape[1])
    share = features @ np.linalg.solve(ridge, features.T @ points) / rules.spec.top_bid + 0.5
    return np.clip(share * 224, 0, 224).round().astype(np.uint8)


def _count_outcomes(rules: PedroRules, skill: Learned, size: int, rng: Array) -> Learned:
    deals = Deals.sample(rules, skill, size, rng)
    counts = np.zeros((4, CLASSES, 15, 15))
    for place in range(4):
        np.add.at(
            counts[place],
            (deals.classes[:, place], *deals.points(place, _usual_bid(rules)).T[:2]),
            1,
        )
    classes = counts.sum((0, 2, 3))
    # A rare class borrows from its neighbours.
    near = 0.1 ** np.abs(np.arange(CLASSES)[:, None] - np.arange(CLASSES))
    borrowed = np.einsum("cd,pdab->pcab", near, counts)
    counts += 100 * borrowed / borrowed.sum((2, 3), keepdims=True)
    outcomes = (counts / counts.sum((2, 3), keepdims=True)).astype(np.float32)
    return replace(skill, classes=(classes + 0.1) / (classes + 0.1).sum(), outcomes=outcomes)


def train(usual: PedroRules, batches: int, start: Learned | None = None) -> Learned:
    """From random weights, or further from `start`."""
    rng, luck = seeded(("training", network_name(usual), batches)), np.random.default_rng(1)
    tables = [usual.changed(follow=follow) if follow else usual for follow in FOLLOWS]
    weights = start.weights / SCALE if start else luck.normal(0, 0.05, (ROWS, WIDTH))
    weights = weights.astype(np.float32)
    speed, spread = np.zeros_like(weights), np.zeros_like(weights)
    by_length = np.bitwise_count(np.arange(LANE + 1)) * np.uint8(16)
    skill = start or Learned(None, by_length, None, None)
    for batch in range(batches):
        left = 1 - batch / batches
        skill = replace(skill, weights=(weights * SCALE).round().astype(np.int16))
        if not start and batch in (0, batches // 20, batches // 3):
            skill = replace(skill, strength=_fit_strength(usual, skill, 4 * batches, rng))
            skill = _count_outcomes(usual, skill, 4 * batches, rng)
        if batch in (0, batches // 20, batches // 3):
            auction = solve_auction(usual, point_payoffs(usual), skill)
        deals = Deals.sample(tables[batch % len(tables)], skill, BATCH, rng)
        slope = _gradient(deals, auction, 0.06 + (0.15 if start else 0.3) * left**2, rng, luck)
        speed += 0.1 * (slope - speed)  # Adam
        spread += max(0.005, 1 / (batch + 1)) * (slope**2 - spread)
        weights += 0.005 * left * (speed / (np.sqrt(spread) + 0.1) - 0.02 * weights)
        np.clip(weights, -LARGEST_WEIGHT, LARGEST_WEIGHT, out=weights)
    skill = replace(skill, strength=_fit_strength(usual, skill, max(30_000, 10 * batches), rng))
    return _count_outcomes(usual, skill, max(80_000, 25 * batches), rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--effort", type=float, default=1.0, help="a share of the full run")
    parser.add_argument("--resume", action="store_true", help="go on from the present weights")
    parser.add_argument("--output", type=Path, default=FILE)
    parser.add_argument("names", nargs="*", help="the networks to train; by default, all")
    options = parser.parse_args()
    with np.load(FILE) as stored:
        parts: dict[str, Array] = dict(stored)
    for rules, batches in NETWORKS:
        name = network_name(rules)
        if options.names and name not in options.names:
            continue
        # A new network for a house rule goes on from its variant's.
        start = stored_network(name if f"{name}.weights" in parts else rules.variant)
        skill = train(rules, round(batches * options.effort), start if options.resume else None)
        parts |= {f"{name}.{part}": numbers for part, numbers in vars(skill).items()}
    np.savez_compressed(options.output, **parts)


if __name__ == "__main__":
    main()
