"""The careful player of the play-outs. It looks one move ahead and sees only its own cards.

It counts the piles, so a card or a club is worth most to it while that race is close. It also
doubts that a player who laid a card holds one that could have captured.
"""

import math
from typing import NamedTuple

from trainer.coaching import bits
from trainer.coaching.compiling import inlined, kernel
from trainer.games.zandari.coach.kernels.captures import Floats, Ints, find_shapes, rank_of, richest
from trainer.games.zandari.coach.kernels.masks import BIG, CLUBS, EVERY, JACK_RANK, JACKS, SMALL


class Weights(NamedTuple):
    """`python -m benchmarks.zandari_tuning` finds them by self-play.

    The 2♣ and the 10♦ are worth 1 each. A *unit* is the worth of an average card at that moment.
    """

    card: float = 4.23  # in a level race, over the race's spread
    club: float = 1.76
    card_spread: float = 3.2  # for the square root of the cards still to be won
    club_spread: float = 3.66
    played: float = 9.71  # of our own card, when it captures
    laid: float = 1.33  # of a card that we lay, apart from the risk to it
    capture: float = -0.9  # units for capturing at all
    risk: float = 17.34  # of what the next player is likely to take
    their_card: float = 0.95  # of the card that they take it with
    their_jack: float = 1.01  # of the table, to a jack of theirs
    their_reserve: float = 1.94  # units that their jack would win anyway
    overlap: float = 0.11  # as only one of those captures can be made
    doubt: float = 0.37  # how likely a card is that they would have captured with
    prospect: float = 7.05  # of the best that our other cards could take next
    second: float = 0.41  # of what the rest of them could take
    jack_prospect: float = 6.19  # of the table, to a jack that we keep
    spoiled: float = 1.17  # for each card of theirs that could take first
    jack: float = 13.08  # units for a jack kept for later in the hand
    jack_turn: float = 12.21  # and for each further turn that it can wait
    last_jack: float = 23.7  # kept in the last hand
    dealers_jack: float = 5.7  # and by the dealer, who plays the last card
    spare_jack: float = 11.34  # for a second jack
    fellows: float = 1.94  # of a card that we keep, for the unseen cards of its rank
    pips: float = 2.42  # and for its number, as high cards take more sums
    pair: float = 2.55  # units for laying one of a pair
    played_prize: float = 6.6  # for capturing with the 2♣ or the 10♦
    leftovers: float = -2.0  # of the table left, for a capture with our last card but one


WEIGHTS = Weights()
# Tuned for two teams of two, and used for three or more players.
TEAM_WEIGHTS = Weights(
    card=3.11,
    club=2.68,
    card_spread=2.9,
    club_spread=5.19,
    played=5.64,
    laid=2.26,
    capture=0.65,
    risk=8.72,
    their_card=0.83,
    their_jack=1.93,
    their_reserve=1.81,
    overlap=0.08,
    doubt=0.15,
    prospect=2.54,
    second=0.17,
    jack_prospect=1.83,
    spoiled=1.6,
    jack=19.86,
    jack_turn=5.68,
    last_jack=33.62,
    dealers_jack=8.01,
    spare_jack=18.95,
    fellows=3.23,
    pips=1.88,
    pair=0.55,
    played_prize=5.91,
    leftovers=-0.62,
)


def weights_for(players: int) -> Weights:
    return WEIGHTS if players == 2 else TEAM_WEIGHTS


class Situation(NamedTuple):
    """What the player on turn knows, apart from the table and their own hand."""

    live: int  # the cards in every hand and in the stock
    card: float  # what one card is worth now
    club: float  # and what a club is worth besides
    next_holds: int
    next_lacks: int  # cards that the next player would have captured with
    last_hand: bool
    dealer: bool
    eleven: bool
    multiple: bool


@inlined
def dealers_edge(players: int) -> float:
    """The cards that the dealer's side gains from playing last. One in five is a club."""
    return 3.1 if players == 2 else 2.0


@inlined
def _stake(piles: Ints, side: int, cards: int, to_come: int, spread: float, edge: float) -> float:
    """How much one more of `cards` matters in the race for most of them."""
    rival = 0
    for other in range(len(piles)):
        if other != side:
            rival = max(rival, bits.count(piles[other] & cards))
    lead, left = bits.count(piles[side] & cards) - rival, bits.count(to_come & cards)
    if abs(lead) > left or not left:
        return 1e-3
    width, ahead = spread * math.sqrt(left), lead + edge * min(1.0, left / (bits.count(cards) / 4))
    return 1 / (width * (1 + (ahead / width) ** 2) ** 2)


