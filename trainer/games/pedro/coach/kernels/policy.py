"""The play-out policy: a small learned network that sees only its own cards and what is public.

The position picks one row of the weights from each of 23 tables, and their sum is the hidden
layer. Each legal card picks two more rows, one for its rank and one for its role, which score it.
All of it is integer arithmetic, so every machine plays the same card.
"""

from itertools import accumulate

from trainer.coaching.bits import count, highest, lowest
from trainer.coaching.compiling import inlined, kernel
from trainer.games.pedro.coach.kernels.masks import (
    CARDS,
    DEALER,
    FIVES,
    FOLLOW,
    HIGH_LOW,
    LANE,
    ONES,
    SIZE,
    TOP_BID,
    TRUMPS,
    Array,
)
from trainer.games.pedro.coach.kernels.operations import dot_rows, sum_rows
from trainer.games.pedro.coach.kernels.play_state import (
    BIDDER,
    GONE,
    HAND,
    KEPT,
    LAST,
    LED,
    NEED,
    NO_FIVE,
    PILE,
    PLAYED,
    SPENT,
    TOP,
    TRICK,
    TURN,
    VOID,
    WINNER,
    beating,
    game_count,
    legal,
    play,
    worth,
)

SCALE = 256  # a weight of 1.0
_SIZES = (
    *(32, 16, 32, 32, 16, 32, 240, 192, 48, 48, 48, 56, 120, 144, 48, 28, 20),  # the cards
    *(30, 30, 30),  # what each other player's trumps have shown
    *(270, 196, 120),  # the contract
    *(27, 128, 96),  # the card to play
)
_AT = (0, *accumulate(_SIZES))
RANK_ROWS, TRUMP_ROLES, SIDE_ROLES, ROWS = _AT[-4:]


@inlined
def _seat_row(table: Array, seat: int) -> int:
    """What is publicly known of another player's trumps."""
    spent = table[SPENT + seat]
    known = 5 if table[VOID + seat] & TRUMPS else min(max(table[KEPT + seat] - spent, 0), 4)
    row: int = (known * 4 + min(spent, 3)) * 2 + (seat == DEALER)
    return row


