"""Which trumps of an oversized hand may be buried, or discarded where tables do that?"""

from collections.abc import Iterator
from random import Random
from typing import ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import NONE, THESE, ByCards
from trainer.core.cards import Cards, without
from trainer.core.fields import CardsField
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Scene
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import MOST_TRUMPS, TRUMP_SLOT, WithTrumps
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import to_bury
from trainer.games.pedro.rules.view import Phase

_RULES = ("buried-point-card", "buriable-missed", "bury-count", "stack-needs-point-card")


class Bury(WithTrumps[Cards], ByCards):
    ask: ClassVar[str] = "bury"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("burying", 26, "burying", _RULES, when=lambda rules: rules.can_overfill),
    )

    hand: CardsField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if not self.rules.can_overfill:
            raise BadInput(Reason("no-burying", game=self.rules.told("variant")), "ask")
        if not to_bury(self.hand, self.trumps) or self.trumps.among(self.hand) != self.hand:
            raise BadInput(Reason("nothing-to-bury", size=self.rules.spec.hand_size), "hand")
        return self

    def solve(self) -> Cards:
        return without(self.hand, self.trumps.point_cards(self.hand))

    def explain(self) -> Reasons:
        extra, blanks = to_bury(self.hand, self.trumps), self.trumps.sorted(self.solve())
        rule = "may-bury" if self.rules.buries else "may-trim"
        return (Reason(rule, held=len(self.hand), extra=extra, cards=blanks),)

    def hint(self) -> Reason:
        return Reason("hint-point-cards", counting=self.rules.spec.counting)

    def fault(self, answer: Cards) -> Reason | None:
        if strangers := without(answer, self.hand):
            return Reason("not-in-hand", cards=strangers)
        if points := self.trumps.point_cards(answer):
            rule = "buried-point-card" if self.rules.buries else "discarded-point-card"
            return Reason(rule, cards=points)
        missed = without(self.solve(), answer)
        return Reason("buriable-missed", cards=missed) if missed else None

    def scene(self) -> Scene:
        prompt = Reason("ask-bury", held=len(self.hand), way=self.rules.extra_trumps)
        rows = (self.hand_row(self.hand, "many"),)
        return Scene(prompt, rows, trump=self.trump, choices=(THESE, NONE))

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        hand = Slot("hand", "cards", "hand", most=MOST_TRUMPS)
        return (TRUMP_SLOT, hand) if rules.can_overfill else ()

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for deal in simulate.positions(rng, rules, Phase.PLAY):
            held = deal.trumps.among(deal.hands[deal.dealer]) if deal.trump else ()
            if len(held) > rules.spec.hand_size:
                yield cls.read({"trump": deal.trump, "hand": held}, rules)
                return

    def points(self) -> set[str]:
        return {"burying"} if len(self.solve()) < len(self.hand) else set()
