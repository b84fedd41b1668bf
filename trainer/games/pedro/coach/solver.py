"""The exact solver for open cards: null-window alpha-beta, with a table of positions seen.

It answers "can side 0 take `need` more points?". The two scores for its holder whatever happens,
so it counts as a blank here. The search keeps its own stack, as numba cannot cache recursion.
"""

from trainer.games.pedro.coach.jit import highest, kernel, lowest
from trainer.games.pedro.coach.masks import FIVES, FOLLOW, HOME, LANE, ONES, TRUMPS, Array
from trainer.games.pedro.coach.table import beating, following, worth

# A row of the stack is the position before one card. LIVE has the cards out when its trick began.
TURN, LIVE, LEAD, TOP, WINNER, TRICK, NEED, MOVES, CARD, FIELDS = range(10)
DEPTH = 32
SEEN_BITS = 12
KEY, LOW, HIGH, BEST = range(4)


@kernel
def _distinct(moves: int, live: int, points: int, fives: int) -> int:
    """Drops each card that is as good as the next live one below it."""
    kept, rest = moves, moves
    while rest:
        bit = rest & -rest
        rest ^= bit
        above = live & LANE << (lowest(bit) & 48) & -2 * bit
        above &= -above
        pair = bit | above
        if above & moves and (
            not pair & points or (pair & fives in (0, pair) and not pair & ~points)
        ):
            kept ^= above
    return kept


@kernel
def _promising(node: Array, hands: Array, place: int, points: int, fives: int) -> int:
    """The card to try next."""
    moves, seat = node[MOVES], node[TURN]
    trumps, side = moves & TRUMPS, moves & ~TRUMPS
    later = 0  # the opponents' cards still to come in this trick
    if place < 3:
        later = hands[(seat + 1) & 3] | (0 if place else hands[(seat + 3) & 3])
    safe = -1 << highest(later & TRUMPS) + 1  # trumps that they cannot beat
    wins = beating(node[TOP]) if place else -1
    sure = trumps & safe & wins
    partner = hands[seat ^ 2] & TRUMPS & safe & wins if place < 2 else 0
    ours = place > 1 and node[WINNER] == seat ^ 2 and not wins & later & TRUMPS
    if sure & fives:
        return lowest(sure & fives)
    if ours or (place and partner):
        pick = moves & fives or moves & points or side or moves
    elif sure:
        pick = sure & points or sure
    elif partner and trumps & fives:
        pick = trumps & fives
    elif place and node[TRICK] & fives and trumps & wins & ~fives:
        return highest(trumps & ~fives)
    else:
        pick = side or moves & ~points or moves & ~fives or moves
    return lowest(pick)


@kernel
def _reaches(hands: Array, form: Array, stack: Array, seen: Array, start: int) -> bool:
    """Searches from row `start`, whose MOVES are set."""
    fives, points = form[FIVES], (form[ONES] | form[FIVES]) & ~form[HOME]
    depth, first = start, 0
    while True:
        node, child = stack[depth], stack[depth + 1]
        seat, place = node[TURN], depth & 3
        card = lowest(first) if first else _promising(node, hands, place, points, fives)
        bit, first = 1 << card, 0
        node[MOVES] ^= bit
        node[CARD] = bit
        hands[seat] ^= bit
        leads = not place or bit & beating(node[TOP]) != 0
        child[LEAD] = node[LEAD] if place else card
        child[TOP], child[WINNER] = (card, seat) if leads else (node[TOP], node[WINNER])
        child[TRICK] = (node[TRICK] if place else 0) | bit
        child[NEED], child[LIVE], child[TURN] = node[NEED], node[LIVE], (seat + 1) & 3
        known = -1
        if place < 3:
            moves = following(hands[child[TURN]], LANE << (child[LEAD] & 48), form[FOLLOW])
            # Only the card that is winning can still part two neighbours.
            live = child[LIVE] & ~child[TRICK] | 1 << child[TOP]
            child[MOVES] = _distinct(moves, live, points, fives)
        else:
            if not child[WINNER] & 1:
                child[NEED] -= worth(child[TRICK] & points, form)
            ours, theirs = hands[0] | hands[2], hands[1] | hands[3]
            live = child[LIVE] = ours | theirs
            child[TURN] = child[WINNER]
            # A trump above all of the other side's can never be lost.
            low = worth(ours & points & -1 << highest(theirs & TRUMPS) + 1, form)
            lost = theirs & -1 << highest(ours & TRUMPS) + 1
            high = worth(live & points & ~lost, form)
            key = live | child[TURN] << 14
            entry = seen[(key * -7046029254386353131 >> 64 - SEEN_BITS) & (len(seen) - 1)]
            if entry[KEY] == key:
                low, high, first = max(low, entry[LOW]), min(high, entry[HIGH]), entry[BEST]
            if child[NEED] <= low or child[NEED] > high:
                known, first = int(child[NEED] <= low), 0
            else:
                child[MOVES] = _distinct(hands[child[TURN]], live, points, fives)
        if known < 0:
            depth += 1
            continue
        while True:
            node = stack[depth]
            hands[node[TURN]] ^= node[CARD]
            decided = known != node[TURN] & 1
            if not decided and node[MOVES]:
                break
            if depth == start:
                return known == 1
            if not depth & 3:
                key = node[LIVE] | node[TURN] << 14
                entry = seen[(key * -7046029254386353131 >> 64 - SEEN_BITS) & (len(seen) - 1)]
                if entry[KEY] != key:
                    entry[KEY], entry[LOW], entry[HIGH], entry[BEST] = key, 0, 14, 0
                entry[LOW if known else HIGH] = node[NEED] - 1 + known
                if decided:
                    entry[BEST] = node[CARD]
            depth -= 1


@kernel
def solve(
    hands: Array, trick: Array, moves: int, form: Array, stack: Array, seen: Array, values: Array
) -> None:
    """Seat 0 is to play. `values[card]` gets the points its side takes with each of `moves`."""
    start = len(trick)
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
    most = worth(node[LIVE] & ~form[HOME], form)
    guess = (most + 1) // 2
    while moves:
        bit = moves & -moves
        moves ^= bit
        low, high, tries = 0, most, 0
        while low < high:
            # Neighbouring cards often score alike, so first test the last value from both sides.
            need = min(max(guess, low + 1), high) if tries < 2 else (low + high + 1) // 2
            node[NEED], node[MOVES], tries = need, bit, tries + 1
            if _reaches(hands, form, stack, seen, start):
                low = need
            else:
                high = need - 1
        guess = low
        values[lowest(bit)] = low + worth(ours & form[HOME], form)
