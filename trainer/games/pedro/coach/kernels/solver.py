"""The exact solver for open cards: null-window alpha-beta, with a table of positions seen.

It answers "can side 0 take `need` more points?". The two scores for its holder whatever happens,
so it counts as a blank here. The search keeps its own stack, as numba cannot cache recursion.

Unless suit must be followed strictly, a trump may always be played, so side cards only decide who
leads after a trick with no trump in it. An answer that never rested on such a trick is *general*:
it holds whatever the side cards are, so one side card stands for all, here and in the table.
"""

import numpy as np

from trainer.coaching.bits import count, lowest
from trainer.coaching.compiling import inlined, kernel
from trainer.core.cards import Cards
from trainer.games.pedro.coach.kernels.masks import (
    FIVES,
    FOLLOW,
    HOME,
    LANE,
    ONES,
    OPEN_TRUMP,
    SIZE,
    STRICT,
    TRUMPS,
    Array,
    bit_of,
    masks_of,
    spec_of,
)
from trainer.games.pedro.coach.kernels.play_state import beating, following, worth
from trainer.games.pedro.coach.kernels.pruning import (
    attainable,
    distinct,
    locked_in,
    promising,
    sure_points,
)
from trainer.games.pedro.rules.trumps import Trumps

# A row of the stack is the position before one card. LIVE has the cards out when its trick began.
TURN, LIVE, LEAD, TOP, WINNER, TRICK, NEED, MOVES, CARD, GENERAL, FIELDS = range(11)
DEPTH = 32
ANY_CARD = ILLEGAL = -1
SEEN_BITS = 12
# FOUND holds the least and the most points, in four bits each, and above them the best lead.
KEY, FOUND = range(2)
NOTHING_FOUND = 14 << 4 | 15 << 8


@inlined
def _slot(key: int) -> int:
    return (key * -7046029254386353131 >> 64 - SEEN_BITS) & (1 << SEEN_BITS) - 1


@inlined
def _key(live: int, turn: int, general: int) -> int:
    return (live & TRUMPS | count(live) << 16 | 1 << 62 if general else live) | turn << 14


@kernel
def _reaches(hands: Array, spec: Array, stack: Array, seen: Array, start: int) -> bool:
    """Searches from row `start`, whose MOVES are set."""
    fives, points = spec[FIVES], (spec[ONES] | spec[FIVES]) & ~spec[HOME]
    free = spec[FOLLOW] != STRICT
    depth, first = start, 0
    while True:
        # Masking an index spares numba its check for a negative one.
        node, child = stack[depth & DEPTH - 1], stack[depth + 1 & DEPTH - 1]
        seat, place = node[TURN] & 3, depth & 3
        trick, ours = node[TRICK] if place else 0, node[WINNER] == seat ^ 2
        card = lowest(first)
        if not first:
            card = promising(node[MOVES], hands, seat, place, node[TOP], ours, trick, points, fives)
        bit, first = 1 << card, 0
        node[MOVES] ^= bit
        node[CARD] = bit
        hands[seat] ^= bit
        leads = not place or bit & beating(node[TOP]) != 0
        child[LEAD] = node[LEAD] if place else card
        child[TOP], child[WINNER] = (card, seat) if leads else (node[TOP], node[WINNER])
        child[TRICK] = trick | bit
        child[NEED], child[LIVE], child[TURN] = node[NEED], node[LIVE], (seat + 1) & 3
        child[GENERAL] = general = free
        known = -1
        if place < 3:
            moves = following(hands[child[TURN]], LANE << (child[LEAD] & 48), spec[FOLLOW])
            # Only the card that is winning can still part two neighbours.
            live = child[LIVE] & ~child[TRICK] | 1 << child[TOP]
            child[MOVES] = distinct(moves, live, points, fives)
            if child[TRICK] & points:
                won = locked_in(hands, seat, place, child[TOP], child[WINNER], child[TRICK])
                if child[WINNER] & 1:
                    known = 0 if worth(child[LIVE] & points & ~won, spec) < child[NEED] else -1
                else:
                    known = 1 if worth(won & points, spec) >= child[NEED] else -1
        else:
            turn = child[TURN] = child[WINNER] & 3
            if not turn & 1:
                child[NEED] -= worth(child[TRICK] & points, spec)
            live = child[LIVE] = child[LIVE] & ~child[TRICK]
            need = child[NEED] = attainable(child[NEED], hands, live & points & ~fives)
            left = worth(live & points, spec)
            wanted = left - need + 1 if turn & 1 else need  # by the side to lead
            trumped = child[TOP] < 16  # if not, who leads rests on the side cards
            if need <= 0 or need > left:
                known = int(need <= 0)
            elif sure_points(hands, turn ^ 1, False, free, points, fives) > left - wanted:
                known = turn & 1
            elif sure_points(hands, turn, trumped, free, points, fives) >= wanted:
                known = ~turn & 1
            else:
                general = free and trumped
                if not trumped and sure_points(hands, turn, True, free, points, fives) >= wanted:
                    known = ~turn & 1
                for kind in range(free, -1, -1):
                    key = _key(live, turn, kind)
                    entry = seen[_slot(key)]
                    if known < 0 and entry[KEY] == key:
                        low, high = entry[FOUND] & 15, entry[FOUND] >> 4 & 15
                        if need <= low or need > high:
                            known, general = int(need <= low), general and kind == 1
                        first = 1 << (entry[FOUND] >> 8)
                child[MOVES] = distinct(hands[turn], live, points, fives)
                first = first & child[MOVES] if known < 0 else 0
        if known < 0:
            depth += 1
            continue
        while True:
            node = stack[depth & DEPTH - 1]
            hands[node[TURN] & 3] ^= node[CARD]
            decided = known != node[TURN] & 1
            if not decided:
                if general and node[CARD] > TRUMPS:
                    node[MOVES] &= TRUMPS
                general = general and node[GENERAL] != 0
                node[GENERAL] = general
                if node[MOVES]:
                    break
            if depth == start:
                return known == 1
            if not depth & 3:
                key = _key(node[LIVE], node[TURN], general)
                entry = seen[_slot(key)]
                found = entry[FOUND] if entry[KEY] == key else NOTHING_FOUND
                found = found & ~15 | node[NEED] if known else found & ~0xF0 | node[NEED] - 1 << 4
                entry[KEY] = key
                entry[FOUND] = found & 0xFF | lowest(node[CARD]) << 8 if decided else found
                general = general and node[TOP] < 16
            depth -= 1


