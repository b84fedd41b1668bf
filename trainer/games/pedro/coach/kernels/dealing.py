"""Kernels that deal hands to fit an auction, make the draw, and play contracts out."""

from trainer.coaching.bits import count, highest, lowest
from trainer.coaching.compiling import kernel
from trainer.games.pedro.coach.kernels.masks import (
    DEALER,
    DEALT,
    FIVES,
    FREE_DISCARD,
    LANE,
    OFF_FIVE,
    ONES,
    ROB_DISCARDS,
    ROBBING,
    SIDE_TWOS,
    SIZE,
    TRIMS,
    TRUMPS,
    Array,
)
from trainer.games.pedro.coach.kernels.operations import below, uniform
from trainer.games.pedro.coach.kernels.payoffs import PASS_LEVEL, SLAM_LEVEL
from trainer.games.pedro.coach.kernels.play_state import HAND, KEPT, begin, record
from trainer.games.pedro.coach.kernels.policy import play_out

MOST_TRIES = 3_000  # then a deal is taken as it is, so that no auction can stall the coach
CLASS_SHIFT = 3  # a strength from 0 to 255 falls in one of 32 classes
CLASSES = 256 >> CLASS_SHIFT


@kernel
def holding(hand: int, suit: int, spec: Array) -> int:
    """The trump lane of a plain mask, were `suit` named."""
    lane = hand >> 16 * suit & LANE
    off_five: int = (hand >> 16 * (suit ^ 3)) & 8 * spec[OFF_FIVE]
    return lane & 7 | off_five | (lane & ~7) << 1


@kernel
def with_trumps(hand: int, suit: int, spec: Array) -> int:
    """A plain mask, with its lanes rearranged for a trump suit."""
    cards = holding(hand, suit, spec)
    for lane in range(1, 4):
        cards |= (hand >> 16 * (suit ^ lane) & LANE) << 16 * lane
    return cards & ~(8 << 48) if spec[OFF_FIVE] else cards


@kernel
def best_suit(hand: int, spec: Array, strength: Array) -> int:
    """Four times the strength of the hand's best suit, plus that suit."""
    best = 0
    for suit in range(4):
        best = max(best, strength[holding(hand, suit, spec)] * 4 + suit)
    return best


@kernel
def best_suits(hands: Array, spec: Array, strength: Array, suits: Array) -> None:
    for row in range(len(hands)):
        for seat in range(4):
            suits[row, seat] = best_suit(hands[row, seat], spec, strength)


@kernel
def deal(
    pack: Array,
    ours: int,
    hand: int,
    fits: Array,
    spec: Array,
    strength: Array,
    rng: Array,
    hands: Array,
    stocks: Array,
    suits: Array,
) -> None:
    """Fills `hands`, `stocks` and `suits` (from `best_suit`) with deals of `pack`.

    The place `ours` gets `hand`. Another's hand is accepted with the chance
    `fits[place, class, best suit]`, and one refusal starts the whole deal again.
    """
    for row in range(len(hands)):
        seat = used = tries = 0
        while seat < 4:
            cards = hand
            if seat != ours:
                cards = 0
                for _ in range(spec[DEALT]):
                    other = used + below(rng, len(pack) - used)
                    pack[used], pack[other] = pack[other], pack[used]
                    cards |= 1 << pack[used]
                    used += 1
            best = best_suit(cards, spec, strength)
            hands[row, seat], suits[row, seat] = cards, best
            fit = fits[seat, best >> 2 + CLASS_SHIFT, best & 3]
            if seat == ours or tries > MOST_TRIES or uniform(rng) < fit:
                seat += 1
            else:
                seat = used = 0
                tries += 1
        for place in range(used, len(pack)):
            other = place + below(rng, len(pack) - place)
            pack[place], pack[other] = pack[other], pack[place]
            stocks[row, place - used] = pack[place]


