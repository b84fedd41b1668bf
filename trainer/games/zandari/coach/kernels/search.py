"""The exact solver for the last hand: alpha-beta over open cards."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from trainer.coaching import bits
from trainer.coaching.compiling import compiled
from trainer.core.cards import Cards, put
from trainer.games.zandari.coach.kernels.captures import (
    MOST_SHAPES,
    Floats,
    Ints,
    find_shapes,
    lead,
    rank_of,
)
from trainer.games.zandari.coach.kernels.masks import (
    BIT,
    NOBODY,
    PLAIN,
    Position,
    as_move,
    cards_in,
    mask,
)
from trainer.games.zandari.rules.deal import Move

_MOST_VARIANTS = 1 << 11  # of one shape: with or without each rank's club, and the 10♦
_BEYOND = 9.0  # more than any lead


@compiled
def list_moves(
    table: int, hand: int, ace_eleven: bool, multiple: bool, shapes: Ints, moves: Ints, top: int
) -> tuple[Ints, int]:
    """Adds one of each set of like moves to `moves` from `top`, growing it as needed.

    A move is its card and what it takes, in one mask. Returns the list and its new end.
    """
    rest = hand
    while rest:
        card = rest & -rest
        rest ^= card
        if card & PLAIN and rest & PLAIN & 15 << 4 * rank_of(card):
            continue
        count = find_shapes(table, card, ace_eleven, multiple, shapes)
        for place in range(max(count, 1)):
            if top + _MOST_VARIANTS > len(moves):
                longer = np.empty(2 * (top + _MOST_VARIANTS), np.int64)
                for kept in range(top):
                    longer[kept] = moves[kept]
                moves = longer
            first, shape = top, shapes[place] if count else 0
            moves[top] = card
            top += 1
            while shape:
                shift = 4 * rank_of(shape)
                wanted, there = shape >> shift & 15, table & 15 << shift
                shape -= wanted << shift
                end, chosen, part = top, 0, there
                while part:
                    skipped = there & ~part & PLAIN
                    if bits.count(part) == wanted and (
                        not skipped or part & PLAIN < skipped & -skipped
                    ):
                        if chosen:
                            for made in range(first, end):
                                moves[top] = moves[made] | part
                                top += 1
                        else:
                            chosen = part
                    part = (part - 1) & there
                for made in range(first, end):
                    moves[made] |= chosen
    return moves, top


@compiled
def _solve(
    hands: Ints, start: Ints, turn: int, sides: int, ace_eleven: bool, multiple: bool, tried: Ints
) -> Floats:
    """Side 0's lead after each move tried. `start` is three piles, the table, the last capturer.

    It keeps its own stack, as numba cannot safely cache a function that calls itself.
    """
    held = 0
    for hand in hands:
        held |= hand
    plies = bits.count(held)
    states = np.empty((plies + 1, 6), np.int64)  # as `start`, then the cards still held
    todo, ends = np.empty(plies + 1, np.int64), np.empty(plies + 1, np.int64)
    floors, ceilings = np.empty(plies + 1), np.empty(plies + 1)
    shapes, moves = np.empty(MOST_SHAPES, np.int64), np.empty(2 * _MOST_VARIANTS, np.int64)
    values = np.empty(len(tried))
    for part in range(5):
        states[0, part] = start[part]
    states[0, 5], ends[0], floors[0], ceilings[0] = held, 0, -_BEYOND, _BEYOND
    for root in range(len(tried)):
        depth, move = 0, tried[root]
        while True:
            side = (turn + depth) % sides
            depth += 1
            for part in range(6):
                states[depth, part] = states[depth - 1, part]
            states[depth, 5] &= ~move
            if move & states[depth, 3]:
                states[depth, side] |= move
                states[depth, 3] &= ~move
                states[depth, 4] = side
            else:
                states[depth, 3] |= move
            if depth == plies and states[depth, 4] != NOBODY:
                states[depth, states[depth, 4]] |= states[depth, 3]
            ours, second, third = states[depth, 0], states[depth, 1], states[depth, 2]
            table, held = states[depth, 3], states[depth, 5]
            floor, ceiling = floors[depth - 1], ceilings[depth - 1]
            if depth == plies:
                floor = ceiling = lead(ours, second, third, sides)
            elif sides == 2:
                floor = max(floor, lead(ours, second | table | held, third, sides))
                ceiling = min(ceiling, lead(ours | table | held, second, third, sides))
                if floor >= ceiling:
                    floor = ceiling = min(floor, ceilings[depth - 1])
            floors[depth], ceilings[depth], ends[depth] = floor, ceiling, ends[depth - 1]
            if floor < ceiling:
                hand = hands[(turn + depth) % len(hands)] & held
                moves, ends[depth] = list_moves(
                    table, hand, ace_eleven, multiple, shapes, moves, ends[depth]
                )
            todo[depth] = ends[depth]
            while depth and (floors[depth] >= ceilings[depth] or todo[depth] == ends[depth - 1]):
                value = ceilings[depth] if (turn + depth) % sides else floors[depth]
                depth -= 1
                if not depth:
                    values[root] = value
                elif (turn + depth) % sides:
                    ceilings[depth] = min(ceilings[depth], value)
                else:
                    floors[depth] = max(floors[depth], value)
            if not depth:
                break
            todo[depth] -= 1
            move = moves[todo[depth]]
    return values


@dataclass(frozen=True)
class Continuation:
    """Best play to the end of the deal. Seats and sides count from ours."""

    moves: tuple[Move, ...]
    piles: tuple[Cards, ...]  # at the end
    leftovers: Cards
    last_capture: int


def joined(move: Move) -> int:
    return BIT[move.card] | mask(move.takes)


def solve(position: Position, moves: list[int], turn: int = 0) -> Floats:
    """Our lead after each move and best play, in a position with nothing hidden."""
    start = (*(*position.piles, 0)[:3], position.table, position.last_capture)
    return _solve(
        np.array(position.open_hands, np.int64),
        np.array(start, np.int64),
        turn,
        len(position.piles),
        position.ace_eleven,
        position.multiple_captures,
        np.array(moves, np.int64),
    )


def unlike_moves(position: Position, hand: int) -> list[int]:
    shapes, room = np.empty(MOST_SHAPES, np.int64), np.empty(0, np.int64)
    rules = position.ace_eleven, position.multiple_captures
    moves, end = list_moves(position.table, hand, *rules, shapes, room, 0)
    return [int(move) for move in moves[:end]]


@lru_cache(maxsize=64)
def best_line(position: Position, first: Move) -> Continuation:
    """`first`, then best play. Of equal moves it shows the one that takes most."""
    hands = position.open_hands
    assert hands is not None
    now, move, seat = position._replace(hands=hands, unseen=0), joined(first), 0
    line = []
    while True:
        side, takes = seat % len(now.piles), move & now.table
        line.append(as_move(move, now.table))
        now = now._replace(
            hands=put(now.hands, seat, now.hands[seat] & ~move),
            hand_sizes=put(now.hand_sizes, seat, now.hand_sizes[seat] - 1),
            table=now.table ^ (takes or move),
            piles=put(now.piles, side, now.piles[side] | move) if takes else now.piles,
            last_capture=side if takes else now.last_capture,
        )
        if not any(now.hands):
            break
        seat = (seat + 1) % len(hands)
        moves = unlike_moves(now, now.hands[seat])
        values = solve(now, moves, seat) * (-1 if seat % len(now.piles) else 1)
        move = max(zip(values, map(int.bit_count, moves), moves, strict=True))[2]
    last = now.last_capture
    piles = (pile | now.table if side == last else pile for side, pile in enumerate(now.piles))
    return Continuation(tuple(line), tuple(map(cards_in, piles)), cards_in(now.table), last)
