"""The bid is ours: which suit do we name?"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton
from trainer.core.cards import ACE, QUEEN, Suit
from trainer.core.fields import CardsField, PairField, optional, read_suit
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Choice, Figures, Row, Scene
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.questions.auctions import auction_view, check_dealt, hand_slot
from trainer.games.pedro.questions.coached import (
    SCORE_SLOTS,
    Coached,
    entry,
    headings,
    percent,
    played_deal,
    score_facts,
)
from trainer.games.pedro.questions.layout import HAND, CallsField, auction_seats, calls_slot
from trainer.games.pedro.rules import bidding
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, read_call
from trainer.games.pedro.rules.moves import Move, Name
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import by_suit
from trainer.games.pedro.rules.view import Phase, View


class NameSuit(Coached[Suit], ByButton[Suit]):
    """`bids` came before ours, and everyone after us passed. `bid` is by default the lowest."""

    ask: ClassVar[str] = "name-suit"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("naming-trumps", 64, "tactics", ("weaker-suit",)),)

    hand: CardsField
    bids: CallsField = ()
    bid: Annotated[Call | None, optional(read_call)] = None
    score: PairField = (0, 0)

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_dealt(self.hand, self.rules)
        bidding.check_calls(self.bids, self.rules)
        if self._contract == PASS:
            raise BadInput(Reason("pedro-needs-our-bid"), "bid")
        if fault := bidding.call_fault(self.bids, self._contract, self.hand, self.rules):
            raise BadInput(fault, "bid")
        return self

    @property
    def _contract(self) -> Call:
        if self.bid is not None:
            return self.bid
        calls = bidding.legal_calls(self.bids, self.hand, self.rules)
        return next((call for call in calls if call != PASS), PASS)

    @property
    def view(self) -> View:
        return auction_view(self.rules, self.hand, self.bids, self.score, self._contract)

    def move(self, answer: Suit) -> Move:
        return Name(answer)

    def solve(self) -> tuple[Suit, ...]:
        return tuple(move.suit for move in self.advice.good if isinstance(move, Name))

    def explain(self) -> Reasons:
        return (Reason("play-pedro-propose-suit", suit=self.solve()[0]), *super().explain())

    def values(self) -> list[dict[str, Any]]:
        weighed = self.weighed
        return [
            {"move": weighed.trump[v.move], "make": round(weighed.make[v.move], 3)} | entry(v)
            for v in weighed.advice.moves
        ]

    def read_try(self, raw: Any) -> Suit:
        return read_suit(raw)

    def figures(self) -> tuple[Figures, ...]:
        weighed = self.weighed
        moves = [valued.move for valued in weighed.advice.moves]
        rows = tuple((weighed.trump[move], percent(weighed.make[move])) for move in moves)
        bars = tuple(weighed.make[move] for move in moves)
        title = Reason("pedro-figures-suits", bid=self._contract)
        return Figures(title, headings("trump", "make"), rows, bars), self.worth_table()

    def options(self) -> tuple[Suit, ...]:
        return Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS

    def label(self, option: Suit) -> Reason:
        return Reason("pedro-suit-button", suit=option)

    def choices(self) -> tuple[Choice, ...]:
        plain = zip(super().choices(), self.options(), strict=True)
        return tuple(replace(choice, suit=suit) for choice, suit in plain)

    def scene(self) -> Scene:
        return Scene(
            Reason("pedro-suit-prompt", bid=self._contract),
            (Row(HAND, by_suit(self.hand), "hand"),),
            auction_seats(self.view.calls, self.view.dealer),
            facts=score_facts(self.score, self.rules),
            choices=self.choices(),
        )

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        bid = Slot("bid", "choice", "bid", values=bidding.all_calls(rules)[1:])
        return hand_slot(rules), calls_slot(rules), bid, *SCORE_SLOTS

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        *_, deal = played_deal(rng, rules, Phase.DISCARD)
        before = deal.calls[: (deal.turn - deal.dealer - 1) % SEATS]
        yield cls(rules=rules, hand=by_suit(deal.hands[deal.turn]), bids=before, bid=deal.bid)

    def _tempting(self) -> set[Suit]:
        """The suits that look longest as printed, and those with the highest card."""
        longest = max(sum(card.suit is suit for card in self.hand) for suit in Suit)
        long = {s for s in Suit if sum(card.suit is s for card in self.hand) == longest}
        return long | {card.suit for card in self.hand if card.rank == max(self.hand).rank}

    def points(self) -> set[str]:
        trap = not self._tempting() <= set(self.solve())
        return {"naming-trumps"} if trap and self.clear_cut() else set()

    def traits(self) -> set[Hashable]:
        """The suit that counts highest, and how the others tempt."""
        best = rule_of_thumb.best_suit(self.hand, self.rules)
        lengths = {suit: sum(card.suit is suit for card in self.hand) for suit in Suit}
        shown = {
            "top trumps": sum(card.suit is best and card.rank >= QUEEN for card in self.hand),
            "shorter by": max(lengths.values()) - lengths[best],
            "aces": sum(card.rank == ACE for card in self.hand),
        }
        return set(shown.items())
