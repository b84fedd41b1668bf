"""Where do the jacks of the cut go, and how many cards is the cutter dealt?"""

from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton
from trainer.core.cards import JACK, Cards, shuffled
from trainer.core.fields import CardsField, read_mapping, read_number, read_word
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.zandari.rules.cut import TABLE_SIZE, turn_up
from trainer.games.zandari.rules.deal import HAND_SIZE
from trainer.games.zandari.rules.options import ZandariRules

CutAnswer = tuple[str, int]  # where the jacks go, and the cards that the cutter is then dealt
_RULES = ("cut-jack-to-cutter", "cut-jack-to-bottom", "cutter-dealt-fewer", "cutter-dealt-four")


class CutJacks(ByButton[CutAnswer]):
    ask: ClassVar[str] = "cut"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("cut", 30, "deal", _RULES, minor=True),)

    rules: ZandariRules
    turned: CardsField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if len(self.turned) - len(self._jacks) != TABLE_SIZE:
            raise BadInput(
                Reason("cut-needs-four", count=len(self.turned) - len(self._jacks)), "turned"
            )
        if not self._jacks:
            raise BadInput(Reason("cut-has-no-jack"), "turned")
        return self

    @property
    def _jacks(self) -> Cards:
        return tuple(card for card in self.turned if card.rank == JACK)

    @property
    def _outcome(self) -> CutAnswer:
        to = self.rules.opening_jacks
        return to, HAND_SIZE - (len(self._jacks) if to == "cutter" else 0)

    def solve(self) -> dict[str, Any]:
        return dict(zip(("jacks_to", "dealt"), self._outcome, strict=True))

    def explain(self) -> Reasons:
        to, dealt = self._outcome
        where = "cut-jack-to-cutter" if to == "cutter" else "cut-jack-to-bottom"
        count = "cutter-dealt-fewer" if to == "cutter" else "cutter-dealt-four"
        return Reason(where, jacks=self._jacks), Reason(count, jacks=self._jacks, dealt=dealt)

    def hint(self) -> Reason:
        return Reason("hint-cut")

    def read_try(self, raw: Any) -> CutAnswer:
        said = read_mapping(raw, ("jacks_to", "dealt"))
        to = read_word(said.get("jacks_to", ""), ("table", "cutter", "bottom"))
        return to, read_number(said.get("dealt", ""))

    def fault(self, answer: CutAnswer) -> Reason | None:
        parts = zip(answer, self._outcome, self.explain(), strict=True)
        return next((reason for said, right, reason in parts if said != right), None)

    def options(self) -> list[CutAnswer]:
        fewer = HAND_SIZE - len(self._jacks)
        return [
            ("table", HAND_SIZE),
            ("cutter", HAND_SIZE),
            ("cutter", fewer),
            ("bottom", HAND_SIZE),
        ]

    def label(self, option: CutAnswer) -> Reason:
        return Reason("choice-cut", to=option[0], dealt=option[1])

    def scene(self) -> Scene:
        rows = (Row(Reason("row-turned"), self.turned),)
        return Scene(Reason("ask-cut", jacks=self._jacks), rows, choices=self.choices())

    @classmethod
    def slots(cls, rules: ZandariRules) -> tuple[Slot, ...]:
        return (Slot("turned", "cards", "turned", most=8),)

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        pack = shuffled(rng)
        if jacks := turn_up(pack, rules).jacks:
            yield cls(rules=rules, turned=pack[: TABLE_SIZE + len(jacks)])

    def points(self) -> set[str]:
        return {"cut"}
