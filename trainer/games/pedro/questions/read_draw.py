"""A player drew so many cards. How many trumps did they keep?"""

from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_range
from trainer.core.fields import NumberField, read_number
from trainer.core.question import Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene, Seat
from trainer.games.pedro.questions.layout import seat_label
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.options import PedroRules

_RULES = ("kept-cards-are-trumps", "draw-tells-nothing")


class ReadDraw(ByButton[int | None]):
    """The answer is the least number of trumps kept, or None where the draw does not tell."""

    ask: ClassVar[str] = "read-draw"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("reading-the-draw", 34, "tactics", _RULES, minor=True),
    )

    rules: PedroRules
    drew: NumberField
    seat: NumberField = 1  # clockwise from ours

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_range(self.drew, "drew", 0, self.rules.spec.hand_size)
        check_range(self.seat, "seat", 1, SEATS - 1)
        return self

    def solve(self) -> int | None:
        kept = self.rules.spec.hand_size - self.drew
        return (
            None if kept and (self.rules.keep_non_trumps or self.rules.spec.free_discard) else kept
        )

    def explain(self) -> Reasons:
        size = self.rules.spec.hand_size
        rule = "draw-tells-nothing" if self.solve() is None else "kept-cards-are-trumps"
        return (Reason(rule, drew=self.drew, size=size, kept=size - self.drew),)

    def hint(self) -> Reason:
        return Reason("hint-read-draw", size=self.rules.spec.hand_size)

    def read_try(self, raw: Any) -> int | None:
        return None if raw in (None, "") else read_number(raw)

    def fault(self, answer: int | None) -> Reason | None:
        least = self.solve()
        most = self.rules.spec.dealt if least and not self.drew else least
        possible = answer is not None and least is not None and least <= answer <= (most or 0)
        return None if possible or answer == least else self.explain()[0]

    def options(self) -> list[int | None]:
        return [*range(self.rules.spec.hand_size + 1), None]

    def label(self, option: int | None) -> Reason:
        if option is None:
            return Reason("choice-cannot-tell")
        more = option == self.rules.spec.hand_size and self.rules.can_overfill
        return Reason("choice-or-more", count=option) if more else Reason("just", fact=option)

    def scene(self) -> Scene:
        drew, size = Reason("seat-drew", count=self.drew), self.rules.spec.hand_size
        seats = tuple(
            Seat(seat_label(n), n % 2 == 0, call=drew if n == self.seat else None, hidden=size)
            for n in range(SEATS)
        )
        prompt = Reason("ask-read-draw", seat=seat_label(self.seat), drew=self.drew)
        return Scene(prompt, seats=seats, choices=self.choices())

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        yield cls(rules=rules, drew=rng.randint(0, rules.spec.hand_size), seat=rng.randint(1, 3))

    def points(self) -> set[str]:
        return {"reading-the-draw"}
