"""The habits of the play. Each is given the cards still allowed, and returns those that keep it."""

from collections.abc import Callable, Sequence
from typing import Any

from trainer.core.cards import Card, without
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER, RIGHT, Situation

TOP_THREE = 3


def lead_top_trumps(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    enough = len(now.masters) >= now.length(now.long_opponent) or now.only_trumps
    return now.masters if not now.trick and enough else ()


def keep_top_trump(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    later_lead = not now.trick and now.view.tricks
    if len(now.masters) != 1 or now.bidder == PARTNER or later_lead:
        return ()
    return without(cards, now.masters) if now.fives(now.out) and not now.fives(now.trick) else ()


def cinch(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """A cinch stops Left from winning with a five. One already in the trick is fought for."""
    if len(now.trick) != 2 or LEFT in now.void or not now.fives(now.out) or now.fives(now.trick):
        return ()
    cinched = now.ours() and now.winner() in now.trumps and now.winner().rank > FIVE
    if cinched or now.bidder == RIGHT or now.length(RIGHT) > now.length(PARTNER):
        return ()
    return _least(_over_five(now, cards), lambda card: (not now.stake(card), now.height(card)))


def risk_five(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """Poorly guarded: beside the other five, or while Right draws trumps and can outlast it."""
    if len(now.trick) != 1 or _near_top(now) or RIGHT in now.void:
        return ()
    drawn = now.trick[0] in now.trumps and _short_of_guards(now)
    poorly_guarded = len(now.fives(now.held)) > 1 or drawn
    return [five for five in now.fives(cards) if poorly_guarded and not now.lost(five)]


def bring_five_home(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """A trick is nearly safe if one trump at most can take it, or no known trump follows."""
    fives = [five for five in now.fives(cards) if now.ours(five)]
    nearly_safe = now.trick and (_near_top(now) or not any(map(now.length, now.to_come)))
    return list(filter(now.safe, fives)) or (fives if nearly_safe and _short_of_guards(now) else ())


def cash_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    if not now.trick:
        return ()
    points = [card for card in without(cards, now.masters) if now.stake(card) == 1]
    trump_led, fives_gone = now.trick[0] in now.trumps, not now.fives((*now.held, *now.out))
    if not trump_led and now.only_trumps and not now.fives(now.trick):
        return list(filter(now.ours, points))
    return list(filter(now.safe, points)) if trump_led or fives_gone else ()


def take_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    sure = [card for card in cards if now.at_stake and now.safe(card)]
    if sure or not now.fives(now.trick):
        return _lowest(now, sure)
    return _highest(now, [card for card in _over_five(now, cards) if not now.stake(card)])


def lead_side_suit(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    if now.trick or (now.we_outlast and RIGHT not in now.void):
        return ()
    return without(cards, now.held)


def draw_trumps(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """Also for a hand of nothing but trumps."""
    if now.trick:
        return ()
    lone_best = () if now.view.tricks or len(best := _highest(now, now.held)) > 1 else best
    trumps = _least(without(now.trumps.among(cards), lone_best), now.stake)
    high = [card for card in trumps if len(now.above(card)) < TOP_THREE and not now.stake(card)]
    return _highest(now, high) or trumps


def cover(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    if not now.trick or now.trick[0] not in now.trumps or now.ours():
        return ()
    return () if now.last or LEFT in now.void else _highest(now, _over_five(now, cards))


def hold_points(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    return _least(cards, lambda card: 0 if now.safe(card) else now.stake(card))


def play_low(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    return _lowest(now, cards) if now.trick else ()


def _short_of_guards(now: Situation) -> bool:
    return RIGHT not in now.void and len(now.guards) <= now.length(RIGHT)


def _near_top(now: Situation) -> bool:
    """Whether the winning card is a trump that one still out can beat, at most."""
    return now.winner() in now.trumps and len(now.above(now.winner())) <= 1


def _lowest(now: Situation, cards: Sequence[Card]) -> Sequence[Card]:
    """Side cards are all alike here."""
    return without(cards, now.held) or _least(cards, now.height)


def _over_five(now: Situation, cards: Sequence[Card]) -> list[Card]:
    """The trumps that would be winning the trick, and that no five can beat."""
    return [card for card in now.trumps.among(cards) if card.rank > FIVE and now.beats(card)]


def _highest(now: Situation, trumps: Sequence[Card]) -> list[Card]:
    """Two with no trump still out between them are equally high."""
    return _least(trumps, lambda card: len(now.above(card)))


def _least(cards: Sequence[Card], key: Callable[[Card], Any]) -> list[Card]:
    least = min(map(key, cards), default=None)
    return [card for card in cards if key(card) == least]
