"""If you play your five now, is it sure to come home?"""

from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_count
from trainer.core.cards import Card, Cards, without
from trainer.core.fields import CardsField, read_flag, refuse_repeats
from trainer.core.question import Theme
from trainer.core.reason import BadInput, Either, Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import MOST_TRUMPS, WithTrumps, check_to_play, trick_seats
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import legal_cards, winning_card
from trainer.games.pedro.rules.view import Phase

_RULES = ("five-already-beaten", "five-can-be-caught", "five-safe-with-partner", "five-wins-itself")


class SafeFive(WithTrumps[bool], ByButton[bool]):
    """`gone` holds the trumps of earlier tricks."""

    ask: ClassVar[str] = "safe-five"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("safe-fives", 40, "tactics", _RULES),)

    hand: CardsField
    trick: CardsField
    gone: CardsField = ()

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_to_play(self.hand, self.trick, self.rules)
        check_count(self.gone, "gone", MOST_TRUMPS, may_be_empty=True)
        refuse_repeats(self.hand, self.trick, self.gone)
        if not self.trick or not self._fives:
            raise BadInput(Reason("no-five-to-play"), "hand")
        return self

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

    def read_try(self, raw: Any) -> bool:
        return read_flag(raw)

    def fault(self, answer: bool) -> Reason | None:
        return None if answer == self.solve() else self.explain()[0]

    def options(self) -> tuple[bool, bool]:
        return True, False

    def label(self, option: bool) -> Reason:
        return Reason("choice-five", safe=option)

    def scene(self) -> Scene:
        gone = [Row(Reason("row-trumps-gone"), self.trumps.sorted(self.gone), "pile")]
        rows = (*gone * bool(self.gone), self.hand_row(self.hand))
        prompt = Reason("ask-safe-five", five=self._fives[0])
        return Scene(prompt, rows, trick_seats(self.trick), self.trump, choices=self.choices())

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for view in simulate.views(rng, rules, Phase.PLAY):
            if len(view.trick_cards) > 1 and len(view.tricks) < 3:
                seen = (sum(trick.buried, trick.cards) for trick in view.tricks)
                position = {"trump": view.trump, "hand": view.hand, "trick": view.trick_cards}
                try:
                    yield cls.read(position | {"gone": view.trumps.among(sum(seen, ()))}, rules)
                except BadInput:
                    continue

    def points(self) -> set[str]:
        return {"safe-fives"} if self._ours and len(self._threats) < 4 else set()

    def difficulty(self) -> float:
        return 0.3 + 0.2 * (len(self.trick) < 3 and self._best.rank < 14) + 0.015 * len(self.gone)
