"""The exact solver for open cards: null-window alpha-beta, with a table of positions seen.

It answers "can side 0 take `need` more points?". The two scores for its holder whatever happens,
so it counts as a blank here. The search keeps its own stack, as numba cannot cache recursion.

Unless suit must be followed strictly, a trump may always be played, so side cards only decide who
leads after a trick with no trump in it. An answer that never rested on such a trick is *general*:
it holds whatever the side cards are, so one side card stands for all, here and in the table.
"""

from trainer.games.pedro.coach.jit import count, kernel, lowest
from trainer.games.pedro.coach.masks import FIVES, FOLLOW, HOME, LANE, ONES, STRICT, TRUMPS, Array
from trainer.games.pedro.coach.pruning import distinct, promising, sure_points
from trainer.games.pedro.coach.table import beating, following, worth

# A row of the stack is the position before one card. LIVE has the cards out when its trick began.
TURN, LIVE, LEAD, TOP, WINNER, TRICK, NEED, MOVES, CARD, GENERAL, FIELDS = range(11)
DEPTH = 32
SEEN_BITS = 12
KEY, LOW, HIGH, BEST = range(4)


@kernel
def _slot(key: int) -> int:
    return (key * -7046029254386353131 >> 64 - SEEN_BITS) & (1 << SEEN_BITS) - 1


@kernel
def _key(live: int, turn: int, general: int) -> int:
    return (live & TRUMPS | count(live) << 16 | 1 << 62 if general else live) | turn << 14


@kernel
def _reaches(hands: Array, form: Array, stack: Array, seen: Array, start: int) -> bool:
    """Searches from row `start`, whose MOVES are set."""
    fives, points = form[FIVES], (form[ONES] | form[FIVES]) & ~form[HOME]
    free = form[FOLLOW] != STRICT
    depth, first = start, 0
    while True:
        node, child = stack[depth], stack[depth + 1]
        seat, place = node[TURN], depth & 3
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
            moves = following(hands[child[TURN]], LANE << (child[LEAD] & 48), form[FOLLOW])
            # Only the card that is winning can still part two neighbours.
            live = child[LIVE] & ~child[TRICK] | 1 << child[TOP]
            child[MOVES] = distinct(moves, live, points, fives)
        else:
            turn = child[TURN] = child[WINNER]
            if not turn & 1:
                child[NEED] -= worth(child[TRICK] & points, form)
            live = child[LIVE] = child[LIVE] & ~child[TRICK]
            need, left = child[NEED], worth(live & points, form)
            if need <= 0 or need > left:
                known = int(need <= 0)
            elif need <= sure_points(hands, 0, False, free, points, fives):
                known = 1
            elif need > left - sure_points(hands, 1, False, free, points, fives):
                known = 0
            else:
                general = free and child[TOP] < 16
                wanted = left - need + 1 if turn & 1 else need
                if sure_points(hands, turn, True, free, points, fives) >= wanted:
                    known = ~turn & 1
                for kind in range(free, -1, -1):
                    key = _key(live, turn, kind)
                    entry = seen[_slot(key)]
                    if known < 0 and entry[KEY] == key:
                        if need <= entry[LOW] or need > entry[HIGH]:
                            known, general = int(need <= entry[LOW]), general and kind == 1
                        first = entry[BEST] or first
                child[MOVES] = distinct(hands[turn], live, points, fives)
                first = first & child[MOVES] if known < 0 else 0
        if known < 0:
            depth += 1
            continue
        while True:
            node = stack[depth]
            hands[node[TURN]] ^= node[CARD]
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
                if entry[KEY] != key:
                    entry[KEY], entry[LOW], entry[HIGH], entry[BEST] = key, 0, 14, 0
                entry[LOW if known else HIGH] = node[NEED] - 1 + known
                if decided:
                    entry[BEST] = node[CARD]
                general = general and node[TOP] < 16
            depth -= 1


@kernel
def solve(
    hands: Array, trick: Array, choices: Array, form: Array, stack: Array, seen: Array
) -> None:
    """Seat 0 is to play. Each mask of `choices` becomes the most that its side takes with one."""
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
    fives, points = form[FIVES], (form[ONES] | form[FIVES]) & ~form[HOME]
    most, guess = worth(node[LIVE] & points, form), 0
    for at in range(len(choices)):
        moves = distinct(choices[at], node[LIVE], points, fives)
        low, high, tries = 0, most, 0 if at else 2
        while low < high:
            # Neighbouring cards often score alike, so first test the last value from both sides.
            need = min(max(guess, low + 1), high) if tries < 2 else (low + high + 1) // 2
            node[NEED], node[MOVES], tries = need, moves, tries + 1
            if _reaches(hands, form, stack, seen, start):
                low = need
            else:
                high = need - 1
        guess = low
        choices[at] = low + worth(ours & form[HOME], form)
