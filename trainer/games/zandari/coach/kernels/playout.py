"""Plays each move out on sampled deals, with careful players."""

import math
from typing import NamedTuple

import numpy as np

from trainer.coaching import bits
from trainer.coaching.compiling import compiled, kernel
from trainer.games.zandari.coach.kernels.captures import MOST_SHAPES, Floats, Ints, able_to_take
from trainer.games.zandari.coach.kernels.inference import passed_up
from trainer.games.zandari.coach.kernels.masks import BIG, CLUBS, EVERY, NOBODY, SMALL, Position
from trainer.games.zandari.coach.kernels.policy import (
    Weights,
    careful_move,
    dealers_edge,
    situation,
    weights_for,
)
from trainer.games.zandari.rules.deal import HAND_SIZE, hand_size

PRIZES = ("cards", "clubs", "small", "big")
HORIZON = 8  # a play-out starts no new hand after this many moves, unless it is the last
WHOLE_DEAL = 48
# How far a lead in cards, and in clubs, drifts for the square root of those still to be won.
CARD_DRIFT, CLUB_DRIFT = 1.12, 0.7
FIRST_PICK = 0.45  # of the table, gained on average by the side that starts the next hand


class PlayOuts(NamedTuple):
    leads: Floats  # our lead in points, by move, deal and prize
    chances: Floats  # our chance to win each prize, likewise
    lines: Ints  # if asked for, the moves made by move, deal and turn; 0 once the play-out stops


@kernel
def _share(
    piles: Ints,
    cards: int,
    table: int,
    live: int,
    dealer: int,
    players: int,
    edge: float,
    drift: float,
    odds: Floats,
) -> tuple[float, float]:
    """Our chance to hold most of `cards`, and that of an average other side."""
    sides, to_come, most = len(piles), bits.count(cards & (table | live)), 0
    for pile in piles:
        most = max(most, bits.count(pile & cards))
    everyone = 0.0
    for side in range(sides):
        lead = float(bits.count(piles[side] & cards) - most)
        if not to_come or lead < -to_come:
            odds[side] = 0.0 if lead else 1.0
        else:
            lead += edge * (side == dealer % sides)
            lead += (
                FIRST_PICK * bits.count(table & cards) * (side == (dealer + 1) % players % sides)
            )
            odds[side] = math.exp(lead / (drift * math.sqrt(to_come)))
        everyone += odds[side]
    if not to_come and everyone > 1:
        return 0.0, 0.0
    return odds[0] / everyone, (1 - odds[0] / everyone) / (sides - 1)


