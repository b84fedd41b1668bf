"""Which move leaves nothing for the 10♦, or the 2♣, to take?"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import check_count
from trainer.core.cards import JACK, Cards, among, without
from trainer.core.fields import (
    CardField,
    CardsField,
    read_card,
    read_cards,
    read_mapping,
    refuse_repeats,
)
from trainer.core.question import Question, Theme
from trainer.core.reason import BadInput, Reason, Reasons, Sum
from trainer.core.scene import Choice, Row, Scene, Taps
from trainer.games.zandari.questions import simulate
from trainer.games.zandari.questions.layout import HAND, TABLE, check_table
from trainer.games.zandari.rules.captures import can_take, captures
from trainer.games.zandari.rules.deal import HAND_SIZE, Move, legal_moves, move_fault
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE


class SafeCard(Question[Move]):
    ask: ClassVar[str] = "safe-card"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("leave-no-ten", 40, "tactics", ("leaves-a-ten",)),
        Theme("leave-no-two", 42, "tactics", ("leaves-a-two",)),
    )

    rules: ZandariRules
    table: CardsField
    hand: CardsField
    against: CardField = BIG_ONE

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_table(self.table)
        check_count(self.hand, "hand", HAND_SIZE)
        if self.against not in (BIG_ONE, SMALL_ONE):
            raise BadInput(Reason("against-a-prize", small=SMALL_ONE, big=BIG_ONE), "against")
        refuse_repeats(self.table, self.hand, [self.against])
        if not self._safe():
            raise BadInput(Reason("no-safe-move", prize=self.against), "hand")
        return self

    def _left(self, move: Move) -> Cards:
        return without(self.table, move.takes) if move.takes else (*self.table, move.card)

    def _gift(self, move: Move) -> Cards:
        """The least that the prize card could take after this move."""
        singly = self.rules.model_copy(update={"multiple_captures": False})
        return next(iter(captures(self._left(move), self.against, singly)), ())

    @lru_cache(maxsize=64)  # noqa: B019
    def _safe(self) -> list[Move]:
        safe, gives = [], dict[tuple[int, ...], bool]()
        for move in legal_moves(self.table, self.hand, self.rules):
            ranks = (move.card.rank, *[card.rank for card in move.takes])  # suits do not matter
            if ranks not in gives:
                gives[ranks] = can_take(self._left(move), self.against, self.rules)
            if not gives[ranks]:
                safe.append(move)
        return safe

    def _shown(self) -> Move:
        return min(self._safe(), key=lambda move: move.card.rank == JACK)

    def solve(self) -> list[dict[str, Any]]:
        return [{"card": move.card, "takes": move.takes} for move in self._safe()]

    def explain(self) -> Reasons:
        return self.praise(self._shown())

    def praise(self, answer: Move) -> Reasons:
        return (Reason("safe-move", card=answer.card, takes=answer.takes, prize=self.against),)

    def _decided_by(self, option: str, answer: Move | None) -> bool:
        # The solution shows one safe move, so a rule that only adds others decides nothing.
        return super()._decided_by(option, answer or self._shown())

    def hint(self) -> Reason:
        return Reason("hint-safe-card", prize=self.against, worth=self.against.rank)

    def read_try(self, raw: Any) -> Move:
        if isinstance(raw, str):
            return Move.read(raw)
        move = read_mapping(raw, ("card", "takes"))
        return Move(read_card(move.get("card", "")), read_cards(move.get("takes")))

    def fault(self, answer: Move) -> Reason | None:
        if fault := move_fault(self.table, self.hand, answer, self.rules):
            return fault
        if gift := self._gift(answer):
            rule = "leaves-a-ten" if self.against == BIG_ONE else "leaves-a-two"
            return Reason(rule, card=answer.card, gift=Sum(gift), prize=self.against)
        return None

    def scene(self) -> Scene:
        rows = (Row(TABLE, self.table, tap="many"), Row(HAND, self.hand, "hand", "one"))
        play = Choice("play", Reason("choice-play-move"), needs_cards=True)
        return Scene(Reason("ask-safe-card", prize=self.against), rows, choices=(play,))

    def read_taps(self, taps: Taps) -> Move:
        return Move(among(self.hand, taps.cards)[0], among(self.table, taps.cards))

    def right_taps(self) -> Taps:
        move = self._shown()
        return Taps((move.card, *move.takes), "play")

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        prize = SMALL_ONE if theme == "leave-no-two" else BIG_ONE
        for deal in simulate.positions(rng, rules):
            view = deal.view(deal.turn)
            if len(view.hand) > 2 and prize in view.unseen:
                try:
                    yield cls.read(
                        {"table": view.table, "hand": view.hand, "against": prize}, rules
                    )
                except BadInput:
                    continue

    def _share_safe(self) -> float:
        return len(self._safe()) / len(legal_moves(self.table, self.hand, self.rules))

    def points(self) -> set[str]:
        if self._share_safe() > 0.5 or any(card.rank == JACK for card in self.hand):
            return set()
        return {"leave-no-ten" if self.against == BIG_ONE else "leave-no-two"}

    def thoughts(self) -> int:
        """Each of our cards is tried with each on the table."""
        return len(self.hand) * len(self.table)
