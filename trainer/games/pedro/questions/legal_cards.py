"""Which cards may be played to this trick?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import THESE
from trainer.core.cards import Card, Cards, without
from trainer.core.fields import CardsField, one_of, read_card, read_cards
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Either, Reason, Reasons
from trainer.core.scene import Scene, Taps
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import (
    MOST_TRUMPS,
    TRUMP_SLOT,
    WithTrumps,
    check_to_play,
    oversized_caveats,
    trick_seats,
)
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import card_fault, legal_cards, to_bury
from trainer.games.pedro.rules.view import Phase

_FOLLOWING = ("follow-or-trump", "must-follow-suit", "legal-card-missed", "must-open-with-trump")
_OFF_FIVE = ("off-five-is-trump", "off-five-left-its-suit", "off-five-led")


class LegalCards(WithTrumps[Card | Cards]):
    """The form `play` asks for one card, and `all` for every card allowed."""

    ask: ClassVar[str] = "legal-cards"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("trump-lead", 8, "play", ("must-follow-trump", "not-in-hand")),
        Theme("following", 10, "play", _FOLLOWING, when=lambda rules: rules.follow != "free"),
        Theme("off-five", 18, "trumps", _OFF_FIVE, when=lambda rules: rules.spec.off_five),
    )

    hand: CardsField
    trick: CardsField = ()
    form: Annotated[str, one_of("play", "all")] = "play"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_to_play(self.hand, self.trick, self.rules)
        if not self.solve():
            raise BadInput(Reason("no-legal-stack"), "hand")
        return self

    def solve(self) -> Cards:
        return legal_cards(self.hand, self.trick, self.trumps)

    def _duty(self) -> Reason:
        """The rule that governs this turn."""
        trumps = self.trumps
        if not self.trick:
            forced = (
                self.rules.first_lead == "trump" and len(self.hand) >= self.rules.spec.hand_size
            )
            return Reason("duty-lead", trump_first=forced and bool(trumps.among(self.hand)))
        lead = self.trick[0]
        led = trumps.suit_of(lead)
        if not any(trumps.suit_of(card) is led for card in self.hand):
            return Reason("duty-void", led=led, lead=lead)
        if lead in trumps:
            return Reason("duty-trump", lead=lead)
        return Reason("duty-follow", led=led, follow=self.rules.follow)

    def _notes(self) -> Iterator[Reason]:
        five = self.trumps.other_five
        if self.trick and five in self.trumps and five in (*self.hand, self.trick[0]):
            yield Reason("off-five-counts", five=five, trump=self.trump)
        if extra := to_bury(self.hand, self.trumps):
            yield Reason("duty-stack", held=len(self.hand), bury=extra)

    def explain(self) -> Reasons:
        legal = self.solve()
        allowed = Reason("may-play", cards=Either(legal), any=len(legal) == len(self.hand) > 1)
        return (*self._notes(), self._duty(), allowed)

    def caveats(self) -> Reasons:
        return oversized_caveats(self.hand, self.trumps)

    def hint(self) -> Reason:
        if not self.trick:
            return self._duty()
        return Reason("hint-legal-cards", lead=self.trick[0], off_five=self.rules.spec.off_five)

    def read_try(self, raw: Any) -> Card | Cards:
        return read_cards(raw) if self.form == "all" else read_card(raw)

    def fault(self, answer: Card | Cards) -> Reason | None:
        for card in (answer,) if isinstance(answer, Card) else answer:
            if fault := card_fault(self.hand, self.trick, card, self.trumps):
                return fault
        if isinstance(answer, Card) or not (missed := without(self.solve(), answer)):
            return None
        if all(map(self.trumps.is_off_five, missed)):
            return Reason("off-five-missed", five=missed[0], trump=self.trump)
        return Reason("legal-card-missed", cards=missed, why=self._duty())

    def scene(self) -> Scene:
        every = self.form == "all"
        return Scene(
            Reason("ask-legal-cards", form=self.form, stack=to_bury(self.hand, self.trumps) > 0),
            (self.hand_row(self.hand, "many" if every else "one"),),
            trick_seats(self.trick),
            self.trump,
            choices=(THESE,) if every else (),
            answer_by="choice" if every else "card",
        )

    def read_taps(self, taps: Taps) -> Card | Cards:
        return taps.cards if self.form == "all" else taps.cards[0]

    def right_taps(self) -> Taps:
        return Taps(self.solve(), THESE.id) if self.form == "all" else Taps(self.solve()[:1])

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        trick = Slot("trick", "cards", "trick", most=3)
        return TRUMP_SLOT, trick, Slot("hand", "cards", "hand", most=MOST_TRUMPS)

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.PLAY):
            if len(view.hand) > 2 and view.trick_cards:
                position = {"trump": view.trump, "hand": view.hand, "trick": view.trick_cards}
                one = cls.read(position, rules)
                # With most cards legal, any tap would do; so ask for them all.
                few = 2 * len(one.solve()) < len(view.hand) and rng.random() < 0.7
                yield one if few else cls.read(position | {"form": "all"}, rules)

    def _off_five_matters(self) -> bool:
        five = self.trumps.other_five
        if five not in self.trumps or not self.trick:
            return False
        lead = self.trick[0]
        return lead == five or (five in self.hand and lead.suit in (five.suit, self.trump))

    def points(self) -> set[str]:
        if self._off_five_matters():
            return {"off-five"}
        if not self.trick or len(self.solve()) == len(self.hand):
            return set()
        if self.trick[0] in self.trumps:
            return {"trump-lead"}
        return {"following"} if self.trumps.among(self.hand) else set()
