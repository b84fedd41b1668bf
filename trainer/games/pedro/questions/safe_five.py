"""If you play your five now, is it sure to come home?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_count
from trainer.core.cards import Card, Cards, without
from trainer.core.fields import CardsField, one_of, read_card, read_flag, refuse_repeats
from trainer.core.question import Theme
from trainer.core.reason import BadInput, Either, Reason, Reasons
from trainer.core.scene import Row, Scene, Taps
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import MOST_TRUMPS, WithTrumps, check_to_play, trick_seats
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import card_fault, legal_cards, winning_card
from trainer.games.pedro.rules.view import Phase

_RULES = ("five-already-beaten", "five-can-be-caught", "five-safe-with-partner", "five-wins-itself")


class SafeFive(WithTrumps[bool | Card], ByButton[bool | Card]):
    """`gone` holds the trumps of earlier tricks.

    The form `sure` asks yes or no. `play` asks for a card: the five if it is safe, else another.
    """

    ask: ClassVar[str] = "safe-five"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("safe-fives", 40, "tactics", _RULES),)

    hand: CardsField
    trick: CardsField
    gone: CardsField = ()
    form: Annotated[str, one_of("sure", "play")] = "sure"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_to_play(self.hand, self.trick, self.rules)
        check_count(self.gone, "gone", MOST_TRUMPS, may_be_empty=True)
        refuse_repeats(self.hand, self.trick, self.gone)
        if not self.trick or not self._fives:
            raise BadInput(Reason("no-five-to-play"), "hand")
        if self.form == "play" and not self._has_a_choice:
            raise BadInput(Reason("five-needs-choice"), "form")
        return self

    @property
    def _has_a_choice(self) -> bool:
        return len(self._fives) == 1 < len(legal_cards(self.hand, self.trick, self.trumps))

    @property
    def _fives(self) -> Cards:
        legal = legal_cards(self.hand, self.trick, self.trumps)
        return self.trumps.sorted(card for card in self.trumps.among(legal) if card.rank == 5)

    @property
    def _best(self) -> Card:
        return winning_card((*self.trick, self._fives[0]), self.trumps)

    @property
    def _ours(self) -> bool:
        return self._best in (self._fives[0], *self.trick[-2:-1])

    @property
    def _threats(self) -> Cards:
        """The trumps that a player after us might still beat the trick with."""
        trumps = self.trumps.all()
        higher = trumps[: trumps.index(self._best)] if len(self.trick) < 3 else ()
        return without(higher, self.hand + self.gone)

    def solve(self) -> bool:
        return self._ours and not self._threats

    def explain(self) -> Reasons:
        five, best, last = self._fives[0], self._best, len(self.trick) == 3
        if not self._ours:
            return (Reason("five-already-beaten", five=five, best=best, last=last),)
        if self._threats:
            threats = Either(self._threats[-3:])
            return (Reason("five-can-be-caught", five=five, best=best, threats=threats),)
        rule = "five-wins-itself" if best == five else "five-safe-with-partner"
        return (Reason(rule, five=five, best=best, last=last),)

    def hint(self) -> Reason:
        return Reason("hint-safe-five")

    def read_try(self, raw: Any) -> bool | Card:
        return read_card(raw) if self.form == "play" else read_flag(raw)

    def fault(self, answer: bool | Card) -> Reason | None:
        if isinstance(answer, Card):
            if fault := card_fault(self.hand, self.trick, answer, self.trumps):
                return fault
            answer = answer in self._fives
        return None if answer == self.solve() else self.explain()[0]

    def praise(self, answer: bool | Card) -> Reasons:
        if isinstance(answer, Card) and not self.solve():
            return Reason("five-kept-back", card=answer, five=self._fives[0]), *self.explain()
        return self.explain()

    def options(self) -> tuple[bool, bool]:
        return True, False

    def label(self, option: bool | Card) -> Reason:
        return Reason("choice-five", safe=option)

    def scene(self) -> Scene:
        gone = [Row(Reason("row-trumps-gone"), self.trumps.sorted(self.gone), "pile")]
        playing, seats = self.form == "play", trick_seats(self.trick)
        rows = (*gone * bool(self.gone), self.hand_row(self.hand, "one" if playing else "no"))
        if playing:
            prompt = Reason("ask-play-five", five=self._fives[0])
            return Scene(prompt, rows, seats, self.trump, answer_by="card")
        prompt = Reason("ask-safe-five", five=self._fives[0])
        return Scene(prompt, rows, seats, self.trump, choices=self.choices())

    def read_taps(self, taps: Taps) -> bool | Card:
        return taps.cards[0] if self.form == "play" else super().read_taps(taps)

    def right_taps(self) -> Taps:
        if self.form != "play":
            return super().right_taps()
        right = [card for card in self.hand if not self.fault(card)]
        return Taps((min(right, key=lambda card: (self.trumps.points(card), card.rank)),))

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.PLAY):
            if len(view.trick_cards) > 1 and len(view.tricks) < 3:
                seen = (sum(trick.buried, trick.cards) for trick in view.tricks)
                position = {"trump": view.trump, "hand": view.hand, "trick": view.trick_cards}
                try:
                    one = cls.read(position | {"gone": view.trumps.among(sum(seen, ()))}, rules)
                except BadInput:
                    continue
                playing = one._has_a_choice and rng.random() < 0.5
                yield one.model_copy(update={"form": "play"}) if playing else one

    def points(self) -> set[str]:
        telling = len(self._threats) < 4 if self._ours else self.form == "play"
        return {"safe-fives"} if telling else set()
