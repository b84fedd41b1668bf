"""The habits of the play. Each is given the cards still allowed, and returns those that keep it."""

from collections.abc import Callable, Sequence
from typing import Any

from trainer.core.cards import Card, without
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER, RIGHT, Situation

LAST_TRICKS = 3
TOP_THREE = 3


def bring_five_home(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    return [five for five in now.fives(cards) if now.safe(five)]


def lead_top_trumps(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    wanted = PARTNER in now.void or 2 * len(now.masters) >= now.their_length
    return now.masters if not now.trick and wanted else ()


def risk_five(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    pressed = len(now.fives(now.held)) > 1 or len(now.guards) <= now.length(RIGHT)
    if len(now.trick) != 1 or not pressed:
        return ()
    return [five for five in now.fives(cards) if not now.lost(five)]


def cinch(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """A cinch stops Left from winning with a five. One already in the trick is fought for."""
    if len(now.trick) != 2 or LEFT in now.void or not now.fives(now.out) or now.fives(now.trick):
        return ()
    cinched = now.ours() and now.winner() in now.trumps and now.winner().rank > FIVE
    wanted = (now.bidder == PARTNER or RIGHT in now.void) and len(now.guards) > 1
    return _least(_over_five(now, cards), now.height) if wanted and not cinched else ()


def keep_top_trump(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    worth_it = now.fives(now.trick) or (now.at_stake and not now.fives(now.out))
    return without(cards, now.masters) if len(now.masters) == 1 and not worth_it else ()


def take_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    sure = [card for card in cards if now.at_stake and now.safe(card)]
    if sure or not now.fives(now.trick):
        return sure
    return _highest(now, [card for card in _over_five(now, cards) if not now.stake(card)])


def lead_side_suit(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    wanted = now.bidder == RIGHT or RIGHT in now.void or not (now.longer or now.bidder == PARTNER)
    return without(cards, now.held) if not now.trick and wanted else ()


def draw_trumps(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """Also for a hand of nothing but trumps."""
    if now.trick:
        return ()
    trumps = _least(now.trumps.among(cards), now.stake)
    high = [card for card in trumps if len(now.above(card)) < TOP_THREE and not now.stake(card)]
    return _highest(now, high) or _least(trumps, now.height)


def cash_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    late = len(now.view.hand) <= LAST_TRICKS and not now.fives(now.out)
    if not now.trick or not late or any(map(now.length, now.to_come)):
        return ()
    return [card for card in without(cards, now.masters) if now.stake(card) and now.ours(card)]


def cover(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    if now.trick and len(now.held) == 1 and now.length(LEFT):
        return [card for card in now.guards if card in cards and now.beats(card)]
    if not now.trick or now.trick[0] not in now.trumps or now.ours() or now.last:
        return ()
    return _highest(now, _over_five(now, cards))


def hold_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    return _least(cards, lambda card: 0 if now.safe(card) else now.stake(card))


def play_low(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """Side cards are all alike here."""
    return without(cards, now.held) or _least(cards, now.height) if now.trick else ()


def _over_five(now: Situation, cards: Sequence[Card]) -> list[Card]:
    """The trumps that would be winning the trick, and that no five can beat."""
    return [card for card in now.trumps.among(cards) if card.rank > FIVE and now.beats(card)]


def _highest(now: Situation, trumps: Sequence[Card]) -> list[Card]:
    """Two with no trump still out between them are equally high."""
    return _least(trumps, lambda card: len(now.above(card)))


def _least(cards: Sequence[Card], key: Callable[[Card], Any]) -> list[Card]:
    least = min(map(key, cards), default=None)
    return [card for card in cards if key(card) == least]
