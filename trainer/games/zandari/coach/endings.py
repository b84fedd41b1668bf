"""The line to tell in an ending.

The solver counts only points, so in a race that is lost anyway its line may throw cards away.
Here both sides also fight for each card of one prize, so that the count told is a true one.
"""

from functools import lru_cache
from math import inf

from trainer.core.cards import put
from trainer.games.zandari.coach.kernels.masks import (
    BIG,
    CLUBS,
    EVERY,
    SMALL,
    Position,
    as_move,
    cards_in,
)
from trainer.games.zandari.coach.kernels.search import Continuation, joined, solve, unlike_moves
from trainer.games.zandari.rules.deal import Move

COUNTED = {"cards": EVERY, "clubs": CLUBS, "small": SMALL, "big": BIG}  # toward each prize
MOST_TRIED = 8  # of the equal moves at one turn; only a crowded table has more


@lru_cache(maxsize=64)
def hardest_line(position: Position, first: Move, prize: str) -> Continuation:
    """`first`, then of the moves that are best in points, those that win most of this prize."""
    assert position.open_hands
    now = position._replace(hands=position.open_hands, unseen=0)
    _, rest = _search(_after(now, 0, joined(first)), 1, COUNTED[prize], -inf, inf)
    moves = []
    for turn, move in enumerate((joined(first), *rest)):
        moves.append(as_move(move, now.table))
        now = _after(now, turn % len(now.hands), move)
    piles = tuple(map(cards_in, _final_piles(now)))
    return Continuation(tuple(moves), piles, cards_in(now.table), now.last_capture)


def _search(
    now: Position, seat: int, counted: int, floor: float, ceiling: float
) -> tuple[float, tuple[int, ...]]:
    """Alpha-beta on our count of the prize, and then on our count of cards."""
    if not any(now.hands):
        ours = _final_piles(now)[0]
        return 100 * (ours & counted).bit_count() + ours.bit_count(), ()
    sign = -1 if seat % len(now.piles) else 1
    best: tuple[float, tuple[int, ...]] = (-sign * inf, ())
    for move in _best_in_points(now, seat, sign):
        following = (seat + 1) % len(now.hands)
        value, rest = _search(_after(now, seat, move), following, counted, floor, ceiling)
        if sign * value > sign * best[0]:
            best = value, (move, *rest)
        if sign > 0:
            floor = max(floor, value)
        else:
            ceiling = min(ceiling, value)
        if floor >= ceiling:
            break
    return best


def _best_in_points(now: Position, seat: int, sign: int) -> list[int]:
    moves = unlike_moves(now, now.hands[seat])
    if len(moves) > 1:
        values = sign * solve(now, moves, seat)
        moves = [move for move, best in zip(moves, values == values.max(), strict=True) if best]
    return sorted(moves, key=int.bit_count, reverse=True)[:MOST_TRIED]


def _after(now: Position, seat: int, move: int) -> Position:
    side, takes = seat % len(now.piles), move & now.table
    return now._replace(
        hands=put(now.hands, seat, now.hands[seat] & ~move),
        hand_sizes=put(now.hand_sizes, seat, now.hand_sizes[seat] - 1),
        table=now.table ^ (takes or move),
        piles=put(now.piles, side, now.piles[side] | move) if takes else now.piles,
        last_capture=side if takes else now.last_capture,
    )


def _final_piles(now: Position) -> tuple[int, ...]:
    last = now.last_capture
    return tuple(pile | now.table if side == last else pile for side, pile in enumerate(now.piles))
