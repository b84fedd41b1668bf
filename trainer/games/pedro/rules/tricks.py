"""Following, burying, and who wins a trick."""

from dataclasses import dataclass

from trainer.core.cards import Card, Cards, without
from trainer.core.reason import Either, Reason
from trainer.games.pedro.rules.trumps import Trumps


@dataclass(frozen=True)
class Trick:
    leader: int
    cards: Cards = ()  # the lead first
    buried: tuple[Cards, ...] = ()  # what lies under each of `cards`

    def seat_of(self, card: Card) -> int:
        return (self.leader + self.cards.index(card)) % 4

    def winner(self, trumps: Trumps) -> int:
        return self.seat_of(winning_card(self.cards, trumps))


def winning_card(trick: Cards, trumps: Trumps) -> Card:
    led = trumps.suit_of(trick[0])
    return max(trick, key=lambda c: (c in trumps, trumps.suit_of(c) is led, trumps.rank_of(c)))


def trick_points(trick: Cards, trumps: Trumps) -> tuple[int, int]:
    """What the leader's side and the other side score from a whole trick."""
    points = [0, 0]
    winners = trick.index(winning_card(trick, trumps)) % 2
    for place, card in enumerate(trick):
        points[place % 2 if trumps.stays_home(card) else winners] += trumps.points(card)
    return points[0], points[1]


def to_bury(hand: Cards, trumps: Trumps) -> int:
    return max(0, len(hand) - trumps.rules.spec.hand_size)


def legal_cards(hand: Cards, trick: Cards, trumps: Trumps) -> Cards:
    """The cards that may be played; from an oversized hand, those that may top the stack."""
    return tuple(card for card in hand if not card_fault(hand, trick, card, trumps))


def card_fault(hand: Cards, trick: Cards, card: Card, trumps: Trumps) -> Reason | None:
    """The rule broken by playing `card`, or None. A full hand means the first trick."""
    if card not in hand:
        return Reason("not-in-hand", cards=(card,))
    fault = _follow_fault if trick else _lead_fault
    return fault(hand, trick, card, trumps) or _stack_fault(hand, card, trumps)


def burial_fault(hand: Cards, top: Card, buried: Cards, trumps: Trumps) -> Reason | None:
    if strangers := without(buried, without(hand, [top])):
        return Reason("not-in-hand", cards=strangers)
    if points := trumps.point_cards(buried):
        return Reason("buried-point-card", cards=points)
    if len(set(buried)) != to_bury(hand, trumps) or len(set(buried)) != len(buried):
        left = trumps.rules.spec.hand_size - 1
        return Reason("bury-count", held=len(hand), bury=to_bury(hand, trumps), left=left)
    return None


def _lead_fault(hand: Cards, trick: Cards, card: Card, trumps: Trumps) -> Reason | None:
    rules, held = trumps.rules, trumps.among(hand)
    opening = len(hand) >= rules.spec.hand_size
    if opening and rules.first_lead == "trump" and held and card not in trumps:
        return Reason("must-open-with-trump", card=card, held=Either(held))
    return None


def _follow_fault(hand: Cards, trick: Cards, card: Card, trumps: Trumps) -> Reason | None:
    lead, follow = trick[0], trumps.rules.follow
    led = trumps.suit_of(lead)
    held = tuple(other for other in hand if trumps.suit_of(other) is led)
    if not held or card in held:
        return None
    if lead in trumps:
        if trumps.is_off_five(lead):
            return Reason("off-five-led", lead=lead, trump=led, card=card, held=Either(held))
        if all(map(trumps.is_off_five, held)):
            return Reason("off-five-is-trump", five=held[0], trump=led, lead=lead)
        return Reason("must-follow-trump", lead=lead, card=card, held=Either(held))
    if follow == "free" or (follow == "or-trump" and card in trumps):
        return None
    if trumps.is_off_five(card) and card.suit is led:
        return Reason("off-five-left-its-suit", five=card, led=led, held=Either(held))
    if follow == "strict":
        return Reason("must-follow-suit", led=led, card=card, held=Either(held))
    ruffs = Either(trumps.among(hand))
    return Reason("follow-or-trump", led=led, card=card, held=Either(held), ruffs=ruffs)


def _stack_fault(hand: Cards, top: Card, trumps: Trumps) -> Reason | None:
    blanks = without(hand, trumps.point_cards(hand))
    if top in blanks and len(blanks) - 1 < to_bury(hand, trumps):
        return Reason("stack-needs-point-card", card=top, blanks=blanks)
    return None
