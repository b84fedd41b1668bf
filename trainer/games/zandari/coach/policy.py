"""The careful player of the play-outs. It looks one move ahead and sees only its own cards."""

from typing import NamedTuple

from trainer.games.kernels import compiled
from trainer.games.zandari.coach.kernel import (
    Floats,
    Ints,
    find_shapes,
    rank_of,
    richest,
    size,
)
from trainer.games.zandari.coach.masks import BIG, CLUBS, JACK_RANK, JACKS, SMALL


class Weights(NamedTuple):
    """In plain cards. `python -m benchmarks.zandari_tuning` finds them by self-play."""

    club: float = 0.86
    prize: float = 4.55  # the 2♣ or the 10♦
    risk: float = 1.5  # of what the next player is likely to take
    overlap: float = 0.33  # as only one of those captures can be made
    prospect: float = 0.39  # of what our other cards could take next
    laid: float = 0.1  # of a card left on the table
    jack: float = 6.0  # kept for later in the hand
    last_jack: float = 5.0  # kept in the last hand
    leftovers: float = 0.5  # of the table, to whoever captures in the last round


WEIGHTS = Weights()


@compiled
def _worth(cards: int, weights: Weights) -> float:
    extra = weights.club * size(cards & CLUBS) + weights.prize * size(cards & (SMALL | BIG))
    return size(cards) + extra


@compiled
def _outlook(
    table: int, kept: int, unseen: int, chance: float, eleven: bool, weights: Weights, sums: Floats
) -> tuple[float, float]:
    """What the next player can expect from this table, and the best that we could take later."""
    for total in range(1, 12):
        sums[total] = -1e9
    sums[0] = 0.0
    numbers = table & (1 << 4 * JACK_RANK) - 1
    while numbers:
        card = numbers & -numbers
        numbers ^= card
        pips, worth = rank_of(card) + 1, _worth(card, weights)
        for total in range(11, pips - 1, -1):
            sums[total] = max(sums[total], sums[total - pips] + worth)
    risk = takers = prospect = 0.0
    for rank in range(13):
        suits = 15 << 4 * rank
        if rank < JACK_RANK:
            gain = max(sums[1], sums[11]) if eleven and not rank else sums[rank + 1]
        else:
            match = table & suits
            gain = _worth(table if rank == JACK_RANK else match & -match, weights)
        if gain > 0:
            count = size(unseen & suits)
            risk += chance * (count * gain + _worth(unseen & suits, weights))
            takers += chance * count
            ours = kept & suits
            if ours:
                prospect = max(prospect, gain + _worth(ours & -ours, weights))
    return risk / (1 + weights.overlap * takers), prospect


@compiled
def careful_move(
    table: int,
    hand: int,
    unseen: int,
    next_holds: int,
    last_hand: bool,
    players: int,
    eleven: bool,
    multiple: bool,
    weights: Weights,
    shapes: Ints,
    sums: Floats,
) -> int:
    """The card and what it takes, in one mask."""
    chance = next_holds / max(1, size(unseen))
    best, chosen, rest = -1e9, 0, hand
    while rest:
        card = rest & -rest
        rest ^= card
        kept = hand ^ card
        count = find_shapes(table, card, eleven, multiple, shapes)
        for place in range(max(count, 1)):
            takes = richest(table, shapes[place]) if count else 0
            if not kept and count < 2:
                return card | takes
            left = table ^ (takes or card)
            score = _worth(card | takes, weights) * (1.0 if takes else -weights.laid)
            risk, prospect = _outlook(left, kept, unseen, chance, eleven, weights, sums)
            score += weights.prospect * prospect / (players - 1) - weights.risk * risk
            if card & JACKS and not kept & JACKS:
                score -= weights.last_jack if last_hand else weights.jack
            if takes and last_hand and size(kept) < 2:
                score += weights.leftovers * _worth(left, weights)
            if score > best:
                best, chosen = score, card | takes
    return chosen