@kernel
def _solve(position: Array, start: int, spec: Array, stack: Array, seen: Array) -> None:
    """`position` has four hands, the mover's first, then `start` cards of a trick, then choices.

    Each choice is a mask, and becomes the most that the mover's side takes with a legal card of it,
    or ILLEGAL if it has none.
    """
    hands, trick, choices = position[:4], position[4 : 4 + start], position[4 + start :]
    node = stack[start]
    node[TURN] = node[TRICK] = 0
    ours = hands[0] | hands[2]
    for place in range(start):
        card, seat = trick[place], (place - start) & 3
        if not place or 1 << card & beating(node[TOP]):
            node[TOP], node[WINNER] = card, seat
        node[LEAD] = trick[0]
        node[TRICK] |= 1 << card
        ours |= 0 if seat & 1 else 1 << card
    node[LIVE] = ours | hands[1] | hands[3] | node[TRICK]
    fives, points = spec[FIVES], (spec[ONES] | spec[FIVES]) & ~spec[HOME]
    most, guess = worth(node[LIVE] & points, spec), 0
    legal = following(hands[0], LANE << (node[LEAD] & 48), spec[FOLLOW]) if start else hands[0]
    if spec[OPEN_TRUMP] and not start and count(legal) == spec[SIZE]:
        legal = legal & TRUMPS or legal
    ones, last = node[LIVE] & points & ~fives, 0
    for at in range(len(choices)):
        moves = distinct(choices[at] & legal, node[LIVE], points, fives)
        if not moves:
            choices[at] = ILLEGAL
            continue
        low, high, tries = 0, most, 0 if last else 2
        if last and count(distinct(moves | last, node[LIVE], points, fives)) == 1:
            low = high = guess
        while low < high:
            # Neighbouring cards often score alike, so first test the last value from both sides.
            need = min(max(guess, low + 1), high) if tries < 2 else (low + high + 1) // 2
            total = need if start else attainable(need, hands, ones)
            node[NEED], node[MOVES], tries = total, moves, tries + 1
            if total <= high and _reaches(hands, spec, stack, seen, start):
                low, moves = total, node[MOVES] | node[CARD]  # those tried before it fall short
            else:
                high = need - 1
        guess, last = low, choices[at] & legal
        choices[at] = low + worth(ours & spec[HOME], spec)


def values(trumps: Trumps, hands: tuple[Cards, ...], trick: Cards, cards: Cards) -> list[int]:
    """What the mover's side takes after each of `cards`; with none, after the best card."""
    choices = masks_of(zip(cards), trumps) if cards else [ANY_CARD]
    played = [bit_of(card, trumps) for card in trick]
    position = np.array(masks_of(hands, trumps) + played + choices, np.int64)
    stack, seen = np.zeros((DEPTH, FIELDS), np.int64), np.zeros((1 << SEEN_BITS, 2), np.int64)
    _solve(position, len(trick), spec_of(trumps.rules), stack, seen)
    found: list[int] = position.tolist()[4 + len(trick) :]
    return found