@kernel
def finish_auctions(
    habits: Array,
    classes: Array,
    may_slam: Array,
    levels: Array,
    starts: Array,
    ours: int,
    state: Array,
    ends: Array,
) -> None:
    """Fills `ends`, by [start, bidder, one of `levels`, deal], with the chance of that contract.

    A start is the holder and level of the bid once the place `ours` has called.
    """
    for at in range(len(starts)):
        for row in range(len(classes)):
            for holder in range(4):
                for level in range(state.shape[1]):
                    state[holder, level] = 0.0
            state[starts[at, 0], starts[at, 1]] = 1.0
            for place in range(ours + 1, 4):
                for holder in range(place):
                    for level in range(state.shape[1]):
                        chance = state[holder, level]
                        if chance < 1e-6:
                            continue
                        calls = habits[place, holder, level, classes[row, place]]
                        barred = place == DEALER and not may_slam[row]
                        if barred:
                            total = 0.0
                            for call in range(SLAM_LEVEL):
                                total += calls[call]
                            chance /= total
                        state[holder, level] = chance * calls[PASS_LEVEL]
                        for call in range(max(level, 1), SLAM_LEVEL + 1 - barred):
                            state[place, call] += chance * calls[call]
            for holder in range(4):
                for step in range(len(levels)):
                    ends[at, holder, step, row] = state[holder, levels[step]]


@kernel
def _filled(hand: int, pool: int, size: int) -> int:
    """The hand, brought up to size with the highest side cards of the pool."""
    rank = 12
    while count(hand) < size and rank >= 0:
        cards = pool & ~hand & SIDE_TWOS << rank
        if cards:
            hand |= 1 << highest(cards)
        else:
            rank -= 1
    while count(hand) < size and pool & ~hand:
        hand |= 1 << lowest(pool & ~hand)
    return hand


@kernel
def draw(
    table: Array, hands: Array, stock: Array, suit: int, ours: int, extra: int, spec: Array
) -> None:
    """Discards, draws and robs. All keep just their trumps, but `ours` toggles `extra` too."""
    used = thrown = 0
    for seat in range(4):
        dealt = with_trumps(hands[seat], suit, spec)
        hand = dealt & TRUMPS ^ (extra if seat == ours else 0)
        table[KEPT + seat] = count(hand)
        cards = 0
        if seat == DEALER and spec[ROBBING]:
            for place in range(used, len(stock)):
                cards |= 1 << stock[place]
            pool = with_trumps(cards, suit, spec)
            if spec[ROB_DISCARDS]:
                pool |= thrown
            hand |= pool & TRUMPS
            if spec[FREE_DISCARD]:
                pool |= dealt
                table[KEPT + seat] = 0
            hand = _filled(hand, pool, spec[SIZE])
        else:
            for _ in range(min(spec[SIZE] - count(hand), len(stock) - used)):
                cards |= 1 << stock[used]
                used += 1
            hand |= with_trumps(cards, suit, spec)
            # Extra trumps that are discarded can be robbed. Otherwise `begin` sets them aside.
            while spec[TRIMS] and spec[ROB_DISCARDS] and count(hand) > spec[SIZE]:
                blanks = hand & ~(spec[ONES] | spec[FIVES])
                hand ^= blanks & -blanks
        table[HAND + seat] = _filled(hand, dealt, spec[SIZE])
        thrown |= dealt & ~table[HAND + seat]


@kernel
def play_contracts(
    hands: Array,
    stocks: Array,
    bidder: int,
    trumps: Array,
    needs: Array,
    ours: int,
    extra: int,
    spec: Array,
    weights: Array,
    table: Array,
    units: Array,
    points: Array,
) -> None:
    """Plays each deal for its own trumps and bid, and records it. A need of 0 skips the deal."""
    for row in range(len(hands)):
        if not needs[row]:
            continue
        draw(table, hands[row], stocks[row], trumps[row], ours, extra, spec)
        begin(table, spec, bidder, needs[row])
        play_out(table, spec, weights, units)
        record(table, spec, points[row])
