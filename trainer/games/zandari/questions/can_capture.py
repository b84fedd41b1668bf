"""Which cards of a hand can capture?"""

from collections.abc import Iterator
from random import Random
from typing import ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import NONE, THESE, ByCards, check_count
from trainer.core.cards import JACK, Card, Cards, without
from trainer.core.fields import CardsField, refuse_repeats
from trainer.core.question import Slot, Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.zandari.questions import simulate
from trainer.games.zandari.questions.layout import HAND, TABLE, check_table, told_capture
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.deal import HAND_SIZE
from trainer.games.zandari.rules.options import ZandariRules


class CanCapture(ByCards):
    ask: ClassVar[str] = "can-capture"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("read-the-table", 14, "captures", ("overlooked-capture", "cannot-capture")),
    )

    rules: ZandariRules
    table: CardsField
    hand: CardsField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_table(self.table)
        check_count(self.hand, "hand", HAND_SIZE)
        refuse_repeats(self.table, self.hand)
        return self

    def solve(self) -> Cards:
        return tuple(card for card in self.hand if self._takes(card))

    def _takes(self, card: Card) -> Cards:
        return next(iter(captures(self.table, card, self.rules)), ())

    def _told(self, card: Card) -> Reason:
        return told_capture(card, self._takes(card), self.rules)

    def explain(self) -> Reasons:
        return tuple(map(self._told, self.solve())) or (Reason("no-card-captures"),)

    def hint(self) -> Reason:
        return Reason("hint-can-capture", count=len(self.solve()))

    def fault(self, answer: Cards) -> Reason | None:
        if strangers := without(answer, self.hand):
            return Reason("not-in-hand", cards=strangers)
        if wrong := without(answer, self.solve()):
            return Reason("cannot-capture", why=self._told(wrong[0]))
        missed = without(self.solve(), answer)
        if not missed:
            return None
        return Reason("overlooked-capture", count=len(missed), why=self._told(missed[0]))

    def scene(self) -> Scene:
        rows = (Row(TABLE, self.table), Row(HAND, self.hand, "hand", "many"))
        return Scene(Reason("ask-can-capture"), rows, choices=(THESE, NONE))

    @classmethod
    def slots(cls, rules: ZandariRules) -> tuple[Slot, ...]:
        return Slot("table", "cards", "table", most=16), Slot("hand", "cards", "hand", most=4)

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        for deal in simulate.positions(rng, rules):
            if len(deal.hands[deal.turn]) > 2 and len(deal.table) <= 10:
                yield cls(rules=rules, table=deal.table, hand=deal.hands[deal.turn])

    def _longest_sum(self) -> int:
        return max((len(self._takes(card)) for card in self.hand if card.rank != JACK), default=0)

    def points(self) -> set[str]:
        mixed_hand = len(self.solve()) < len(self.hand)
        return {"read-the-table"} if mixed_hand and self._longest_sum() > 1 else set()

    def shape(self) -> str:
        return f"{self.ask} {[sorted(c.rank for c in row) for row in (self.table, self.hand)]}"
