"""What should I bid?"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.advice import Advice, Grade, Valued
from trainer.core.answering import ByButton
from trainer.core.cards import ACE, QUEEN, Card, Cards, Suit, without
from trainer.core.fields import CardsField, PairField, optional, read_word
from trainer.core.question import Slot, Theme, Verdict
from trainer.core.reason import Either, Fact, Reason, Reasons, Signed
from trainer.core.scene import Figures, Row, Scene
from trainer.games.pedro.coach.explain import explain_bid
from trainer.games.pedro.coach.styles import STYLES, USUAL
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.questions import bid_positions
from trainer.games.pedro.questions.auctions import auction_view, check_dealt, hand_slot
from trainer.games.pedro.questions.coached import (
    SCORE_SLOTS,
    Coached,
    entry,
    headings,
    percent,
    score_facts,
)
from trainer.games.pedro.questions.layout import HAND, CallsField, auction_seats, calls_slot
from trainer.games.pedro.rules import bidding
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call
from trainer.games.pedro.rules.moves import Bid, Move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps, by_suit
from trainer.games.pedro.rules.view import View


class BestBid(Coached[Call], ByButton[Call]):
    """Without `opponents`, a call is right if it is good at any kind of table."""

    ask: ClassVar[str] = "bid"
    difficulty_tells: ClassVar[bool] = True  # the easy ones are mostly passes
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("bid-or-pass", 62, "tactics", ("bid-too-weak", "missed-bid")),
        Theme("how-high", 66, "tactics", ("overbid", "underbid")),
        Theme("dealer-bids", 68, "tactics", ("needless-raise",)),
        Theme("partners-bid", 69, "tactics", ("bid-over-partner",)),
        Theme("bid-by-score", 90, "tactics", ("bid-against-score",)),
    )

    hand: CardsField
    bids: CallsField = ()
    score: PairField = (0, 0)
    opponents: Annotated[str | None, optional(lambda value: read_word(value, STYLES))] = None

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_dealt(self.hand, self.rules)
        bidding.check_calls(self.bids, self.rules)
        return self

    @property
    def view(self) -> View:
        return auction_view(self.rules, self.hand, self.bids, self.score)

    def move(self, answer: Call) -> Move:
        return Bid(answer)

    @property
    def style(self) -> str:
        return self.opponents or USUAL

    @property
    def _styles(self) -> tuple[str, ...]:
        """The tables that count, first the one that the values are for."""
        return (self.opponents,) if self.opponents else tuple(dict.fromkeys((USUAL, *STYLES)))

    def _advice_at(self, style: str) -> Advice[Move]:
        if style == self.style:
            return self.advice
        return self.coach.advise_unexplained(self.view, style)

    def _good_at(self, style: str) -> tuple[Call, ...]:
        return tuple(explain_bid.call_of(v) for v in self._advice_at(style).moves if v.grade.good)

    def solve(self) -> tuple[Call, ...]:
        return tuple(dict.fromkeys(call for style in self._styles for call in self._good_at(style)))

    def explain(self) -> Reasons:
        best = self.solve()[0]
        call = Reason("play-pedro-propose-call", call=best)
        return (call, *super().explain(), *self._other_tables(best, every=True))

    def _other_tables(self, call: Call, every: bool = False) -> Reasons:
        """The tables at which a good call is not; with `every`, also those that allow more."""
        told = []
        for style in self._styles[1:]:
            good = self._good_at(style)
            more = tuple(other for other in good if other not in self._good_at(USUAL))
            if call not in good:
                told.append(Reason("pedro-table-prefers", table=_table(style), calls=_any(good)))
            elif every and more:
                told.append(Reason("pedro-table-allows", table=_table(style), calls=_any(more)))
        return tuple(told)

    def is_right(self, answer: Call) -> bool:
        return super().is_right(answer) or (answer in self.options() and answer in self.solve())

    def refutation(self, answer: Call) -> tuple[Scene, ...]:
        return () if self.is_right(answer) else super().refutation(answer)

    def _verdict(self, answer: Call) -> Verdict:
        verdict = super()._verdict(answer)
        if verdict.grade is None or self.opponents:
            return verdict
        found = {s: v for s in self._styles if (v := self._advice_at(s).of(Bid(answer)))}
        style = min(found, key=lambda s: list(Grade).index(found[s].grade))
        grade = found[style].grade
        if verdict.correct:
            # It is the best at some table, so no other is "slightly better".
            told = (
                r for r in verdict.reasons if grade is not Grade.BEST or r.id != "pedro-as-good"
            )
            return replace(verdict, grade=grade, reasons=(*told, *self._other_tables(answer)))
        if not grade.good:
            kinder = [Reason("pedro-table-kinder", table=_table(style))] * (style != USUAL)
            return replace(verdict, grade=grade, reasons=(*verdict.reasons, *kinder))
        reasons = (
            Reason("pedro-table-right", call=answer, table=_table(style)),
            Reason("pedro-table-usual", call=self.solve()[0]),
        )
        return Verdict(True, reasons, grade, because=verdict.because)

    def shape(self) -> str:
        """As it was before a position could name its table, since progress is keyed by it."""
        shape = super().shape()
        return shape if self.opponents else shape.removesuffix(", None]") + "]"

    def values(self) -> list[dict[str, Any]]:
        weighed, entries = self.weighed, []
        for valued in weighed.advice.moves:
            call = {"move": explain_bid.call_of(valued)} | entry(valued)
            if suit := weighed.trump.get(valued.move):
                call |= {"trump": suit, "make": round(weighed.make[valued.move], 3)}
            entries.append(call)
        return entries

    def read_try(self, raw: Any) -> Call:
        return bidding.read_call(raw)

    def figures(self) -> tuple[Figures, ...]:
        weighed = self.weighed
        if not weighed.trump:
            return (self.worth_table(),)
        bids = [move for move in weighed.trump if isinstance(move, Bid)]
        rows = tuple((m.call, weighed.trump[m], percent(weighed.make[m])) for m in bids)
        bars = tuple(weighed.make[move] for move in bids)
        chart = Figures(Reason("pedro-figures-make"), headings("bid", "trump", "make"), rows, bars)
        shown = next(valued.move for valued in weighed.advice.moves if valued.move in bids)
        assert isinstance(shown, Bid)
        tables = [self._by_table()] * (self.opponents is None)
        return (
            chart,
            self.worth_table(),
            *tables,
            self._one_card_changed(shown, weighed.trump[shown]),
        )

    def _by_table(self) -> Figures:
        def worth(valued: Valued[Move] | None) -> Fact:
            assert valued is not None
            return Signed(valued.value, 1) if valued.win is None else percent(valued.win)

        advice = [self._advice_at(style) for style in STYLES]
        rows = tuple(
            (bidding.told_call(call), *(worth(one.of(Bid(call))) for one in advice))
            for call in self.options()
        )
        columns = (*headings("move"), *(Reason("pedro-opponents", style=s) for s in STYLES))
        return Figures(Reason("pedro-figures-tables"), columns, rows)

    def _one_card_changed(self, bid: Bid, suit: Suit) -> Figures:
        def row(label: Reason, hand: Cards) -> tuple[Fact, ...]:
            view = auction_view(self.rules, hand, self.bids, self.score)
            make = self.coach.chance_to_make(view, bid.call, suit, self.style)
            call = explain_bid.call_of(self.coach.advise(view, self.style).best)
            return label, percent(make), bidding.told_call(call)

        now = percent(self.weighed.make[bid])
        rows = [(Reason("pedro-as-dealt"), now, bidding.told_call(self.solve()[0]))]
        changes = [
            row(Reason("pedro-card-changed", new=new, old=old), (*without(self.hand, [old]), new))
            for old, new in _swaps(self.hand, Trumps(suit, self.rules))
        ]
        make = Reason("pedro-column-make-bid", bid=bid.call, suit=suit)
        columns = (*headings("hand"), make, *headings("best"))
        return Figures(Reason("pedro-figures-changed"), columns, (*rows, *changes))

    def options(self) -> tuple[Call, ...]:
        return bidding.legal_calls(self.bids, self.hand, self.rules)

    def label(self, option: Call) -> Reason:
        return bidding.told_call(option)

    def scene(self) -> Scene:
        table = [Reason("pedro-table-fact", style=self.opponents)] if self.opponents else []
        return Scene(
            Reason("pedro-bid-prompt", dealing=len(self.bids) == SEATS - 1),
            (Row(HAND, by_suit(self.hand), "hand"),),
            auction_seats(self.bids),
            facts=(*score_facts(self.score, self.rules), *table),
            choices=self.choices(),
        )

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        table = Slot("opponents", "choice", "pedro-opponents", values=STYLES)
        return hand_slot(rules), calls_slot(rules), *SCORE_SLOTS, table

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        hand, calls, score, style = bid_positions.draw(rng, rules, theme)
        if style == USUAL:
            yield cls(rules=rules, hand=hand, bids=calls, score=score)
        yield cls(rules=rules, hand=hand, bids=calls, score=score, opponents=style)

    def points(self) -> set[str]:
        themes = self._themes()
        if themes and self.style == USUAL:
            # The usual table is named just where another would change the answer.
            alike = all(set(self._good_at(s)) == set(self._good_at(USUAL)) for s in STYLES)
            return themes if alike == (self.opponents is None) else set()
        return themes

    def traits(self) -> set[Hashable]:
        hand, rules = self.hand, self.rules
        trumps = Trumps(rule_of_thumb.best_suit(hand, rules), rules)
        held = trumps.among(hand)
        shown = {
            "auction": (self.bids, self.score, self.opponents),
            "call": rule_of_thumb.jump_call(hand, self.bids, rules),
            "length": len(held),
            "top trumps": tuple(sorted(card.rank for card in held if card.rank >= QUEEN)),
            "fives": sum(card.rank == 5 for card in held),
        }
        return set(shown.items())

    def _poor_moves(self) -> list[Move]:
        return [move for move in super()._poor_moves() if move.call not in self.solve()]

    def _themes(self) -> set[str]:
        if max(self.score) >= self.rules.target or not self.clear_cut():
            return set()
        good = self._good_at(self.style)
        lowest = next(call for call in self.options() if call != PASS)
        if self.advice.best.win is not None:
            level = self.model_copy(update={"score": (0, 0)})
            return {"bid-by-score"} if level._good_at(self.style)[0] not in good else set()
        if PASS not in self.options():
            return {"dealer-bids"}
        themes = {"dealer-bids"} if len(self.bids) == SEATS - 1 else set()
        if self.view.bidder == 2:
            themes.add("partners-bid")
        if PASS not in good or lowest not in good:
            themes.add("bid-or-pass")
        if PASS not in good and len(self.bids) < SEATS - 1:
            themes.add("how-high")
        return themes


def _table(style: str) -> Reason:
    return Reason("pedro-table", style=style)


def _any(calls: tuple[Call, ...]) -> Either:
    return Either(
        tuple(Reason("pedro-call-word", call=call) for call in sorted(calls, key=bidding.height))
    )


def _swaps(hand: Cards, trumps: Trumps) -> Iterator[tuple[Card, Card]]:
    """(old, new): gaining the best missing trump or a five, and losing the best trump."""
    missing, held = without(trumps.all(), hand), trumps.sorted(trumps.among(hand))
    spare = min(hand, key=lambda card: (card in trumps, card.rank == 5, card.rank))
    fives = [card for card in missing if trumps.points(card) == 5]
    yield from ((spare, new) for new in dict.fromkeys((missing[0], *fives[:1])))
    lows = [card for card in missing if not trumps.points(card) and card.rank < QUEEN]
    if held and lows and QUEEN <= held[0].rank <= ACE:
        yield held[0], lows[-1]
