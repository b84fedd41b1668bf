"""Plays each move out on sampled deals, with careful players."""

import math

import numpy as np

from trainer.games.kernels import compiled
from trainer.games.zandari.coach.kernel import MOST_SHAPES, Floats, Ints, size
from trainer.games.zandari.coach.masks import BIG, CLUBS, EVERY, NOBODY, SMALL, Position
from trainer.games.zandari.coach.policy import WEIGHTS, Weights, careful_move
from trainer.games.zandari.rules.deal import HAND_SIZE, hand_size

PRIZES = ("cards", "clubs", "small", "big")
HORIZON = 8  # a play-out starts no new hand after this many moves, unless it is the last
# How far a lead in cards, and in clubs, drifts for the square root of those still to be won.
CARD_DRIFT, CLUB_DRIFT = 1.0, 0.65


@compiled
def _share(piles: Ints, cards: int, to_come: int, drift: float) -> float:
    """Our chance to hold most of `cards`, less that of an average other side."""
    spread = drift * math.sqrt(size(cards & to_come))
    most = 0
    for pile in piles:
        most = max(most, size(pile & cards))
    ours = everyone = 0.0
    for side in range(len(piles)):
        behind = most - size(piles[side] & cards)
        odds = math.exp(-behind / spread) if spread else 0.0 if behind else 1.0
        everyone += odds
        if not side:
            ours = odds
    if not spread and everyone > 1:
        return 0.0
    return (ours - (everyone - ours) / (len(piles) - 1)) / everyone


@compiled
def _play_out(
    hands: Ints,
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
    leads: Floats,
) -> None:
    """Writes our lead in each prize. Seat 0 plays `move`, or its own choice if that is 0."""
    players, seat, played, dealt, live = len(hands), 0, 0, 0, 0
    for hand in hands:
        live |= hand
    for card in stock:
        live |= card
    while live:
        if not hands[seat]:
            left = len(stock) - dealt
            if played > horizon and left > 2 * HAND_SIZE:
                break
            for step in range(1, players + 1):
                for _ in range(min(HAND_SIZE, left // players)):
                    hands[(dealer + step) % players] |= stock[dealt]
                    dealt += 1
        side, hand, last_hand = seat % len(piles), hands[seat], dealt == len(stock)
        following = (seat + 1) % players
        if played or not move:
            holds = size(hands[following]) or (0 if last_hand else HAND_SIZE)
            weights = theirs if side else ours
            move = careful_move(
                table, hand, live ^ hand, holds, last_hand, players, eleven, multiple,
                weights, shapes, sums,
            )  # fmt: skip
        hands[seat] &= ~move
        live &= ~move
        if move & table:
            piles[side] |= move
            table &= ~move
            last = side
        else:
            table |= move
        seat, played = following, played + 1
    if not live and last != NOBODY:
        piles[last] |= table
    to_come = live | table if live else 0
    for prize, cards in enumerate((EVERY, CLUBS, SMALL, BIG)):
        share = _share(piles, cards, to_come, CLUB_DRIFT if prize else CARD_DRIFT)
        leads[prize] = share if prize else 2 * share


@compiled
def _play_all(
    hands: Ints,
    stocks: Ints,
    piles: Ints,
    table: int,
    last: int,
    dealer: int,
    moves: Ints,
    horizon: int,
    eleven: bool,
    multiple: bool,
    ours: Weights,
    theirs: Weights,
) -> Floats:
    leads = np.empty((len(moves), len(hands), 4))
    shapes, sums = np.empty(MOST_SHAPES, np.int64), np.empty(12)
    held, won = np.empty(hands.shape[1], np.int64), np.empty(len(piles), np.int64)
    for deal in range(len(hands)):
        for place in range(len(moves)):
            for seat in range(len(held)):
                held[seat] = hands[deal, seat]
            for side in range(len(won)):
                won[side] = piles[side]
            _play_out(
                held, won, stocks[deal], table, last, dealer, moves[place], horizon,
                eleven, multiple, ours, theirs, shapes, sums, leads[place, deal],
            )  # fmt: skip
    return leads


def sampled_leads(
    position: Position,
    moves: list[int],
    deals: tuple[Ints, Ints],
    horizon: int = HORIZON,
    ours: Weights = WEIGHTS,
    theirs: Weights = WEIGHTS,
) -> Floats:
    """Our lead by move, deal and prize. Every move meets the same deals."""
    return _play_all(
        *deals,
        np.array(position.piles, np.int64),
        position.table,
        position.last_capture,
        position.dealer,
        np.array(moves, np.int64),
        horizon,
        position.ace_eleven,
        position.multiple_captures,
        ours,
        theirs,
    )


def careful_choice(position: Position) -> int:
    """What the play-outs' own player would do here."""
    unseen = position.unseen | sum(position.hands[1:]) | sum(position.under)
    holds = position.hand_sizes[1] or hand_size(position.stock_size, len(position.hands))
    return careful_move(
        position.table,
        position.hands[0],
        unseen,
        holds,
        not position.stock_size,
        len(position.hands),
        position.ace_eleven,
        position.multiple_captures,
        WEIGHTS,
        np.empty(MOST_SHAPES, np.int64),
        np.empty(12),
    )
