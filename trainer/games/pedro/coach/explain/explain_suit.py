"""Tells what a suit is worth as trumps, and what it lacks."""

from trainer.core.cards import ACE, Cards, Suit, without
from trainer.core.reason import Either, Fact, Reason, Reasons
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.playbook.situation import FIVE
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

GUARDS = 2  # with no more other trumps than this, a five is easily caught
TOPS = 3  # the ace, king and queen


def fives_in(cards: Cards, trumps: Trumps) -> Cards:
    return tuple(card for card in cards if trumps.points(card) == FIVE)


def weakness(held: Cards, trumps: Trumps, need: int) -> Reason:
    """The gravest, for a bid that needs this many points."""
    fives = fives_in(held, trumps)
    missing = without(trumps.all()[:TOPS], held)
    if trumps.all()[0] in missing:
        return Reason("pedro-lacks-tops", cards=missing, fives=len(fives))
    small = tuple(card for card in without(trumps.all(), held) if trumps.points(card) == 1)
    if (
        small
        and len(fives) < 2
        and need == trumps.rules.spec.top_bid - FIVE
        and trumps.rules.spec.off_five
    ):
        return Reason("pedro-lacks-points", cards=Either(small))
    if fives and len(held) - len(fives) <= GUARDS:
        return Reason("pedro-lacks-guards", fives=fives, guards=len(held) - len(fives))
    if len(held) <= TOPS:
        return Reason("pedro-lacks-length", count=len(held))
    if trumps.all()[1] in missing or (missing and fives):
        return Reason("pedro-lacks-tops", cards=missing, fives=len(fives))
    points = without(trumps.point_cards(trumps.all()), held)
    if need < trumps.rules.spec.top_bid - 1:
        points = fives_in(points, trumps) or points
    if points:
        return Reason("pedro-lacks-points", cards=Either(points))
    return Reason("pedro-lacks-length", count=len(held))


def strength(held: Cards, trumps: Trumps, need: int, robs: bool) -> Reason:
    """How a suit can win a five, and then the rest of a bid that needs this many points."""
    fives = fives_in(held, trumps)
    tops = tuple(card for card, top in zip(held, trumps.all(), strict=False) if card == top)
    catchers = tuple(card for card in held if card.rank > FIVE)
    honors = tuple(card for card in held if card in trumps.all()[:TOPS])
    if fives and len(held) - len(fives) > GUARDS:
        five = Reason("pedro-has-guards", fives=fives, guards=len(held) - len(fives))
    elif catchers:
        five = Reason(
            "pedro-has-catchers",
            cards=tops[:2] or honors[:2] or catchers[:1],
            scores=len(tops) == 1,
        )
    else:
        five = Reason("pedro-has-low", cards=held)
    small = without(trumps.point_cards(held), fives)
    long = len(held) > TOPS and FIVE + len(small) < need
    case = "length" if long else "points" if small else "none"
    if case == "points":
        others = without(small, five.cards)
        enough = FIVE + len(small) >= need
        case = "points" if others and enough else "some" if others and not robs else "itself"
        small = others
    return Reason("pedro-has", five=five, case=case, cards=small, robs=robs)


def counted(view: View, suit: Suit) -> Reason:
    count = rule_of_thumb.count(view.hand, suit, view.rules)
    return Reason("pedro-suit-count", suit=suit, cards=_held(view, suit), count=count)


def against(view: View, poor: Suit, good: Suit) -> Reasons:
    """What the good suit has that the poor one has not."""
    held, other = _held(view, poor), _held(view, good)
    count = rule_of_thumb.count(view.hand, good, view.rules)
    tops, better_tops = ([card.rank for card in cards[:TOPS]] + [0] for cards in (held, other))
    if len(other) > len(held) and better_tops[0] <= tops[0]:
        case = "length"
    elif better_tops[0] > tops[0]:
        case = "ace" if better_tops[0] == ACE and len(other) < len(held) else "tops"
    else:
        trumps = Trumps(good, view.rules)
        points = sum(map(Trumps(poor, view.rules).points, held))
        case = "points" if sum(map(trumps.points, other)) > points else "backing"
        case = "length" if len(other) > len(held) else case
    longer = "more" if case != "length" and len(other) > len(held) else "same"
    longer = "fewer" if case in ("points", "backing") and len(other) < len(held) else longer
    fives = tuple(card for card in held if card.rank == FIVE)
    guards, exposed = len(held) - len(fives), Reasons()
    if fives and guards <= GUARDS and len(held) >= len(other):
        exposed = (Reason("pedro-suit-exposed", fives=fives, guards=guards),)
        case = "safer" if case == "backing" else case
    if case == "backing" and [card.rank for card in other[1:]] <= [card.rank for card in held[1:]]:
        case = "level"
    ours: dict[str, Fact] = {"suit": good, "cards": other, "count": count}
    scoring = Trumps(good, view.rules).point_cards(other)
    better = Reason("pedro-suit-other", case=case, longer=longer, points=scoring, **ours)
    return counted(view, poor), *exposed, better


def merit(view: View, suit: Suit, rival: Suit | None) -> Reasons:
    return (counted(view, suit), *([counted(view, rival)] if rival else []))


def _held(view: View, suit: Suit) -> Cards:
    trumps = Trumps(suit, view.rules)
    return trumps.sorted(trumps.among(view.hand))
