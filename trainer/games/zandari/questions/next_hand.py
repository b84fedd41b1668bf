"""All hands are empty. What happens now: more cards, or the leftovers?"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton
from trainer.core.cards import JACK
from trainer.core.fields import CardsField, NumberField, one_of, read_word
from trainer.core.question import Theme
from trainer.core.reason import BadInput, Either, Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.zandari.questions import simulate
from trainer.games.zandari.questions.layout import TABLE, PlayersField, check_table
from trainer.games.zandari.rules.deal import HAND_SIZE, hand_size
from trainer.games.zandari.rules.options import ZandariRules

_AFTER_CUT = 48
_DEALING = ("four-each", "two-each", "new-table")
_ENDING = ("us", "them", "nobody")
_RULES = ("table-stays", "four-more-each", "last-two-each", "leftovers-to-last-capture")
Side = Annotated[str, one_of("us", "them")]


class NextHand(ByButton[str]):
    ask: ClassVar[str] = "next-hand"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("next-hand", 32, "deal", _RULES, minor=True),)

    rules: ZandariRules
    table: CardsField
    stock: NumberField = 0
    players: PlayersField = None
    last_capture: Side = "us"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_table(self.table)
        ZandariRules.read({"players": self._players})
        sizes = (*range(_AFTER_CUT - HAND_SIZE * self._players, 0, -HAND_SIZE * self._players), 0)
        if self.stock not in sizes:
            raise BadInput(Reason("bad-stock", players=self._players, known=Either(sizes)), "stock")
        if not self.table:
            raise BadInput(Reason("no-cards"), "table")
        return self

    @property
    def _players(self) -> int:
        return self.rules.players if self.players is None else self.players

    def _named(self, side: str) -> str:
        """Of three who play alone, `them` is the one on our left."""
        return {"us": "you", "them": "left"}.get(side, side) if self._players == 3 else side

    def solve(self) -> str:
        if not self.stock:
            return self.last_capture
        return "four-each" if hand_size(self.stock, self._players) == HAND_SIZE else "two-each"

    def explain(self) -> Reasons:
        if not self.stock:
            jacks = tuple(card for card in self.table if card.rank == JACK)
            side = self._named(self.last_capture)
            return (Reason("leftovers-to-last-capture", side=side, table=self.table, jacks=jacks),)
        rule = "four-more-each" if self.solve() == "four-each" else "last-two-each"
        dealt = Reason(rule, stock=self.stock, players=self._players)
        return dealt, Reason("table-stays", table=self.table)

    def _decided_by(self, option: str, answer: str | None) -> bool:
        # Four each and the leftovers are the same at every table, whatever the stock's size.
        return self.solve() == "two-each" and super()._decided_by(option, answer)

    def hint(self) -> Reason:
        return Reason("hint-next-hand" if self.stock else "hint-leftovers")

    def read_try(self, raw: Any) -> str:
        return read_word(raw, _DEALING + _ENDING)

    def fault(self, answer: str) -> Reason | None:
        if answer == self.solve():
            return None
        return self.explain()[-1 if answer == "new-table" else 0]

    def options(self) -> tuple[str, ...]:
        return _DEALING if self.stock else _ENDING

    def label(self, option: str) -> Reason:
        return Reason("choice-next-hand", what=self._named(option))

    def scene(self) -> Scene:
        facts = (
            Reason("fact-stock", count=self.stock),
            Reason("fact-players", players=self._players),
        )
        prompt = (
            Reason("ask-next-hand")
            if self.stock
            else Reason("ask-leftovers", side=self._named(self.last_capture))
        )
        rows = (Row(TABLE, self.table),)
        return Scene(prompt, rows, facts=facts if self.stock else facts[:1], choices=self.choices())

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        deals = list(simulate.positions(rng, rules))
        for before, deal in pairwise(deals):
            table = deal.table or deal.leftovers
            if sum(map(len, before.hands)) == 1 and table:
                side = "them" if deal.last_capture else "us"
                yield cls(rules=rules, table=table, stock=len(before.stock), last_capture=side)

    def points(self) -> set[str]:
        return {"next-hand"} if self._players == self.rules.players else set()