@kernel
def _play_out(
    hands: Ints,
    holds: Ints,
    lacks: Ints,
    piles: Ints,
    stock: Ints,
    table: int,
    last: int,
    dealer: int,
    move: int,
    horizon: int,
    eleven: bool,
    multiple: bool,
    ours: Weights,
    theirs: Weights,
    shapes: Ints,
    sums: Floats,
    line: Ints,
) -> tuple[int, int]:
    """Fills the piles, and returns the table and the unplayed cards when it stops.

    Seat 0 plays `move`, or its own choice if that is 0.
    """
    players, seat, played, dealt, live = len(hands), 0, 0, 0, 0
    for hand in hands:
        live |= hand
    for card in stock:
        live |= card
    next_deal = min(HAND_SIZE, len(stock) // players)
    while live:
        if not hands[seat]:
            if played > horizon and len(stock) - dealt > 2 * HAND_SIZE:
                return table, live
            for step in range(1, players + 1):
                to = (dealer + step) % players
                holds[to], lacks[to] = next_deal, 0
                for _ in range(next_deal):
                    hands[to] |= stock[dealt]
                    dealt += 1
            next_deal = min(HAND_SIZE, (len(stock) - dealt) // players)
        side = seat % len(piles)
        if played or not move:
            weights = theirs if side else ours
            now = situation(
                seat, dealer, table, live, piles, holds, lacks, next_deal, eleven, multiple, weights
            )
            move = careful_move(table, hands[seat], now, weights, shapes, sums)
        if len(line):
            line[played] = move
        hands[seat] &= ~move
        holds[seat] -= 1
        live &= ~move
        if move & table:
            piles[side] |= move
            table &= ~move
            last = side
        else:
            if hands[seat]:
                lacks[seat] |= able_to_take(table, eleven)
            table |= move
        seat, played = (seat + 1) % players, played + 1
    if last != NOBODY:
        piles[last] |= table
    return 0, 0


@compiled
def _play_all(
    hands: Ints,
    stocks: Ints,
    piles: Ints,
    passed: Ints,
    table: int,
    last: int,
    dealer: int,
    moves: Ints,
    horizon: int,
    eleven: bool,
    multiple: bool,
    ours: Weights,
    theirs: Weights,
    leads: Floats,
    chances: Floats,
    lines: Ints,
) -> None:
    shapes, sums, players = np.empty(MOST_SHAPES, np.int64), np.empty(12), hands.shape[1]
    held, won = np.empty(players, np.int64), np.empty(len(piles), np.int64)
    holds, lacks = np.empty(players, np.int64), np.empty(players, np.int64)
    for deal in range(len(hands)):
        for place in range(len(moves)):
            for seat in range(players):
                held[seat], lacks[seat] = hands[deal, seat], passed[seat]
                holds[seat] = bits.count(held[seat])
            for side in range(len(won)):
                won[side] = piles[side]
            left, live = _play_out(
                held, holds, lacks, won, stocks[deal], table, last, dealer, moves[place], horizon,
                eleven, multiple, ours, theirs, shapes, sums, lines[place, deal],
            )  # fmt: skip
            for prize, cards in enumerate((EVERY, CLUBS, SMALL, BIG)):
                edge = dealers_edge(players) * (1.0, 0.2, 0.0, 0.0)[prize]
                drift = CLUB_DRIFT if prize else CARD_DRIFT
                us, them = _share(won, cards, left, live, dealer, players, edge, drift, sums)
                leads[place, deal, prize] = (us - them) * (1 if prize else 2)
                chances[place, deal, prize] = us


def play_out(
    position: Position,
    moves: list[int],
    deals: tuple[Ints, Ints],
    horizon: int = HORIZON,
    ours: Weights | None = None,
    theirs: Weights | None = None,
    with_lines: bool = False,
) -> PlayOuts:
    """Every move meets the same deals."""
    usual, rows = weights_for(len(position.hands)), (len(moves), len(deals[0]))
    lines = np.zeros((*rows, WHOLE_DEAL * with_lines), np.int64)
    found = PlayOuts(np.empty((*rows, len(PRIZES))), np.empty((*rows, len(PRIZES))), lines)
    _play_all(
        *deals,
        np.array(position.piles, np.int64),
        np.array(passed_up(position), np.int64),
        position.table,
        position.last_capture,
        position.dealer,
        np.array(moves, np.int64),
        horizon,
        position.ace_eleven,
        position.multiple_captures,
        ours or usual,
        theirs or usual,
        found.leads,
        found.chances,
        found.lines,
    )
    return found


def sampled_leads(
    position: Position,
    moves: list[int],
    deals: tuple[Ints, Ints],
    horizon: int = HORIZON,
    ours: Weights | None = None,
    theirs: Weights | None = None,
) -> Floats:
    """Our lead by move, deal and prize."""
    return play_out(position, moves, deals, horizon, ours, theirs).leads


def careful_choice(position: Position) -> int:
    """What the play-outs' own player would do here."""
    players = len(position.hands)
    weights = weights_for(players)
    now = situation(
        0,
        position.dealer,
        position.table,
        position.live,
        np.array(position.piles, np.int64),
        np.array(position.hand_sizes, np.int64),
        np.array(passed_up(position), np.int64),
        hand_size(position.stock_size, players),
        position.ace_eleven,
        position.multiple_captures,
        weights,
    )
    shapes, sums = np.empty(MOST_SHAPES, np.int64), np.empty(12)
    return careful_move(position.table, position.hands[0], now, weights, shapes, sums)
