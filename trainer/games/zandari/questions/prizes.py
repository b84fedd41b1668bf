"""Which cards score by themselves, and which of them does a signal mean?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import NONE, THESE, ByCards, check_count
from trainer.core.cards import PACK, Cards, among, without
from trainer.core.fields import CardsField, one_of
from trainer.core.question import Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.zandari.questions.layout import LARGEST_TABLE
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE

_MEANT = {"none": (SMALL_ONE, BIG_ONE), "cheeks": (BIG_ONE,), "tongue": (SMALL_ONE,)}
_RULES = ("not-a-prize", "prize-card-missed", "signal-means")


class Prizes(ByCards):
    ask: ClassVar[str] = "prizes"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("prizes", 15, "scoring", _RULES, minor=True),)

    rules: ZandariRules
    cards: CardsField
    signal: Annotated[str, one_of(*_MEANT)] = "none"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_count(self.cards, "cards", LARGEST_TABLE)
        return self

    def solve(self) -> Cards:
        return among(self.cards, _MEANT[self.signal])

    def explain(self) -> Reasons:
        if self.signal != "none":
            return (Reason("signal-means", signal=self.signal, card=_MEANT[self.signal][0]),)
        return (Reason("the-two-prizes", small=SMALL_ONE, big=BIG_ONE),)

    def hint(self) -> Reason:
        return Reason("hint-prizes" if self.signal == "none" else "hint-signal")

    def fault(self, answer: Cards) -> Reason | None:
        wrong, missed = without(answer, self.solve()), without(self.solve(), answer)
        if self.signal != "none":
            return self.explain()[0] if wrong or missed else None
        if wrong:
            return Reason("not-a-prize", card=wrong[0], suit=wrong[0].suit)
        return Reason("prize-card-missed", card=missed[0], rank=missed[0].rank) if missed else None

    def scene(self) -> Scene:
        rows = (Row(Reason("row-cards"), self.cards, tap="many"),)
        return Scene(Reason("ask-prizes", signal=self.signal), rows, choices=(THESE, NONE))

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        lookalikes = [card for card in PACK if card.rank in (2, 10, 11)]
        yield cls(rules=rules, cards=tuple(rng.sample(lookalikes, 6)))

    def points(self) -> set[str]:
        return {"prizes"} if self.solve() else set()
