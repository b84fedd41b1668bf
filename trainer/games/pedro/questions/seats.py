"""Who speaks first, who names trumps and leads, and who deals next?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_range
from trainer.core.cards import PACK
from trainer.core.fields import NumberField, one_of, read_number
from trainer.core.question import Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Scene
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import SEAT_NAMES, CallsField, auction_seats, seat_label
from trainer.games.pedro.rules.bidding import SEATS, call_fault, check_calls, highest
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase

_RULES = {
    "first-call": "left-of-dealer-speaks",
    "next-dealer": "pedro-deal-passes-left",
    "bidder": "highest-bidder-names",
    "first-lead": "bidder-leads",
}


class Seats(ByButton[int]):
    """Seats count clockwise from ours, which is 0. `bids` holds all four calls, or none."""

    ask: ClassVar[str] = "seats"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("seats", 32, "bidding", tuple(_RULES.values()), minor=True),
    )

    rules: PedroRules
    who: Annotated[str, one_of(*_RULES)]
    dealer: NumberField = 0
    bids: CallsField = ()

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_range(self.dealer, "dealer", 0, SEATS - 1)
        if self.bids or self._after_auction:
            if len(self.bids) != SEATS:
                raise BadInput(Reason("needs-four-calls", count=len(self.bids)), "bids")
            check_calls(self.bids[:-1], self.rules)
            if fault := call_fault(self.bids[:-1], self.bids[-1], PACK, self.rules):
                raise BadInput(Reason("earlier-call-illegal", place=SEATS, why=fault), "bids")
        return self

    @property
    def _after_auction(self) -> bool:
        return self.who in ("bidder", "first-lead")

    def solve(self) -> int:
        return (self.dealer + 1 + ((highest(self.bids) or 0) if self._after_auction else 0)) % SEATS

    def explain(self) -> Reasons:
        here = Reason("pedro-seat-here", seat=SEAT_NAMES[self.solve()])
        return (Reason(_RULES[self.who], here=here),)

    def hint(self) -> Reason:
        return Reason("hint-pedro-seats", auction=self._after_auction)

    def read_try(self, raw: Any) -> int:
        return read_number(raw)

    def fault(self, answer: int) -> Reason | None:
        return None if answer == self.solve() else self.explain()[0]

    def options(self) -> range:
        return range(SEATS)

    def label(self, option: int) -> Reason:
        return seat_label(option)

    def scene(self) -> Scene:
        seats = auction_seats(self.bids, self.dealer)
        return Scene(Reason("ask-pedro-seat", who=self.who), seats=seats, choices=self.choices())

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        *_, deal = simulate.positions(rng, rules, Phase.NAME)
        who = rng.choice(list(_RULES))
        if isinstance(deal.bid, int):
            bids = deal.calls if who in ("bidder", "first-lead") else ()
            yield cls(rules=rules, who=who, dealer=deal.dealer, bids=bids)

    def points(self) -> set[str]:
        return {"seats"}
