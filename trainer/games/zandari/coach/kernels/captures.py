"""Captures and scoring on bit masks, compiled.

A *shape* is a capture without its suits: how many cards of each rank, four bits to a rank.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.coaching import bits
from trainer.coaching.compiling import compiled, kernel
from trainer.games.zandari.coach.kernels.masks import BIG, CLUBS, JACK_RANK, SMALL

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

# A table starts with at most 16 cards and gains only ranks that it lacks, so its number cards
# have fewer shapes than this: 2 ** 10 * 2 ** (16 / 3) at the very most.
MOST_SHAPES = 1 << 16
_GUARD = 0x8888888888888  # a spare bit over each rank's count, cleared if too many are taken


def _sets(worth: int, highest: int = 10) -> Iterator[int]:
    """The shapes that add up to `worth`."""
    if not worth:
        yield 0
    elif highest:
        for count in range(min(4, worth // highest) + 1):
            for rest in _sets(worth - count * highest, highest - 1):
                yield rest + (count << 4 * (highest - 1))


# What each rank takes, and last an ace that may be 11.
_ROWS = [*([*_sets(n)] for n in range(1, 11)), [], [1 << 44], [1 << 48], [1, *_sets(11)]]
_SETS = np.array([shape for row in _ROWS for shape in row])
_STARTS = np.cumsum([0, *map(len, _ROWS)])


@compiled
def shape_of(cards: int) -> int:
    pairs = cards - (cards >> 1 & 0x5555555555555)
    return (pairs & 0x3333333333333) + (pairs >> 2 & 0x3333333333333)


@compiled
def rank_of(cards: int) -> int:
    """The rank of the lowest card."""
    return bits.lowest(cards) >> 2


@kernel
def find_shapes(table: int, card: int, ace_eleven: bool, multiple: bool, found: Ints) -> int:
    """Writes the shapes that `card` can take into `found`, and returns how many there are."""
    rank = rank_of(card)
    if rank == JACK_RANK:
        found[0] = shape_of(table)
        return 1 if table else 0
    row = 13 if rank == 0 and ace_eleven else rank
    stocked = shape_of(table) | _GUARD
    count = 0
    for place in range(_STARTS[row], _STARTS[row + 1]):
        if (stocked - _SETS[place]) & _GUARD == _GUARD:
            found[count] = _SETS[place]
            count += 1
    singles, grown = count, 0
    while multiple and grown < count:
        for single in range(singles):
            both = found[grown] + found[single]
            if (stocked - both) & _GUARD == _GUARD:
                place = count - 1
                while place >= 0 and found[place] != both:
                    place -= 1
                if place < 0:
                    found[count] = both
                    count += 1
        grown += 1
    return count


@compiled
def able_to_take(table: int, ace_eleven: bool) -> int:
    """Every card that could capture from this table, the jacks aside."""
    sums, able = 1, 0
    while table:
        rank = rank_of(table)
        table &= table - 1
        if rank < JACK_RANK:
            sums = (sums | sums << rank + 1) & 0xFFF
        elif rank > JACK_RANK:
            able |= 15 << 4 * rank
    for rank in range(JACK_RANK):
        able |= (sums >> rank + 1 & 1) * 15 << 4 * rank
    return able | 15 if ace_eleven and sums >> 11 else able


@compiled
def richest(table: int, shape: int) -> int:
    """The table cards of this shape that are worth most."""
    takes = 0
    while shape:
        shift = 4 * rank_of(shape)
        left = table & ~takes & 15 << shift
        takes |= left & -left
        shape -= 1 << shift
    return takes


@compiled
def lead(ours: int, second: int, third: int, sides: int) -> float:
    """Our points less theirs from the final piles; with three sides, less the others' average."""
    theirs = 1.0 / (sides - 1)
    value = 0.0
    for cards, points in ((-1, 2), (CLUBS, 1), (SMALL, 1), (BIG, 1)):
        us, next_, last = (
            bits.count(ours & cards),
            bits.count(second & cards),
            bits.count(third & cards),
        )
        if us > max(next_, last):
            value += points
        elif next_ != last and max(next_, last) > us:
            value -= points * theirs
    return value
