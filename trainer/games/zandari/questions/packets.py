"""A pile was counted into packets. How many clubs does it hold?"""

from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_count
from trainer.core.cards import PACK, Cards, Suit
from trainer.core.fields import CardsField, read_number
from trainer.core.question import Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.zandari.questions import simulate
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import clubs

_RULES = ("last-packet-no-club", "one-club-a-packet")


class Packets(ByButton[int]):
    ask: ClassVar[str] = "packets"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("packets", 36, "scoring", _RULES, minor=True),)

    rules: ZandariRules
    pile: CardsField  # in the order counted

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_count(self.pile, "pile", len(PACK))
        return self

    @property
    def _tops(self) -> Cards:
        return (*(card for card in self.pile[:-1] if card.suit is Suit.CLUBS), self.pile[-1])

    def solve(self) -> int:
        return clubs(self.pile)

    def explain(self) -> Reasons:
        return (Reason("one-club-a-packet", count=self.solve()),)

    def hint(self) -> Reason:
        return Reason("hint-packets")

    def read_try(self, raw: Any) -> int:
        return read_number(raw)

    def fault(self, answer: int) -> Reason | None:
        if answer == self.solve():
            return None
        if answer == len(self._tops):
            return Reason("last-packet-no-club", card=self.pile[-1])
        return self.explain()[0]

    def options(self) -> range:
        least = max(0, len(self._tops) - 2)
        return range(least, least + 4)

    def label(self, option: int) -> Reason:
        return Reason("just", fact=option)

    def scene(self) -> Scene:
        rows = (Row(Reason("row-packet-tops"), self._tops),)
        return Scene(Reason("ask-packets", count=len(self.pile)), rows, choices=self.choices())

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        if pile := simulate.finished(rng, rules).piles[0]:
            yield cls(rules=rules, pile=pile)

    def points(self) -> set[str]:
        return {"packets"} if len(self._tops) > self.solve() else set()
