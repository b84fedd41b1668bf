"""What a seat can work out about the hidden hands, once the draw is over.

Every trump outside our hand lies in a bin: kept by a place (bin `2 * place`), drawn or robbed by
it (the next bin), or out of play (OUT). Weighing each count of trumps in a bin by the number of
ways to deal it gives every layout its true chance.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import perm, prod

import numpy as np

from trainer.core.cards import PACK, Card, Cards, Suit, without
from trainer.games.pedro.coach.kernels.masks import DEALER, OUT, Array, mask_of
from trainer.games.pedro.coach.sampling.seen import Hidden, hidden_player, kept_by, plays_so_far
from trainer.games.pedro.rules.view import Phase, View

UNUSUAL = 0.1  # keeping a side card, where that is allowed
RARE = 0.003  # a trump thrown away for no known cause
USUAL_KEPT = 2  # stands in for the others' draws in sizing the stock, when they are not known


@dataclass(frozen=True, eq=False)
class Knowledge:
    others: tuple[Hidden, ...]  # clockwise from our left
    unseen: Cards
    unseen_mask: int
    ways: Array  # by [place, trumps kept, trumps drawn]
    ways_out: Array  # by the number of unseen trumps that are out of play
    may_be_out: Cards
    example: dict[Card, int] | None  # a bin for each of their trumps; None if no layout fits


@lru_cache(maxsize=64)
def knowledge_of(view: View) -> Knowledge:
    trumps, rules = view.trumps, view.rules
    others = tuple(hidden_player(view, (view.seat + step) % 4) for step in (1, 2, 3))
    shown = [card for _, top, under in plays_so_far(view) for card in (top, *under)]
    unseen = without(PACK, (*view.hand, *shown, *view.discards, *view.stock, *view.others_discards))
    loose = trumps.among(unseen)
    sides = Counter(card.suit for card in unseen)
    sides.subtract(card.suit for card in loose)
    ways = np.zeros((4, 15, 15))
    for other in others:
        _count_ways(view, other, sides, ways[other.place])
    may_be_out = loose
    if not rules.spec.robbing:
        ways_out = [float(perm(_stock_left(view, 4), out)) for out in range(15)]
    else:
        may_be_out = without(loose, trumps.point_cards(loose))
        thrown = sum(_trimmed(view, other) for other in others)
        odd = rules.spec.free_discard or not rules.buries or view.phase is not Phase.PLAY
        ways_out = [(RARE if odd else 0.0) ** abs(out - thrown) for out in range(15)]
    # A dealer who has seen the discards too may know that every unseen card is in a hand.
    most_out = min(len(may_be_out), max(0, len(unseen) - sum(other.holds for other in others)))
    ways_out[most_out + 1 :] = [0.0] * (14 - most_out)
    example = _example(view, others, (*may_be_out, *without(loose, may_be_out)), ways, ways_out)
    mask = mask_of(unseen, trumps)
    return Knowledge(others, unseen, mask, ways, np.array(ways_out), may_be_out, example)


def _stock_left(view: View, places: int) -> int:
    """After that many places have drawn."""
    spec = view.rules.spec
    seats = [(view.dealer + 1 + place) % 4 for place in range(places)]
    drawn = sum(view.drawn[seat] if view.drawn else spec.hand_size - USUAL_KEPT for seat in seats)
    return max(0, len(PACK) - 4 * spec.dealt - drawn)


def _trimmed(view: View, other: Hidden) -> int:
    """How many trumps the player is known to have thrown from an oversized hand."""
    kept = kept_by(view, other.seat)
    if kept is None or view.rules.keep_non_trumps:
        return 0
    return max(0, kept + view.drawn[other.seat] - other.holds - len(other.played + other.buried))


def _count_ways(view: View, other: Hidden, sides: Counter[Suit], ways: Array) -> None:
    trumps, spec = view.trumps, view.rules.spec
    size = other.holds + len(other.played + other.buried)
    shown = len(trumps.among(other.played + other.buried))
    side_shown = len(other.played + other.buried) - shown
    open_sides = sum(count for suit, count in sides.items() if suit not in other.voids)
    public, robs = kept_by(view, other.seat), spec.robbing and other.place == DEALER
    any_kept = view.rules.keep_non_trumps or spec.free_discard
    all_trumps = size > spec.hand_size or _trimmed(view, other)
    for kept in range(size + 1):
        habit = 1.0
        if public is not None:
            short = min(public, size) - kept
            habit = 0.0 if short < 0 else (UNUSUAL if any_kept else 0.0) ** short
        slots = view.drawn[other.seat] if view.drawn else max(0, spec.hand_size - kept)
        pool = _stock_left(view, DEALER) if robs else slots
        if robs and (view.phase is not Phase.PLAY or not view.drawn):
            slots = pool
        for drawn in range(max(0, shown - kept), min(slots, size - kept) + 1) if habit else ():
            hidden_sides = size - kept - drawn - side_shown
            if not 0 <= hidden_sides <= (0 if all_trumps else open_sides):
                continue
            if trumps.suit in other.voids and kept + drawn > shown:
                continue
            fit = (open_sides / max(1, sides.total())) ** hidden_sides
            # A robbing dealer chooses side cards, so showing some says nothing of how many.
            fit *= 1 if robs else perm(size - kept - drawn, side_shown)
            ways[kept, drawn] = habit * perm(spec.dealt, kept) * perm(pool, drawn) * fit


def _example(
    view: View, others: tuple[Hidden, ...], loose: Cards, ways: Array, ways_out: list[float]
) -> dict[Card, int] | None:
    """One layout that fits. `loose` has first the trumps that may be out of play."""
    shown = [view.trumps.among(other.played + other.buried) for other in others]
    splits: list[dict[int, tuple[float, int]]] = []  # by trumps still held: (ways, how many kept)
    for other, cards in zip(others, shown, strict=True):
        splits.append({})
        for kept, drawn in np.argwhere(ways[other.place]).tolist():
            held, split = kept + drawn - len(cards), (float(ways[other.place, kept, drawn]), kept)
            splits[-1][held] = max(split, splits[-1].get(held, split))

    def weight(held: tuple[int, ...]) -> float:
        out = len(loose) - sum(held)
        if out < 0 or not ways_out[out]:
            return 0
        return ways_out[out] * prod(by[count][0] for by, count in zip(splits, held, strict=True))

    best = max(product(*splits), key=weight, default=None)
    if best is None or not weight(best):
        return None
    rest, bins = list(loose), {}
    for other, cards, by_held, held in zip(others, shown, splits, best, strict=True):
        for at, card in enumerate((*cards, *(rest.pop() for _ in range(held)))):
            bins[card] = 2 * other.place + (at >= by_held[held][1])
    return bins | dict.fromkeys(rest, OUT)
