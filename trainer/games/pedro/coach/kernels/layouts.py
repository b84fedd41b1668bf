"""Kernels that lay out the hidden cards to fit what was seen, and try each move in each layout."""

from math import exp

from trainer.coaching.bits import count, lowest
from trainer.coaching.compiling import kernel
from trainer.games.pedro.coach.kernels.dealing import CLASS_SHIFT
from trainer.games.pedro.coach.kernels.masks import OUT, SIZE, TRUMPS, Array
from trainer.games.pedro.coach.kernels.operations import any_of, below, uniform
from trainer.games.pedro.coach.kernels.play_state import (
    GONE,
    HAND,
    KEPT,
    LINE,
    TURN,
    begin,
    copy,
    legal,
    play,
    record,
)
from trainer.games.pedro.coach.kernels.policy import SCALE, liking, look, play_out

WARM_UP, STEPS = 500, 30  # of the Markov chain: before the first layout, and between layouts
MOST_TRIES = 100  # then a layout is taken though a side card breaks a void
SLIP = 0.2  # how often another player is taken to play any card at all
LOOSENESS = 3.0  # and how much less sure than the policy they are otherwise
# The columns of `seats`: cards known to be in the hand as play began, its size, the side cards
# that it may hold, and the public count of cards kept, or -1.
KNOWN, HELD, SIDES, PUBLIC = range(4)


@kernel
def _weight(bins: Array, place: int, ways: Array, fits: Array, strength: Array) -> float:
    kept = bins[2 * place]
    weight: float = ways[place, count(kept), count(bins[2 * place + 1])]
    return weight * float(fits[place, strength[kept] >> CLASS_SHIFT])


@kernel
def _shift_trumps(
    cards: Array, bins: Array, ways: Array, fits: Array, strength: Array, rng: Array, steps: int
) -> None:
    """Metropolis steps, each of which moves one trump to another bin or swaps two."""
    for _ in range(steps):
        one, other = cards[below(rng, len(cards))], cards[below(rng, len(cards))]
        swap = below(rng, 3) > 0
        source, target = one[1], other[1] if swap else any_of(rng, one[2])
        if source == target or not one[2] >> target & 1 or (swap and not other[2] >> source & 1):
            continue
        moved = 1 << one[0] | (1 << other[0] if swap else 0)
        odds = uniform(rng)
        for after in range(2):
            weight = _weight(bins, source >> 1, ways, fits, strength)
            if target >> 1 != source >> 1:
                weight *= _weight(bins, target >> 1, ways, fits, strength)
            if not after:
                odds *= weight
            elif weight > odds:
                one[1] = target
                if swap:
                    other[1] = source
                break
            bins[source] ^= moved
            bins[target] ^= moved


@kernel
def lay_out(
    cards: Array,
    bins: Array,
    ways: Array,
    fits: Array,
    strength: Array,
    seats: Array,
    rng: Array,
    layouts: Array,
) -> None:
    """Fills each layout with four hands and four counts of cards kept.

    A row of `cards` is a trump, its bin, and a mask of the bins open to it. `ways`, `fits` and
    `seats` have a fifth place, for the cards out of play.
    """
    row = tries = 0
    while row < len(layouts):
        steps = (STEPS if row else WARM_UP) if len(cards) else 0
        _shift_trumps(cards, bins, ways, fits, strength, rng, steps)
        used, first, dry = 0, below(rng, 4), False
        for step in range(4):
            place = (first + step) & 3
            seat = seats[place]
            hand = seat[KNOWN] | bins[2 * place] | bins[2 * place + 1]
            while count(hand) < seat[HELD]:
                # Hands that are void in the same suits can run the other suits dry.
                dry |= not seat[SIDES] & ~used
                bit = 1 << any_of(rng, seat[SIDES] & ~used or seats[OUT >> 1, SIDES] & ~used)
                hand, used = hand | bit, used | bit
            layouts[row, place] = hand
            layouts[row, 4 + place] = count(bins[2 * place]) if seat[PUBLIC] < 0 else seat[PUBLIC]
        tries += 1
        if not dry or tries == MOST_TRIES:
            row, tries = row + 1, 0


@kernel
def replay(
    layouts: Array,
    history: Array,
    buried: int,
    bidder: int,
    need: int,
    ours: int,
    spec: Array,
    weights: Array,
    units: Array,
    tables: Array,
    chances: Array,
) -> None:
    """Brings each layout to the present, with the chance that the others played as they did."""
    for row in range(len(layouts)):
        table, chance = tables[row], 1.0
        for place in range(4):
            table[HAND + place] = layouts[row, place] & ~buried
            table[KEPT + place] = layouts[row, 4 + place]
        begin(table, spec, bidder, need)
        table[GONE] |= buried
        for card in history:
            cards = legal(table, spec)
            if table[TURN] != ours and cards & (cards - 1):
                look(table, spec, weights, units)
                # Which side card was thrown says nothing of the trumps, so they count as one.
                chosen = 1 << card if card < 16 else cards & ~TRUMPS
                total = liked = 0.0
                rest = cards
                while rest:
                    logit = liking(table, spec, weights, units, lowest(rest)) / SCALE**2
                    odds = exp(min(max(logit / LOOSENESS, -200.0), 200.0))
                    total += odds
                    liked += odds if chosen & rest & -rest else 0.0
                    rest &= rest - 1
                slipped = SLIP * count(chosen) / count(cards)
                chance *= ((1 - SLIP) * liked / total + slipped) / max(1, count(chosen))
            play(table, spec, card)
        chances[row] = chance


@kernel
def try_moves(
    tables: Array,
    moves: Array,
    ours: int,
    spec: Array,
    weights: Array,
    table: Array,
    units: Array,
    points: Array,
    lines: Array,
) -> None:
    """A move is the hand that we hold, cards that we bury, and the card that we play, or -1."""
    for at in range(len(moves)):
        for row in range(len(tables)):
            copy(tables[row], table)
            table[HAND + ours] = moves[at, 0]
            table[GONE] |= moves[at, 1]
            if moves[at, 2] >= 0:
                play(table, spec, moves[at, 2])
            play_out(table, spec, weights, units)
            record(table, spec, points[at, row])
            for place in range(4 * spec[SIZE]):
                lines[at, row, place] = table[LINE + place]
