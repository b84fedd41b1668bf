"""What does the rule of thumb say to bid?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton
from trainer.core.fields import CardsField, one_of, read_number
from trainer.core.question import Slot, Theme
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.pedro.coach.styles import USUAL
from trainer.games.pedro.playbook import rule_of_thumb as thumb
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.auctions import check_dealt, hand_slot
from trainer.games.pedro.questions.bid import BestBid
from trainer.games.pedro.questions.layout import HAND, CallsField, auction_seats, calls_slot
from trainer.games.pedro.rules import bidding
from trainer.games.pedro.rules.bidding import PASS, Call, height
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps, by_suit
from trainer.games.pedro.rules.view import Phase

_FAULTS = (
    "thumb-miscounted",
    "thumb-over-limit",
    "thumb-within-limit",
    "thumb-lowest-bid",
    "thumb-jump",
)


class RuleOfThumb(ByButton[Call]):
    """The form `call` asks for the call, `jump` for the call by the rule with its second step,
    and `count` for the count of the best suit."""

    ask: ClassVar[str] = "rule-of-thumb"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("rule-of-thumb", 60, "tactics", _FAULTS),)

    rules: PedroRules
    hand: CardsField
    bids: CallsField = ()
    form: Annotated[str, one_of("call", "count", "jump")] = "call"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_dealt(self.hand, self.rules)
        bidding.check_calls(self.bids, self.rules)
        return self

    @property
    def _count(self) -> int:
        return thumb.count(self.hand, thumb.best_suit(self.hand, self.rules), self.rules)

    @property
    def _limit(self) -> int:
        limit = thumb.jump_limit if self.form == "jump" else thumb.limit
        return limit(self.hand, self.bids, self.rules)

    @property
    def _told_limit(self) -> int:
        return min(max(0, self._limit), self.rules.spec.top_bid)

    @property
    def _jumps(self) -> bool:
        return self.solve() not in (PASS, self._lowest)

    @property
    def _legal(self) -> tuple[Call, ...]:
        return bidding.legal_calls(self.bids, self.hand, self.rules)

    @property
    def _lowest(self) -> int:
        numbers = (call for call in self._legal if isinstance(call, int))
        return next(numbers, self.rules.spec.top_bid + 1)

    def solve(self) -> Call:
        if self.form == "count":
            return self._count
        rule = thumb.jump_call if self.form == "jump" else thumb.call
        return rule(self.hand, self.bids, self.rules)

    def coach_objection(self) -> Reason | None:
        if self.form == "count":
            return None
        question = BestBid(rules=self.rules, hand=self.hand, bids=self.bids, opponents=USUAL)
        return question.fault(self.solve())

    def _counted(self) -> Reason:
        trumps = Trumps(thumb.best_suit(self.hand, self.rules), self.rules)
        held = trumps.sorted(trumps.among(self.hand))
        cards = tuple(
            Reason("card-worth", card=card, points=1 + thumb.extra(card, self.rules))
            for card in held
        )
        return Reason("thumb-counted", suit=trumps.suit, cards=cards, count=self._count)

    def _working(self) -> Iterator[Reason]:
        yield self._counted()
        if thumb.robs(self.bids, self.rules):
            yield Reason("thumb-dealer", more=thumb.FOR_ROBBING)
        if thumb.over_partner(self.bids):
            yield Reason("thumb-partner", less=-thumb.OVER_PARTNER)
        if self.form == "jump" and thumb.competes(self.hand, self.bids, self.rules):
            yield Reason("thumb-compete", more=thumb.TO_COMPETE)

    def _says(self) -> Reason:
        case = "pass" if self.solve() == PASS else "bid" if PASS in self._legal else "forced"
        if self._jumps:
            small, _ = thumb.JUMPS[self.rules.spec.top_bid]
            case = "jump" if self.solve() == small.bid else "top"
        elif case == "bid" and self.form == "jump" and len(self.bids) == bidding.SEATS - 1:
            case = "dealer"
        bid = self._lowest if self.solve() == PASS else self.solve()
        return Reason("thumb-says", case=case, limit=self._told_limit, lowest=bid)

    def explain(self) -> Reasons:
        if self.form == "count":
            return (self._counted(),)
        if self._lowest > self.rules.spec.top_bid:
            return (Reason("pedro-only-pass"),)
        return (*self._working(), self._says())

    def hint(self) -> Reason:
        if self.form != "jump":
            return Reason("thumb-hint", top=self.rules.spec.top_bid, form=self.form)
        small, big = thumb.JUMPS[self.rules.spec.top_bid]
        steps = {"limit": small.limit, "bid": small.bid, "high": big.limit, "top": big.bid}
        return Reason("thumb-jump-hint", **steps)

    def read_try(self, raw: Any) -> Call:
        return read_number(raw) if self.form == "count" else bidding.read_call(raw)

    def fault(self, answer: Call) -> Reason | None:
        if answer == self.solve():
            return None
        if self.form == "count":
            return Reason("thumb-miscounted", said=answer, why=self._counted())
        if fault := bidding.call_fault(self.bids, answer, self.hand, self.rules):
            return fault
        facts = {"limit": self._told_limit, "bid": answer}
        if self.solve() == PASS:
            return Reason("thumb-over-limit", why=self._counted(), **facts)
        if answer == PASS:
            return Reason("thumb-within-limit", why=self._counted(), **facts)
        if self.form == "jump":
            low = height(answer) < height(self.solve())
            return Reason("thumb-jump", low=low, why=self._counted(), **facts)
        return Reason("thumb-lowest-bid", bid=answer)

    def options(self) -> list[Call]:
        if self.form == "count":
            first = max(1, self._count - sum(card.rank for card in self.hand) % 5)
            return list(range(first, first + 5))
        if self.form == "jump":
            return list(self._legal)
        return [call for call in self._legal if height(call) < self._lowest + 3]

    def label(self, option: Call) -> Reason:
        return bidding.told_call(option)

    def scene(self) -> Scene:
        return Scene(
            Reason("thumb-prompt", form=self.form),
            (Row(HAND, by_suit(self.hand), "hand"),),
            auction_seats(self.bids) if self.form != "count" else (),
            choices=self.choices(),
        )

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        return hand_slot(rules), calls_slot(rules)

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.BID):
            question = cls(rules=rules, hand=by_suit(view.hand), bids=view.calls)
            second = question.model_copy(update={"form": "jump"})
            # Where the second step changes the call, the first alone would teach a poor one.
            yield question if second.solve() == question.solve() else second

    def points(self) -> set[str]:
        close = PASS in self._legal and self._limit - self._lowest in (-1, 0)
        close |= self.form == "jump" and self._jumps
        return {"rule-of-thumb"} if close and len(self._legal) > 1 else set()
