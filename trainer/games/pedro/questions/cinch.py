"""Third to play on a side suit: which card stops fourth hand from winning with a pedro?"""

from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.cards import Card, Cards, without
from trainer.core.fields import CardsField, read_card
from trainer.core.question import Theme
from trainer.core.reason import BadInput, Either, Reason, Reasons
from trainer.core.scene import Scene, Taps
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import WithTrumps, check_to_play, trick_seats
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import card_fault, legal_cards, winning_card
from trainer.games.pedro.rules.view import Phase


class Cinch(WithTrumps[Card]):
    ask: ClassVar[str] = "cinch"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("cinching", 42, "tactics", ("trick-not-cinched",)),
    )

    hand: CardsField
    trick: CardsField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_to_play(self.hand, self.trick, self.rules)
        if len(self.trick) != 2 or self.trumps.among(self.trick):
            raise BadInput(Reason("cinch-needs-side-suit"), "trick")
        if not self._fives_out or not self.solve():
            raise BadInput(Reason("no-cinch"), "hand")
        return self

    @property
    def _fives_out(self) -> Cards:
        return without((card for card in self.trumps.all() if card.rank == 5), self.hand)

    def _beaten_by(self, card: Card) -> Cards:
        trick = (*self.trick, card)
        return tuple(f for f in self._fives_out if winning_card((*trick, f), self.trumps) == f)

    def solve(self) -> Cards:
        legal = legal_cards(self.hand, self.trick, self.trumps)
        return self.trumps.sorted(card for card in legal if not self._beaten_by(card))

    def explain(self) -> Reasons:
        return (Reason("cinches", cards=Either(self.solve()), fives=Either(self._fives_out)),)

    def praise(self, answer: Card) -> Reasons:
        return (Reason("cinches", cards=Either((answer,)), fives=Either(self._fives_out)),)

    def hint(self) -> Reason:
        return Reason("hint-cinch")

    def read_try(self, raw: Any) -> Card:
        return read_card(raw)

    def fault(self, answer: Card) -> Reason | None:
        if fault := card_fault(self.hand, self.trick, answer, self.trumps):
            return fault
        if fives := self._beaten_by(answer):
            return Reason(
                "trick-not-cinched", card=answer, five=fives[0], low=answer in self.trumps
            )
        return None

    def scene(self) -> Scene:
        rows, seats = (self.hand_row(self.hand, "one"),), trick_seats(self.trick)
        return Scene(Reason("ask-cinch"), rows, seats, self.trump, answer_by="card")

    def read_taps(self, taps: Taps) -> Card:
        return taps.cards[0]

    def right_taps(self) -> Taps:
        return Taps(self.solve()[-1:])

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.PLAY):
            gone = [card for trick in view.tricks for card in trick.cards]
            if len(view.trick_cards) == 2 and not any(card.rank == 5 for card in gone):
                position = {"trump": view.trump, "hand": view.hand, "trick": view.trick_cards}
                try:
                    yield cls.read(position, rules)
                except BadInput:
                    continue

    def _losers(self) -> Cards:
        return without(legal_cards(self.hand, self.trick, self.trumps), self.solve())

    def points(self) -> set[str]:
        return {"cinching"} if len(self._losers()) >= len(self.solve()) else set()
