"""Which cards do you discard, and which do you take when you rob the pack?"""

from abc import abstractmethod
from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import NONE, THESE, ByCards, check_count, tapped
from trainer.core.cards import Cards, among, without
from trainer.core.fields import CardsField, refuse_repeats
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Choice, Row, Scene, Taps
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import TRUMP_SLOT, WithTrumps
from trainer.games.pedro.rules.exchange import Selection, discarding, robbing, trimming
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import by_suit
from trainer.games.pedro.rules.view import Phase

_DISCARDING = (
    "kept-non-trump",
    "discarded-trump",
    "discarded-point-card",
    "discard-count",
    "extra-trumps-go-later",
    "off-five-thrown-away",
)
_ROBBING = ("left-trump", "left-point-card", "rob-count", "rob-most", "not-on-offer")


class _Selecting(WithTrumps[Cards], ByCards):
    hand: CardsField

    @property
    @abstractmethod
    def selection(self) -> Selection: ...

    def solve(self) -> dict[str, Any]:
        due = self.selection
        may = due.free if due.most > len(due.must) else ()
        return {"must": due.must, "may": may, "least": due.least, "most": due.most}

    def fault(self, answer: Cards) -> Reason | None:
        return self.selection.fault(answer)

    def right_taps(self) -> Taps:
        return tapped(next(iter(self.selection)))

    def _off_five(self, cards: Cards) -> Reasons:
        fives = filter(self.trumps.is_off_five, cards)
        return tuple(Reason("off-five-counts", five=five, trump=self.trump) for five in fives)


class Discard(_Selecting):
    ask: ClassVar[str] = "discard"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("discarding", 20, "draw", _DISCARDING),)

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if len(self.hand) != (dealt := self.rules.spec.dealt):
            raise BadInput(Reason("not-as-dealt", count=len(self.hand), dealt=dealt), "hand")
        return self

    @property
    def selection(self) -> Selection:
        return discarding(self.hand, self.trumps)

    def explain(self) -> Reasons:
        due = self.selection
        if self.rules.spec.free_discard:
            told = Reason("discard-freely", kept=due.barred)
        elif due.free:
            told = Reason("discard-some", kept=due.barred, least=due.least)
        else:
            told = Reason("discard-non-trumps", kept=due.barred)
        return told, *self._off_five(self.hand)

    def fault(self, answer: Cards) -> Reason | None:
        due = self.selection
        # Extra trumps that must go before the play may as well go now.
        if due.forbidden == "extra-trumps-go-later" and (early := among(answer, due.barred)):
            extra = trimming(due.barred, self.trumps)
            return due.fault(without(answer, early)) or extra.fault(early)
        return due.fault(answer)

    def hint(self) -> Reason:
        if self.rules.spec.free_discard:
            return Reason("hint-point-cards", counting=self.rules.spec.counting)
        return Reason("hint-trumps", trump=self.trump, off_five=self.rules.spec.off_five)

    def scene(self) -> Scene:
        choices = (
            Choice(THESE.id, Reason("choice-discard"), needs_cards=True),
            Choice(NONE.id, Reason("choice-keep-all")),
        )
        prompt, rows = Reason("ask-discard", trump=self.trump), (self.hand_row(self.hand, "many"),)
        return Scene(prompt, rows, trump=self.trump, choices=choices)

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        return TRUMP_SLOT, Slot("hand", "cards", "hand", most=rules.spec.dealt)

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.DISCARD):
            yield cls.read({"trump": view.trump, "hand": view.hand}, rules)

    def _lures(self) -> int:
        return sum(card.rank in (5, 14) and card.suit is not self.trump for card in self.hand)

    def points(self) -> set[str]:
        return {"discarding"} if self._lures() > 1 and self.selection.barred else set()


class Rob(_Selecting):
    """`hand` is what the dealer kept, and `discards` are the other players'."""

    ask: ClassVar[str] = "rob"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("robbing", 24, "draw", _ROBBING, when=lambda rules: rules.spec.robbing),
    )

    stock: CardsField
    discards: CardsField = ()

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        spec = self.rules.spec
        if not spec.robbing:
            raise BadInput(Reason("no-robbing", game=self.rules.told("variant")), "ask")
        check_count(self.hand, "hand", spec.dealt, may_be_empty=True)
        check_count(self.stock, "stock", 52 - 4 * spec.dealt, may_be_empty=True)
        check_count(self.discards, "discards", 3 * spec.dealt, may_be_empty=True)
        refuse_repeats(self.hand, self.stock, self.discards)
        return self

    @property
    def selection(self) -> Selection:
        return robbing(self.hand, self.stock, self.discards, self.trumps)

    def explain(self) -> Reasons:
        due, size = self.selection, self.rules.spec.hand_size
        if self.rules.spec.free_discard:
            return Reason("rob-freely", must=due.must, size=size), *self._off_five(due.must)
        held, fill = len(self.hand) + due.least, due.least - len(due.must)
        case = "over" if held > size else "short" if held < size else "fill" if fill else "full"
        if extra := trimming(self.hand + due.must, self.trumps).least:
            case = "cut"
        filled = Reason("rob-fills", case=case, held=held, fill=fill, size=size, extra=extra)
        return Reason("rob-trumps", must=due.must), *self._off_five(due.must), filled

    def hint(self) -> Reason:
        spec = self.rules.spec
        return Reason("hint-rob", free=spec.free_discard, size=spec.hand_size)

    def scene(self) -> Scene:
        rows = [Row(Reason("row-stock"), by_suit(self.stock), tap="many")]
        if self.discards:
            rows.append(Row(Reason("row-discards"), by_suit(self.discards), tap="many"))
        choices = (
            Choice(THESE.id, Reason("choice-rob"), needs_cards=True),
            Choice(NONE.id, Reason("choice-rob-nothing")),
        )
        prompt = Reason("ask-rob", trump=self.trump)
        return Scene(prompt, (*rows, self.hand_row(self.hand)), trump=self.trump, choices=choices)

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.ROB):
            if 0 < len(view.stock) <= 10:
                position = {"hand": view.hand, "stock": view.stock, "trump": view.trump}
                yield cls.read(position | {"discards": view.others_discards[:4]}, rules)

    def _twists(self) -> int:
        past_six = len(self.hand) + self.selection.least > self.rules.spec.hand_size
        return past_six + (self.trumps.other_five in self.stock)

    def points(self) -> set[str]:
        room = len(self.hand) < self.rules.spec.hand_size
        choice = room and self._twists() and without(self.stock, self.selection.must)
        return {"robbing"} if choice else set()
