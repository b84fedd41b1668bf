"""Which cards of this hand are worth points?"""

from collections.abc import Iterator
from random import Random
from typing import ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import NONE, THESE, ByCards, check_count
from trainer.core.cards import ACE, Card, Cards, without
from trainer.core.fields import CardsField
from trainer.core.question import Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import MOST_TRUMPS, WithTrumps
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase

_RULES = ("only-trumps-score", "trump-without-points", "point-card-missed")


class PointCards(WithTrumps[Cards], ByCards):
    ask: ClassVar[str] = "point-cards"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("point-cards", 4, "points", _RULES),)

    hand: CardsField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_count(self.hand, "hand", MOST_TRUMPS)
        return self

    def solve(self) -> Cards:
        return tuple(filter(self._worth, self.hand))

    def _worth(self, card: Card) -> int:
        """Every trump in a hand gets played, so the ace is always high and the two always low."""
        end = self.rules.spec.counting == "high-low" and card.rank in (ACE, 2)
        return self.trumps.points(card) + (end and card in self.trumps)

    def explain(self) -> Reasons:
        held = self.trumps.sorted(self.solve())
        told = tuple(Reason("card-worth", card=card, points=self._worth(card)) for card in held)
        return (Reason("your-point-cards", cards=told, total=sum(map(self._worth, held))),)

    def hint(self) -> Reason:
        return Reason("hint-point-cards", counting=self.rules.spec.counting)

    def fault(self, answer: Cards) -> Reason | None:
        if strangers := without(answer, self.hand):
            return Reason("not-in-hand", cards=strangers)
        if wrong := without(answer, self.solve()):
            rule = "trump-without-points" if wrong[0] in self.trumps else "only-trumps-score"
            return Reason(rule, card=wrong[0], trump=self.trump)
        if missed := without(self.solve(), answer):
            card = missed[0]
            off = self.trumps.is_off_five(card)
            return Reason("point-card-missed", card=card, points=self._worth(card), off=off)
        return None

    def scene(self) -> Scene:
        prompt = Reason("ask-point-cards", trump=self.trump, counting=self.rules.spec.counting)
        rows = (self.hand_row(self.hand, "many"),)
        return Scene(prompt, rows, trump=self.trump, choices=(THESE, NONE))

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.DISCARD):
            yield cls.read({"trump": view.trump, "hand": view.hand}, rules)

    def _lookalikes(self) -> int:
        blanks = without(self.hand, self.solve())
        return sum(card.rank == 5 or (card in self.trumps and card.rank > 11) for card in blanks)

    def points(self) -> set[str]:
        return {"point-cards"} if self._lookalikes() and len(self.solve()) > 1 else set()


def worths(cards: Cards, trumps: Trumps) -> Reasons:
    return tuple(Reason("card-worth", card=card, points=trumps.points(card)) for card in cards)
