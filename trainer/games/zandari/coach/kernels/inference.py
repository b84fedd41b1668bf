"""Reads the other hands from the moves made in this hand.

A hand is as likely as the careful player, holding it, would have been to make those moves.
"""

import math

import numpy as np

from trainer.coaching import bits
from trainer.coaching.compiling import compiled, kernel
from trainer.games.zandari.coach.kernels.captures import (
    MOST_SHAPES,
    Floats,
    Ints,
    able_to_take,
    find_shapes,
    richest,
)
from trainer.games.zandari.coach.kernels.masks import Position
from trainer.games.zandari.coach.kernels.policy import (
    Situation,
    Weights,
    move_score,
    situation,
    unit,
    weights_for,
)
from trainer.games.zandari.rules.deal import hand_size

SEATS_READ = 3  # from our left; the hands of a larger table matter too little
SWAPS = 6  # tried for each hidden card
TOLERANCE = 0.5  # a move that risks this many units more is e times less likely
SLIP = 0.12  # how often any card at all is played, since players err and bluff
_REMEMBERED = 8179  # likelihoods kept for each seat; a prime, to spread the hands
# The columns of a past move. The piles follow, then each seat's hand size, then what each lacks.
_SEAT, _MOVE, _TABLE, _SINCE, _LIVE, _PILES = range(6)


def _past(position: Position) -> tuple[list[list[int]], list[int]]:
    """A row for each earlier move, and by seat the cards that it passed up capturing with."""
    players, sides = len(position.hands), len(position.piles)
    table, piles, holds = position.table, list(position.piles), list(position.hand_sizes)
    live, since, rows = position.live, [0] * players, []
    for back, (card, takes) in enumerate(reversed(position.earlier), 1):
        seat = -back % players
        table, live = table ^ (takes or card), live | card
        piles[seat % sides] &= ~(card | takes)
        holds[seat] += 1
        since[seat] |= card
        rows.append([seat, card | takes, table, since[seat], live, *piles, *holds])
    lacks = [0] * players
    for row in reversed(rows):
        row += lacks
        if not row[_MOVE] & row[_TABLE]:
            lacks[row[_SEAT]] |= able_to_take(row[_TABLE], position.ace_eleven)
    return rows, lacks


def passed_up(position: Position) -> list[int]:
    """By seat, the cards that could have captured when it laid a card. Jacks are held back."""
    return _past(position)[1]


@kernel
def _chance_of(
    move: int, table: int, hand: int, now: Situation, weights: Weights, shapes: Ints, sums: Floats
) -> float:
    """How often this hand would make the move, if better scores are chosen more often."""
    made, odds, rest = move_score(table, hand, move, now, weights, sums), 0.0, hand
    while rest:
        card = rest & -rest
        rest ^= card
        count = find_shapes(table, card, now.eleven, now.multiple, shapes)
        for place in range(max(count, 1)):
            other = card | (richest(table, shapes[place]) if count else 0)
            gain = move_score(table, hand, other, now, weights, sums) - made
            odds += math.exp(min(30.0, gain / (TOLERANCE * weights.risk * unit(now))))
    return SLIP / bits.count(hand) + (1 - SLIP) / max(1.0, odds)


@kernel
def _likelihood(
    seat: int,
    hand: int,
    past: Ints,
    sides: int,
    dealer: int,
    next_deal: int,
    eleven: bool,
    multiple: bool,
    weights: Weights,
    shapes: Ints,
    sums: Floats,
) -> float:
    likelihood, sizes = 1.0, _PILES + sides
    doubts = (sizes + past.shape[1]) // 2
    for place in range(len(past)):
        row = past[place]
        if row[_SEAT] == seat:
            table, held = row[_TABLE], hand | row[_SINCE]
            now = situation(
                seat, dealer, table, row[_LIVE], row[_PILES:sizes], row[sizes:doubts], row[doubts:],
                next_deal, eleven, multiple, weights,
            )  # fmt: skip
            likelihood *= _chance_of(row[_MOVE], table, held, now, weights, shapes, sums)
    return likelihood


@compiled
def _swap_cards(
    hands: Ints,
    stocks: Ints,
    hidden: int,
    read: Ints,
    lots: Floats,
    past: Ints,
    sides: int,
    dealer: int,
    next_deal: int,
    eleven: bool,
    multiple: bool,
    weights: Weights,
) -> None:
    """Metropolis steps: swaps a hidden card of a seat in `read` with any other hidden card."""
    shapes, sums, players = np.empty(MOST_SHAPES, np.int64), np.empty(12), hands.shape[1]
    keys, known = np.empty((players, _REMEMBERED), np.int64), np.empty((players, _REMEMBERED))
    for seat in range(players):
        for slot in range(_REMEMBERED):
            keys[seat, slot] = 0
    cards, seats = np.empty(bits.count(hidden), np.int64), np.empty(bits.count(hidden), np.int64)
    for deal in range(len(hands)):
        held = 0
        for seat in range(1, players):
            rest = hands[deal, seat] & hidden
            while rest:
                cards[held], seats[held] = rest & -rest, seat
                rest &= rest - 1
                held += 1
        count = held
        for card in stocks[deal]:
            if card & hidden:
                cards[count], seats[count] = card, 0
                count += 1
        for step in range(lots.shape[1]):
            first, second = read[step % len(read)], int(lots[deal, step, 0] * count)
            both, odds = cards[first] | cards[second], 1.0
            if seats[first] == seats[second]:
                continue
            for turn in range(4):
                seat = seats[second] if turn > 1 else seats[first]
                if not seat:
                    break
                hand = hands[deal, seat] ^ both * (turn & 1)
                slot = hand % _REMEMBERED
                if keys[seat, slot] != hand:
                    keys[seat, slot] = hand
                    known[seat, slot] = _likelihood(
                        seat, hand, past, sides, dealer, next_deal, eleven, multiple,
                        weights, shapes, sums,
                    )  # fmt: skip
                odds = odds * known[seat, slot] if turn & 1 else odds / known[seat, slot]
            if lots[deal, step, 1] < odds:
                hands[deal, seats[first]] ^= both
                if second < held:
                    hands[deal, seats[second]] ^= both
                else:
                    stocks[deal, second - held] ^= both
                cards[first], cards[second] = cards[second], cards[first]


def fit_to_moves(position: Position, hands: Ints, stocks: Ints, rng: np.random.Generator) -> None:
    """Changes random deals, in place, into ones that make sense of the earlier moves."""
    players = len(position.hands)
    rows = [row for row in _past(position)[0] if 0 < row[_SEAT] <= SEATS_READ]
    seats = [seat for seat, count in enumerate(position.hidden) for _ in range(count)]
    moved = {row[_SEAT] for row in rows}
    if read := [place for place, seat in enumerate(seats) if seat in moved]:
        _swap_cards(
            hands,
            stocks,
            position.unseen,
            np.array(read, np.int64),
            rng.random((len(hands), SWAPS * len(read), 2)),
            np.array(rows, np.int64),
            len(position.piles),
            position.dealer,
            hand_size(position.stock_size, players),
            position.ace_eleven,
            position.multiple_captures,
            weights_for(players),
        )
