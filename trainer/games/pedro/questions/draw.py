"""How many cards do you draw?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_count, check_range
from trainer.core.fields import CardsField, optional, read_number
from trainer.core.question import Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import WithTrumps
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase

_RULES = ("draw-to-full-hand", "stock-runs-short")


class Draw(WithTrumps[int], ByButton[int]):
    """`hand` is as dealt, and `stock` the number of cards left, where that matters."""

    ask: ClassVar[str] = "draw"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("drawing", 22, "draw", _RULES),)

    hand: CardsField
    stock: Annotated[int | None, optional(read_number)] = None

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_count(self.hand, "hand", self.rules.spec.dealt)
        check_range(self.stock or 0, "stock", 0, 52 - 4 * self.rules.spec.dealt)
        return self

    @property
    def _wanted(self) -> int:
        return max(0, self.rules.spec.hand_size - len(self.trumps.among(self.hand)))

    def solve(self) -> int:
        return self._wanted if self.stock is None else min(self._wanted, self.stock)

    def explain(self) -> Reasons:
        kept, size = self.trumps.sorted(self.trumps.among(self.hand)), self.rules.spec.hand_size
        if short := self._wanted - self.solve():
            return (
                Reason("stock-runs-short", wanted=self._wanted, stock=self.solve(), short=short),
            )
        return (Reason("draw-to-full-hand", kept=kept, size=size, draw=self._wanted),)

    def hint(self) -> Reason:
        return Reason("hint-draw", size=self.rules.spec.hand_size)

    def read_try(self, raw: Any) -> int:
        return read_number(raw)

    def fault(self, answer: int) -> Reason | None:
        if answer == self.solve():
            return None
        five = self.trumps.other_five
        if five in self.trumps.among(self.hand) and answer == self._wanted + 1 == self.solve() + 1:
            return Reason("off-five-missed", five=five, trump=self.trump)
        return self.explain()[0]

    def options(self) -> range:
        return range(self.rules.spec.hand_size + 1)

    def label(self, option: int) -> Reason:
        return Reason("just", fact=option)

    def scene(self) -> Scene:
        facts = () if self.stock is None else (Reason("fact-stock-left", count=self.stock),)
        prompt, rows = Reason("ask-draw", trump=self.trump), (self.hand_row(self.hand),)
        return Scene(prompt, rows, trump=self.trump, facts=facts, choices=self.choices())

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.DISCARD):
            yield cls.read({"trump": view.trump, "hand": view.hand}, rules)

    def points(self) -> set[str]:
        return {"drawing"} if self.trumps.other_five in self.hand or not self._wanted else set()
