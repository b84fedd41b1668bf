"""Who cuts, who plays first, who deals next, and who is your partner?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_range
from trainer.core.fields import NumberField, one_of, read_number
from trainer.core.question import Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Scene, Seat
from trainer.games.zandari.coach.labels import seat_label
from trainer.games.zandari.questions.layout import PlayersField, seat_phrase
from trainer.games.zandari.rules.options import ZandariRules

_RULES = {
    "cutter": "right-of-dealer-cuts",
    "first": "left-of-dealer-starts",
    "next-dealer": "zandari-deal-passes-left",
    "partner": "teams-sit-alternately",
}


class Seats(ByButton[int]):
    """Seats count clockwise from ours, which is 0. The answer lists every right seat."""

    ask: ClassVar[str] = "seats"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("seats", 28, "deal", tuple(_RULES.values()), minor=True),
    )

    rules: ZandariRules
    who: Annotated[str, one_of(*_RULES)]
    dealer: NumberField = 0
    players: PlayersField = None

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        ZandariRules.read({"players": self._players})
        check_range(self.dealer, "dealer", 0, self._players - 1)
        if not self.solve():
            raise BadInput(Reason("no-partners", players=self._players), "players")
        return self

    @property
    def _players(self) -> int:
        return self.rules.players if self.players is None else self.players

    def solve(self) -> tuple[int, ...]:
        if self.who == "partner":
            table = ZandariRules(players=self._players)
            return tuple(seat for seat in range(1, self._players) if table.side(seat) == 0)
        return ((self.dealer + (-1 if self.who == "cutter" else 1)) % self._players,)

    def explain(self) -> Reasons:
        seats = tuple(seat_phrase(seat, self._players) for seat in self.solve())
        return (Reason(_RULES[self.who], seats=seats),)

    def _decided_by(self, option: str, answer: int | None) -> bool:
        # The seats are in plain view, and the rule is the same however many there are.
        return False

    def hint(self) -> Reason:
        return Reason("hint-zandari-seats", who=self.who)

    def read_try(self, raw: Any) -> int:
        return read_number(raw)

    def fault(self, answer: int) -> Reason | None:
        return None if answer in self.solve() else self.explain()[0]

    def options(self) -> range:
        return range(self.who == "partner", self._players)

    def label(self, option: int) -> Reason:
        return seat_label(option, self._players)

    def scene(self) -> Scene:
        seats = tuple(
            Seat(
                self.label(n), not n, notes=(Reason("seat-dealer"),) * (n == self.dealer), hidden=4
            )
            for n in range(self._players)
        )
        return Scene(Reason("ask-zandari-seat", who=self.who), seats=seats, choices=self.choices())

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        who = rng.choice([who for who in _RULES if who != "partner" or rules.players > 3])
        yield cls(rules=rules, who=who, dealer=rng.randrange(rules.players))

    def points(self) -> set[str]:
        return {"seats"} if self._players == self.rules.players else set()
