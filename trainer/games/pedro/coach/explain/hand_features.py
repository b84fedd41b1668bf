"""The strengths and the weaknesses of a hand, with a given suit as trumps."""

from collections.abc import Iterator
from itertools import takewhile

from trainer.core.cards import Cards, without
from trainer.core.reason import Reason
from trainer.games.pedro.rules.trumps import Trumps

GUARDS = 2  # other trumps that usually see a five through the first trump leads
LONG = 5


def strengths(hand: Cards, trumps: Trumps) -> Iterator[Reason]:
    held = trumps.sorted(trumps.among(hand))
    fives = _fives(held, trumps)
    if tops := tuple(takewhile(held.__contains__, trumps.all()[:4])):
        out = len(_fives(trumps.all(), trumps)) - len(fives)
        yield Reason("pedro-top-trumps", cards=tops, fives=out)
    if fives and len(held) - len(fives) >= GUARDS:
        yield Reason("pedro-fives-guarded", fives=fives, guards=len(held) - len(fives))
    elif len(held) >= LONG:
        yield Reason("pedro-long-suit", count=len(held))


def weaknesses(hand: Cards, trumps: Trumps) -> Iterator[Reason]:
    """The gravest first."""
    held = trumps.sorted(trumps.among(hand))
    fives, missing = _fives(held, trumps), without(trumps.all()[:3], held)
    if len(missing) == 3:
        yield Reason("pedro-no-top-trumps", suit=trumps.suit)
    elif trumps.all()[0] in missing:
        yield Reason("pedro-lacks-tops", cards=missing)
    if fives and len(held) - len(fives) < GUARDS:
        yield Reason("pedro-fives-bare", fives=fives, guards=len(held) - len(fives))
    elif 0 < len(held) <= 2:
        yield Reason("pedro-short-suit", cards=held)
    if missing[:1] == trumps.all()[1:2]:
        yield Reason("pedro-lacks-tops", cards=missing)
    if not fives:
        yield Reason("pedro-lacks-five")


def _fives(cards: Cards, trumps: Trumps) -> Cards:
    return tuple(card for card in cards if trumps.points(card) == 5)
