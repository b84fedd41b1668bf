"""The habits of the play. Each is given the cards still allowed, and returns those that keep it."""

from collections.abc import Callable, Sequence
from typing import Any

from trainer.core.cards import Card, without
from trainer.games.pedro.playbook.situation import LEFT, PARTNER, RIGHT, YOU, Situation

LAST_TRICKS = 3
GUARDS_TO_SPARE = 3
MANY_OUT = 9  # trumps
SHORT = 2  # known trumps


def bring_five_home(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    return [five for five in now.fives(cards) if now.safe(five)]


def risk_five(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """Partner may win if two trumps still out beat the lead, or just one beats partner's card."""
    if not now.trick or not now.short_of_guards:
        return ()
    side_lead = now.trick[0] not in now.trumps
    partner_is_last = len(now.trick) == 1 and (side_lead or len(now.above(now.trick[0])) > 1)
    left_is_spent = len(now.trick) == 2 and side_lead and not now.length(LEFT)
    partner_is_high = now.ours() and now.winner() in now.trumps and len(now.above(now.winner())) < 2
    if partner_is_last or left_is_spent or partner_is_high:
        return [five for five in now.fives(cards) if not now.lost(five)]
    return ()


def keep_top_trump(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """It may catch a small point once no five is out, or if it is our last trump.

    Once few trumps are out, a lead may catch points. Third to play, it stops a feed.
    """
    late_lead = not now.trick and (len(now.held) == 1 or len(now.out) < MANY_OUT)
    stops_feed = len(now.trick) == 2 and now.trick[0] in now.trumps and not now.ours()
    if len(now.masters) != 1 or late_lead or stops_feed or now.fives(now.trick):
        return ()
    if now.at_stake and (len(now.held) == 1 or not now.fives(now.out)):
        return ()
    return without(cards, now.masters)


def take_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    if not now.at_stake:
        return ()
    if sure := [card for card in cards if now.safe(card)]:
        return _richest(now, sure)
    return _highest(now, [card for card in _over_five(now, cards) if not now.stake(card)])


def draw_trumps(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    only_trumps = len(now.held) == len(now.view.hand)
    draws = now.longer and RIGHT not in now.void
    return _trump_leads(now, cards) if not now.trick and (draws or only_trumps) else ()


def lead_side_suit(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    if now.trick or (now.longer and RIGHT not in now.void):
        return ()
    lone = len(now.held) == 1 and RIGHT not in now.void and now.length(now.long_opponent) <= SHORT
    return now.trumps.among(cards) if lone else without(cards, now.held)


def cinch(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    needs_guards = now.fives(now.held) and len(now.guards) < GUARDS_TO_SPARE
    if len(now.trick) != 2 or now.bidder not in (YOU, PARTNER) or needs_guards:
        return ()
    cinched = now.ours() and now.winner() in now.trumps and now.winner().rank > 5
    five_to_stop = now.length(LEFT) and now.fives(now.out)
    return () if cinched or not five_to_stop else _richest(now, _over_five(now, cards))


def cover(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    if not now.trick or now.trick[0] not in now.trumps or now.ours() or now.last:
        return ()
    return () if LEFT in now.void else _highest(now, _over_five(now, cards))


def cash_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    points = [card for card in cards if now.trick and now.stake(card) == 1]
    if points and len(now.view.hand) <= LAST_TRICKS and now.trick[0] not in now.trumps:
        return [card for card in points if not now.lost(card)]
    return () if now.fives(now.out) else [card for card in points if now.safe(card)]


def hold_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    return _least(cards, lambda card: 0 if now.safe(card) else now.stake(card))


def play_low(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """Side cards are all alike here."""
    points_to_win = now.at_stake and not now.ours() and any(map(now.beats, cards))
    if not now.trick or points_to_win:
        return ()
    return without(cards, now.held) or _least(cards, now.height)


def _trump_leads(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """A sure winner; else one that only the top trump beats; else a low one with no points."""
    trumps = now.trumps.among(cards)
    blanks = [card for card in trumps if not now.stake(card)]
    sure = [card for card in trumps if now.safe(card)]
    high = [card for card in blanks if len(now.above(card)) == 1]
    return _least(sure, now.height) or high or _least(blanks, now.height) or trumps


def _over_five(now: Situation, cards: Sequence[Card]) -> list[Card]:
    """The trumps that would be winning the trick, and that no five can beat."""
    return [card for card in now.trumps.among(cards) if card.rank > 5 and now.beats(card)]


def _highest(now: Situation, trumps: Sequence[Card]) -> list[Card]:
    """Two with no trump still out between them are equally high."""
    return _least(trumps, lambda card: len(now.above(card)))


def _richest(now: Situation, cards: Sequence[Card]) -> list[Card]:
    """The one that scores most, or else the lowest."""
    return _least(cards, lambda card: (-now.stake(card), now.height(card)))


def _least(cards: Sequence[Card], key: Callable[[Card], Any]) -> list[Card]:
    least = min(map(key, cards), default=None)
    return [card for card in cards if key(card) == least]
