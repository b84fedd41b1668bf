"""What lets the solver search less: equal cards, points that are certain, good first tries."""

from trainer.coaching.bits import count, highest, lowest
from trainer.coaching.compiling import inlined
from trainer.games.pedro.coach.kernels.masks import FIVE_BIT, TRUMPS, Array
from trainer.games.pedro.coach.kernels.play_state import beating


@inlined
def distinct(moves: int, live: int, points: int, fives: int) -> int:
    """Drops each card that is as good as the next live one below it."""
    kept, dead = moves, ~live & 0x7FFF7FFF7FFF7FFF  # the top bit of each lane stops a carry
    for kind in (moves & ~points, moves & fives, moves & points & ~fives):
        # Adding carries each card's bit up through the dead cards above it.
        kept &= ~((dead + (kind << 1)) & kind)
    return kept


@inlined
def _richest(cards: int, most: int, points: int, fives: int) -> int:
    big = min(most, count(cards & fives))
    return 5 * big + min(most - big, count(cards & points & ~fives))


@inlined
def _masters(hands: Array, seat: int) -> int:
    """The trumps of a side that are above all the other side's."""
    top = -1 << highest((hands[seat ^ 1] | hands[seat ^ 3]) & TRUMPS) + 1
    masters: int = (hands[seat] | hands[seat ^ 2]) & TRUMPS & top
    return masters


@inlined
def attainable(need: int, hands: Array, ones: int) -> int:
    """The least total from `need` up that side 0's fives and `ones` can come to."""
    ours, theirs = _masters(hands, 0), _masters(hands, 1)
    sure, open_ones = count(ones & ours), count(ones & ~ours & ~theirs)
    odd = (need - sure) % 5
    return need + 5 - odd if need > sure and odd > open_ones else need


@inlined
def locked_in(hands: Array, seat: int, place: int, top: int, winner: int, trick: int) -> int:
    """After `seat` has played: the cards sure to go to `winner`, or none if it may be beaten."""
    threats = 0
    for step in range(1, 4 - place):
        other = (seat + step) & 3
        threats |= hands[other] if (other ^ winner) & 1 else 0
    return 0 if top >= 16 or threats & beating(top) else trick | _masters(hands, winner)


@inlined
def sure_points(hands: Array, seat: int, leads: bool, free: bool, points: int, fives: int) -> int:
    """Points that the side of `seat` cannot be denied, from trumps above all the other side's.

    Where a trump may always be played (`free`), each of those also brings home one of partner's
    point cards.
    """
    mine, partner = hands[seat] & TRUMPS, hands[seat ^ 2] & TRUMPS
    left, right = hands[seat ^ 1] & TRUMPS, hands[seat ^ 3] & TRUMPS
    top = -1 << highest(left | right) + 1
    masters = (mine | partner) & top
    if not masters:
        return 0
    sure = _richest(masters, 14, points, fives)
    rounds = count(mine & top)
    fed = _richest(partner & ~top, rounds, points, fives)
    back = _richest(mine & ~top, count(partner & top), points, fives)
    if not (leads and rounds):
        return sure + fed + back if free else sure
    if partner & top:  # partner may be forced to overtake, and take the lead from us
        rounds = min(rounds, count(partner & ~top) + 1)
    # Leading them, we also catch whatever the opponents cannot hold back.
    for held in (left, right):
        spare = max(0, count(held) - rounds)
        sure += _richest(held, 14, points, fives) - _richest(held, spare, points, fives)
    if rounds >= max(count(left), count(right)):
        return sure + _richest((mine | partner) & ~top, 14, points, fives)
    return sure + fed + (back if free and count(partner & ~top) >= rounds else 0)


@inlined
def promising(
    moves: int,
    hands: Array,
    seat: int,
    place: int,
    top: int,
    ours: bool,
    trick: int,
    points: int,
    fives: int,
) -> int:
    """The card of `moves` to try next. `top` is winning the trick, for our side if `ours`."""
    trumps, opposing = moves & TRUMPS, (hands[seat ^ 1] | hands[seat ^ 3]) & TRUMPS
    later = 0 if place == 3 else hands[(seat + 1) & 3] & TRUMPS if place else opposing
    wins = beating(top) if place else -1
    safe = wins & -1 << highest(later) + 1  # trumps that win the trick for certain
    exposed = points & ~(-1 << highest(opposing) + 1)
    sure, partner = trumps & safe, hands[seat ^ 2] & TRUMPS if place < 2 else 0
    cheap = moves & ~TRUMPS or moves & ~points or moves & ~fives or moves
    if place > 1 and ours and not wins & later:
        return lowest(moves & exposed or cheap)
    if partner & safe and trumps & fives:
        return lowest(trumps & fives)
    if not place:  # trump leads end the search soonest
        catchers = sure if later & points else 0
        return lowest(catchers or trumps & ~points or moves & exposed or cheap)
    if place == 2:
        if sure and (trick | later) & fives:
            return lowest(sure)
        if trick & fives and trumps & wins & ~points:
            return highest(trumps & wins & ~points)
        cinch = trumps & wins & -2 << FIVE_BIT
        if cinch and wins & later & fives:
            return lowest(cinch)
    if sure & exposed:
        return lowest(sure & exposed)
    if partner & safe and trumps & exposed:
        return lowest(trumps & exposed)
    return lowest(sure if sure and trick & points else cheap)
