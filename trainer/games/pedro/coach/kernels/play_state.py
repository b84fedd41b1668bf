"""The rules of play as kernels. A `table` is one int64 array that holds a hand in progress."""

import numpy as np

from trainer.coaching.bits import count, highest
from trainer.coaching.compiling import inlined, kernel
from trainer.games.pedro.coach.kernels.masks import (
    FIVES,
    FOLLOW,
    FREE,
    HIGH_LOW,
    HOME,
    LANE,
    ONES,
    OPEN_TRUMP,
    OR_TRUMP,
    SIDE_TWOS,
    SIZE,
    TRUMPS,
    Array,
)

# Four each, by place: the cards held, the lanes shown void, cards kept at the draw, trumps played,
# the last trump played (its bit plus 1), and whether a safe moment for a five was passed up.
HAND, VOID, KEPT, SPENT, LAST, NO_FIVE = range(0, 24, 4)
GONE, TURN, PLAYED, LED, TOP, WINNER, TRICK, BIDDER, NEED, PILE = range(24, 34)
LINE = PILE + 2  # the cards played, in order
TABLE = LINE + 28

_RANK = SIDE_TWOS  # shifted by a rank less two, it picks that rank in all three side suits
TENS = _RANK << 8 | 1 << 9


def new_table() -> Array:
    return np.zeros(TABLE, np.int64)


@kernel
def copy(source: Array, table: Array) -> None:
    for place in range(LINE):
        table[place] = source[place]


@kernel
def begin(table: Array, spec: Array, bidder: int, need: int) -> None:
    """Readies a table whose HAND and KEPT are set. Oversized hands bury their lowest blanks."""
    for place in range(SPENT, LINE):
        table[place] = 0
    for seat in range(4):
        table[VOID + seat] = 0
        while count(table[HAND + seat]) > spec[SIZE]:
            spare = table[HAND + seat] & ~TRUMPS or table[HAND + seat] & ~(spec[ONES] | spec[FIVES])
            table[HAND + seat] ^= spare & -spare
            table[GONE] |= spare & -spare
    table[TURN] = table[BIDDER] = bidder
    table[NEED] = need


@inlined
def following(hand: int, led: int, follow: int) -> int:
    """The cards of `hand` that may be played to a lead in the lane `led`."""
    held = hand & led
    if not held:
        return hand
    if led == TRUMPS:
        return held
    return hand if follow == FREE else held | hand & TRUMPS if follow == OR_TRUMP else held


@inlined
def legal(table: Array, spec: Array) -> int:
    hand: int = table[HAND + table[TURN]]
    if table[PLAYED] & 3:
        return following(hand, table[LED], spec[FOLLOW])
    if spec[OPEN_TRUMP] and not table[PLAYED] and hand & TRUMPS:
        return hand & TRUMPS
    return hand


@inlined
def beating(top: int) -> int:
    """Every card that beats the one that is winning."""
    above = (LANE << (top & 48)) & (-2 << top)
    return above if top < 16 else above | TRUMPS


@inlined
def play(table: Array, spec: Array, card: int) -> None:
    seat, bit, played = table[TURN], 1 << card, table[PLAYED]
    table[HAND + seat] ^= bit
    table[GONE] |= bit
    if card < 16:
        table[SPENT + seat] += 1
        table[LAST + seat] = card + 1
    table[LINE + played] = card
    table[PLAYED] = played + 1
    if not played & 3:
        table[LED], table[TOP], table[WINNER], table[TRICK] = LANE << (card & 48), card, seat, 0
        if spec[OPEN_TRUMP] and not played and card >= 16:
            table[VOID + seat] |= TRUMPS
    else:
        led = table[LED]
        if not bit & following(led | bit, led, spec[FOLLOW]):
            table[VOID + seat] |= led
        winners, partners = beating(table[TOP]), table[WINNER] == seat ^ 2
        if played & 3 == 3:
            safe = partners or winners & spec[FIVES] != 0
        else:
            safe = partners and winners & TRUMPS & ~table[GONE] == 0
        table[NO_FIVE + seat] |= safe and not bit & spec[FIVES]
        if bit & winners:
            table[TOP], table[WINNER] = card, seat
    table[PILE + (seat & 1)] |= bit & spec[HOME]
    table[TRICK] |= bit & ~spec[HOME]
    if played & 3 == 3:
        table[PILE + (table[WINNER] & 1)] |= table[TRICK]
        table[TURN] = table[WINNER]
        table[TRICK] = 0
    else:
        table[TURN] = (seat + 1) & 3


@inlined
def worth(cards: int, spec: Array) -> int:
    return count(cards & spec[ONES]) + 5 * count(cards & spec[FIVES])


@kernel
def game_count(cards: int) -> int:
    total = 10 * count(cards & TENS)
    for honour in range(1, 5):
        total += honour * count(cards & TENS << honour)
    return total


@kernel
def taken(table: Array, spec: Array, side: int) -> int:
    """A side's points when the hand is over."""
    ours, theirs = table[PILE + side], table[PILE + 1 - side]
    points = worth(ours, spec)
    if spec[HIGH_LOW]:
        trumps = (ours | theirs) & TRUMPS
        if trumps:
            points += (ours >> highest(trumps) & 1) + (ours & trumps & -trumps != 0)
        points += game_count(ours) > game_count(theirs)
    return points


@kernel
def record(table: Array, spec: Array, result: Array) -> None:
    """Writes how a finished hand ended: the bidders' and defenders' points, then their trumps."""
    for side in range(2):
        result[side] = taken(table, spec, (table[BIDDER] ^ side) & 1)
        result[2 + side] = table[PILE + ((table[BIDDER] ^ side) & 1)] & TRUMPS
