"""Which cards of this hand are trumps?"""

from collections.abc import Iterator
from random import Random
from typing import ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import NONE, THESE, ByCards, check_count
from trainer.core.cards import Cards, without
from trainer.core.fields import CardsField
from trainer.core.question import Slot, Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import MOST_TRUMPS, TRUMP_SLOT, WithTrumps
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase

_RULES = ("off-five-missed", "five-of-other-colour", "no-off-five", "not-a-trump", "trump-missed")


class WhichTrumps(WithTrumps[Cards], ByCards):
    ask: ClassVar[str] = "trumps"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("trumps", 2, "trumps", _RULES),)

    hand: CardsField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_count(self.hand, "hand", MOST_TRUMPS, may_be_empty=True)
        return self

    def solve(self) -> Cards:
        return self.trumps.among(self.hand)

    def explain(self) -> Reasons:
        held = Reason("your-trumps", trump=self.trump, cards=self.trumps.sorted(self.solve()))
        five = self.trumps.other_five
        if five not in self.hand:
            return (held,)
        rule = "off-five-counts" if five in self.trumps else "no-off-five"
        return held, Reason(rule, five=five, trump=self.trump)

    def caveats(self) -> Reasons:
        as_dealt = len(self.hand) <= self.rules.spec.dealt
        robbed = self.rules.spec.robbing  # the dealer holds extra cards for a moment
        too_many = Reason("not-as-dealt", count=len(self.hand), dealt=self.rules.spec.dealt)
        return () if as_dealt or robbed else (too_many,)

    def hint(self) -> Reason:
        return Reason("hint-trumps", trump=self.trump, off_five=self.rules.spec.off_five)

    def fault(self, answer: Cards) -> Reason | None:
        if strangers := without(answer, self.hand):
            return Reason("not-in-hand", cards=strangers)
        wrong, missed = without(answer, self.solve()), without(self.solve(), answer)
        five = self.trumps.other_five
        if wrong == (five,):
            return Reason("no-off-five", five=five, trump=self.trump)
        if wrong and wrong[0].rank == 5 and self.rules.spec.off_five:
            return Reason("five-of-other-colour", card=wrong[0], trump=self.trump)
        if wrong:
            return Reason("not-a-trump", cards=wrong, trump=self.trump)
        if missed == (five,):
            return Reason("off-five-missed", five=five, trump=self.trump)
        plain = without(missed, (five,))
        return Reason("trump-missed", cards=plain, trump=self.trump) if plain else None

    def scene(self) -> Scene:
        prompt, rows = Reason("ask-trumps", trump=self.trump), (self.hand_row(self.hand, "many"),)
        return Scene(prompt, rows, trump=self.trump, choices=(THESE, NONE))

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        return TRUMP_SLOT, Slot("hand", "cards", "hand", most=MOST_TRUMPS)

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.DISCARD):
            yield cls.read({"trump": view.trump, "hand": view.hand}, rules)

    def _odd_fives(self) -> int:
        return sum(card.rank == 5 and card.suit is not self.trump for card in self.hand)

    def points(self) -> set[str]:
        return {"trumps"} if self._odd_fives() and self.solve() else set()