@kernel
def situation(
    seat: int,
    dealer: int,
    table: int,
    live: int,
    piles: Ints,
    holds: Ints,
    lacks: Ints,
    next_deal: int,
    eleven: bool,
    multiple: bool,
    weights: Weights,
) -> Situation:
    """`holds` and `lacks` go by seat. `next_deal` is the size of the next hand, 0 in the last."""
    players = len(holds)
    side, following = seat % len(piles), (seat + 1) % players
    edge = dealers_edge(players) * (1 if dealer % len(piles) == side else 1 / (1 - len(piles)))
    return Situation(
        live,
        weights.card * _stake(piles, side, EVERY, live | table, weights.card_spread, edge),
        weights.club * _stake(piles, side, CLUBS, live | table, weights.club_spread, edge / 5),
        holds[following] or next_deal,
        lacks[following] if holds[following] else 0,
        not next_deal,
        seat == dealer,
        eleven,
        multiple,
    )


@inlined
def _worth(cards: int, now: Situation) -> float:
    return (
        now.card * bits.count(cards)
        + now.club * bits.count(cards & CLUBS)
        + bits.count(cards & (SMALL | BIG))
    )


@inlined
def unit(now: Situation) -> float:
    return now.card + now.club / 4 + 0.02


@inlined
def _outlook(table: int, kept: int, unseen: int, now: Situation, w: Weights, sums: Floats) -> float:
    """What our side can hope to take from this table, minus what the next player can."""
    if not table:
        return 0.0
    for total in range(1, 12):
        sums[total] = -1e9
    sums[0] = 0.0
    numbers = table & (1 << 4 * JACK_RANK) - 1
    while numbers:
        card = numbers & -numbers
        numbers ^= card
        pips, worth = rank_of(card) + 1, _worth(card, now)
        for total in range(11, pips - 1, -1):
            sums[total] = max(sums[total], sums[total - pips] + worth)
    out, trust = max(1, bits.count(unseen)), 1 - w.doubt
    chance = now.next_holds / (out - trust * bits.count(unseen & now.next_lacks))
    risk = takers = best = every = 0.0
    for rank in range(13):
        suits = 15 << 4 * rank
        if rank < JACK_RANK:
            gain = max(sums[1], sums[11]) if now.eleven and not rank else sums[rank + 1]
        else:
            match = table & suits
            gain = _worth(table if rank == JACK_RANK else match & -match, now)
        if gain <= 0:
            continue
        count, ours = bits.count(unseen & suits), kept & suits
        haul = count * gain + w.their_card * _worth(unseen & suits, now)
        if rank == JACK_RANK:
            reserve = w.their_reserve * unit(now) if now.next_holds > 1 else 0.0
            haul = w.their_jack * max(0.0, haul - count * reserve)
        odds = chance * w.doubt if now.next_lacks & suits else chance
        risk += odds * haul
        takers += odds * count
        if ours:
            hope = gain + _worth(ours & -ours, now)
            hope *= w.jack_prospect / w.prospect if rank == JACK_RANK else 1.0
            best, every = max(best, hope), every + hope
    hopes = w.prospect * best + w.second * (every - best)
    return hopes / (1 + w.spoiled * takers) - w.risk * risk / (1 + w.overlap * takers)


@kernel
def move_score(table: int, hand: int, move: int, now: Situation, w: Weights, sums: Floats) -> float:
    """A move is its card and what it takes, in one mask."""
    card, takes = move & hand, move & table
    kept, left = hand ^ card, table ^ (takes or card)
    score = _outlook(left, kept, now.live & ~hand, now, w, sums)
    rank = rank_of(card)
    like = 15 << 4 * rank
    if rank != JACK_RANK and not kept & like:
        # What the card might have captured later in the hand.
        fellows = bits.count(now.live & ~hand & like) * 8 / (8 + bits.count(now.live))
        later = w.fellows * fellows + w.pips * (rank / 9 if rank < JACK_RANK else 0.0)
        score -= later * math.sqrt(bits.count(kept)) * (unit(now) + _worth(card, now))
    if not takes:
        score += w.laid * _worth(card, now) + (w.pair * unit(now) if kept & like else 0.0)
    else:
        score += _worth(takes, now) + w.played * _worth(card, now) + w.capture * unit(now)
        score += w.played_prize * bits.count(card & (SMALL | BIG))
        if now.last_hand and bits.count(kept) == 1:
            score += w.leftovers * _worth(left, now)
    if card & JACKS and kept & JACKS:
        score -= w.spare_jack * unit(now)
    elif card & JACKS and kept:
        value = w.jack if not now.last_hand else w.dealers_jack if now.dealer else w.last_jack
        score -= (value + w.jack_turn * (bits.count(kept) - 1)) * unit(now)
    return score


@kernel
def careful_move(
    table: int, hand: int, now: Situation, weights: Weights, shapes: Ints, sums: Floats
) -> int:
    best, chosen, rest = -1e9, 0, hand
    while rest:
        card = rest & -rest
        rest ^= card
        count = find_shapes(table, card, now.eleven, now.multiple, shapes)
        for place in range(max(count, 1)):
            move = card | (richest(table, shapes[place]) if count else 0)
            if hand == card and count < 2:
                return move
            score = move_score(table, hand, move, now, weights, sums)
            if score > best:
                best, chosen = score, move
    return chosen
