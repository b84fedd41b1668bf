"""The option `follow` and the rule `must-follow-suit` have the same ids as Pedro's, on purpose."""

from dataclasses import dataclass, replace
from typing import Annotated

from trainer.core.cards import Card, Cards, put, without
from trainer.core.fields import NumberField, one_of
from trainer.core.reason import Illegal, Reason
from trainer.core.rules import Rules


class DuelRules(Rules):
    follow: Annotated[str, one_of("strict", "free")] = "strict"
    target: NumberField = 3


def fault(hand, lead, card, rules):
    if card not in hand:
        return Reason("not-in-hand", cards=(card,))
    can_follow = lead and any(held.suit is lead.suit for held in hand)
    if can_follow and rules.follow == "strict" and card.suit is not lead.suit:
        return Reason("must-follow-suit", lead=lead)
    return None


@dataclass(frozen=True)
class View:
    rules: DuelRules
    hand: Cards
    lead: Card | None
    gone: Cards = ()

    def fault(self, card):
        return fault(self.hand, self.lead, card, self.rules)

    def moves(self):
        return [card for card in self.hand if not self.fault(card)]


@dataclass(frozen=True)
class Deal:
    rules: DuelRules
    turn: int
    hands: tuple[Cards, ...]
    lead: Card | None = None
    tricks: tuple[int, ...] = (0, 0)
    gone: Cards = ()

    @property
    def over(self):
        return not any(self.hands)

    def view(self, seat):
        return View(self.rules, self.hands[seat], self.lead, self.gone)

    def play(self, card):
        if broken := fault(self.hands[self.turn], self.lead, card, self.rules):
            raise Illegal(broken)
        hands = put(self.hands, self.turn, without(self.hands[self.turn], [card]))
        deal = replace(self, hands=hands, gone=(*self.gone, card))
        if self.lead is None:
            return replace(deal, lead=card, turn=1 - self.turn)
        winner = self.turn if card.suit is self.lead.suit and card > self.lead else 1 - self.turn
        tricks = put(self.tricks, winner, self.tricks[winner] + 1)
        return replace(deal, lead=None, turn=winner, tricks=tricks)
