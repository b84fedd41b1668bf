"""Which calls are allowed?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_count
from trainer.core.fields import CardsField, one_of
from trainer.core.question import Slot, Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import HAND, CallsField, auction_seats, calls_slot
from trainer.games.pedro.rules import bidding
from trainer.games.pedro.rules.bidding import PASS, SEATS, SLAM, Call, height
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import by_suit
from trainer.games.pedro.rules.view import Phase

_RULES = ("bid-too-low", "bid-below-minimum", "bid-too-high", "dealer-must-bid")
_SLAM_RULES = ("no-slam-here", "slam-dealer-only", "slam-needs-cards", "slam-suit")


class LegalBids(ByButton[Call]):
    """The form `which` offers one legal call among illegal ones; `any` offers every call."""

    ask: ClassVar[str] = "legal-bids"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("auction", 14, "bidding", _RULES + _SLAM_RULES),)

    rules: PedroRules
    bids: CallsField = ()
    hand: CardsField = ()
    form: Annotated[str, one_of("which", "any")] = "which"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        bidding.check_calls(self.bids, self.rules)
        check_count(self.hand, "hand", self.rules.spec.dealt, may_be_empty=True)
        return self

    def solve(self) -> tuple[Call, ...]:
        return bidding.legal_calls(self.bids, self.hand, self.rules)

    def explain(self) -> Reasons:
        legal, last = self.solve(), max(map(height, self.bids), default=0)
        numbers = [call for call in legal if isinstance(call, int)]
        if not numbers:
            told = Reason("no-bid-left", last=last)
        else:
            case = "equal" if numbers[0] == last else "over" if last else "open"
            case = "equal-top" if numbers == [last] else case
            case = case if PASS in legal else "forced"
            told = Reason("calls-allowed", case=case, last=last, least=numbers[0], top=numbers[-1])
        suits = bidding.slam_suits(self.hand, self.rules)
        return (told, Reason("slam-allowed", suits=suits)) if SLAM in legal else (told,)

    def hint(self) -> Reason:
        rules = self.rules
        if PASS not in self.solve() and rules.forced_bid != rules.min_bid:
            return Reason("hint-stuck-dealer", usual=rules.min_bid, least=rules.forced_bid)
        return Reason(
            "hint-legal-bids", least=rules.min_bid, top=rules.spec.top_bid, slam=self._slam_open
        )

    @property
    def _slam_open(self) -> bool:
        return self.rules.dealer_slam != "none" and len(self.bids) == SEATS - 1

    def caveats(self) -> Reasons:
        unknown = len(self.hand) < self.rules.spec.dealt and SLAM not in self.solve()
        if self._slam_open and unknown:
            return (Reason("slam-needs-cards", needs=self.rules.dealer_slam),)
        return ()

    def read_try(self, raw: Any) -> Call:
        return bidding.read_call(raw)

    def fault(self, answer: Call) -> Reason | None:
        return bidding.call_fault(self.bids, answer, self.hand, self.rules)

    def options(self) -> list[Call]:
        legal, top = self.solve(), self.rules.spec.top_bid
        slam = [SLAM] if self.rules.dealer_slam != "none" else []
        if self.form == "any":
            least = max(1, min(self.rules.min_bid, self.rules.forced_bid) - 1)
            return [PASS, *range(least, top + 1), *slam]
        right = SLAM if SLAM in legal else next((c for c in legal if c != PASS), PASS)
        edge = min((call for call in legal if isinstance(call, int)), default=top + 1)
        near: list[Call] = [PASS, *slam, edge - 1, edge - 2, top + 1]
        wrong = [call for call in near if call not in legal and (call == PASS or height(call) > 0)]
        return sorted([right, *wrong[:3]], key=height)

    def label(self, option: Call) -> Reason:
        return bidding.told_call(option)

    def scene(self) -> Scene:
        rows = (Row(HAND, by_suit(self.hand), "hand"),) if self.hand else ()
        prompt = Reason("ask-legal-bids", form=self.form, dealing=len(self.bids) == SEATS - 1)
        return Scene(prompt, rows, auction_seats(self.bids), choices=self.choices())

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        return calls_slot(rules), Slot("hand", "cards", "hand", most=rules.spec.dealt)

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.BID):
            yield cls(rules=rules, bids=view.calls, hand=by_suit(view.hand))

    def points(self) -> set[str]:
        opened = any(call != PASS for call in self.bids)
        return {"auction"} if opened or len(self.bids) == SEATS - 1 else set()

    def shape(self) -> str:
        return f"{self.ask} {self.bids} {SLAM in self.solve()}"