@inlined
def position_rows(table: Array, spec: Array) -> tuple[int, ...]:
    seat, place = table[TURN], table[PLAYED] & 3
    hand = table[HAND + seat]
    mine, out = hand & TRUMPS, spec[CARDS] & TRUMPS & ~(hand | table[GONE])
    led = top = ours = safe = side_top = game = 0
    if place:
        led, ours = table[LED], int(table[WINNER] == seat ^ 2)
        top = table[TOP] + 1 if table[TOP] < 16 else 0
        side_top = 0 if top else (table[TOP] & 15) + 1
        safe = int(not beating(table[TOP]) & out)
    if spec[HIGH_LOW]:
        ahead = game_count(table[PILE + (seat & 1)]) - game_count(table[PILE + 1 - (seat & 1)])
        game = min(game_count(table[TRICK]) // 4, 3) * 5 + min(max(ahead + 20, 0) // 8, 4)
    masters = min(count(mine >> highest(out) + 1), 3)
    over_us = min(count(out >> highest(mine) + 1), 3)
    fives = count(mine & spec[FIVES]) * 3 + count(out & spec[FIVES])
    left = (seat + 1) & 3
    suits = (spec[FOLLOW] * 2 + (hand & led != 0)) * 2 + (table[VOID + left] & led != 0)
    bidders, defending = table[BIDDER] & 1, (table[BIDDER] ^ seat) & 1
    to_make = max(table[NEED] - worth(table[PILE + bidders], spec), 0)
    to_set = max(spec[TOP_BID] + 1 - table[NEED] - worth(table[PILE + 1 - bidders], spec), 0)
    at_stake = worth(table[TRICK], spec)
    beyond = min(max(to_make - at_stake, 0), 6) * 7 + min(max(to_set - at_stake, 0), 6)
    return (
        _AT[0] + (mine & 31),
        _AT[1] + (mine >> 5 & 15),
        _AT[2] + (mine >> 9),
        _AT[3] + (out & 31),
        _AT[4] + (out >> 5 & 15),
        _AT[5] + (out >> 9),
        _AT[6] + ((top * 4 + place) * 2 + (led == TRUMPS)) * 2 + ours,
        _AT[7] + ((min(at_stake, 11) * 4 + place) * 2 + ours) * 2 + safe,
        _AT[8] + _seat_row(table, left),
        _AT[9] + _seat_row(table, seat ^ 2),
        _AT[10] + _seat_row(table, left ^ 2),
        _AT[11] + ((table[PLAYED] >> 2) * 4 + ((table[BIDDER] - seat) & 3)) * 2 + (place > 0),
        _AT[12] + count(mine) * 15 + count(out),
        _AT[13] + (masters * 4 + over_us) * 9 + fives,
        _AT[14] + suits * 4 + place,
        _AT[15] + side_top * 2 + ours,
        _AT[16] + game,
        _AT[17] + table[LAST + left] * 2 + table[NO_FIVE + left],
        _AT[18] + table[LAST + (seat ^ 2)] * 2 + table[NO_FIVE + (seat ^ 2)],
        _AT[19] + table[LAST + (left ^ 2)] * 2 + table[NO_FIVE + (left ^ 2)],
        _AT[20] + (to_make * 9 + min(to_set, 8)) * 2 + defending,
        _AT[21] + (beyond * 2 + defending) * 2 + ours,
        _AT[22] + (table[NEED] * 4 + ((table[BIDDER] - seat) & 3)) * 2 + (table[PLAYED] < 8),
    )


@inlined
def card_rows(table: Array, spec: Array, card: int) -> tuple[int, int]:
    seat, bit = table[TURN], 1 << card
    hand, following = table[HAND + seat], table[PLAYED] & 3 != 0
    out = spec[CARDS] & ~(hand | table[GONE])
    winners = beating(table[TOP]) if following else 0
    lane = LANE << (card & 48)
    higher = lane & -2 << card
    role = (bit & winners != 0) * 2 + (out & higher == 0)
    if card < 16:
        blanks = hand & ~(spec[ONES] | spec[FIVES])
        role = role * 2 + (bit == blanks & -blanks)
        role = role * 2 + (hand & winners & (bit - 1) == 0)
        role = role * 2 + (hand & higher == 0)
        role = role * 2 + (out & higher & spec[FIVES] == 0)
        return RANK_ROWS + card, TRUMP_ROLES + role * 2 + following
    role = role * 2 + (following and lane == table[LED])
    role = role * 2 + (table[VOID + ((seat + 3) & 3)] & lane != 0)
    role = role * 2 + (table[VOID + (seat ^ 2)] & lane != 0)
    return RANK_ROWS + 14 + (card & 15), SIDE_ROLES + role * 3 + min(count(hand & lane), 3) - 1


@inlined
def look(table: Array, spec: Array, weights: Array, units: Array) -> None:
    """Fills `units` with the hidden layer, for `liking`."""
    sum_rows(units, weights, position_rows(table, spec))


@inlined
def liking(table: Array, spec: Array, weights: Array, units: Array, card: int) -> int:
    """The card's logit, times SCALE squared."""
    rank, role = card_rows(table, spec, card)
    return dot_rows(units, weights, rank, role)


@kernel
def play_out(table: Array, spec: Array, weights: Array, units: Array) -> None:
    """Plays the hand to its end, every seat by the policy."""
    while table[PLAYED] < 4 * spec[SIZE]:
        cards = legal(table, spec)
        choice = lowest(cards)
        # Once every point card has fallen, no choice matters.
        live = spec[HIGH_LOW] or (spec[ONES] | spec[FIVES]) & ~(table[PILE] | table[PILE + 1])
        if live and cards & (cards - 1):
            look(table, spec, weights, units)
            best = -(1 << 62)
            while cards:
                best = max(
                    best, liking(table, spec, weights, units, lowest(cards)) * 64 + lowest(cards)
                )
                cards &= cards - 1
            choice = best & 63
        play(table, spec, choice)
