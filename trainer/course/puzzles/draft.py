"""A position while it is being edited, when it may well be impossible."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random
from typing import Any, TypeVar

from trainer.core.cards import PACK, Cards, without, written
from trainer.core.fields import number_items, read_cards
from trainer.core.game import AnyQuestion, Game
from trainer.core.question import Slot
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.course.puzzles.puzzle import Puzzle
from trainer.course.selection.generate import SLOW_PATIENCE, deal_by_deal, positions_of_a_deal

T = TypeVar("T")
_CARD_KINDS = ("card", "cards")
_MOST_DEALS = 50  # searched for an instructive example, before any position will do


def example(game: Game, kind: type[AnyQuestion], rules: Rules) -> Puzzle:
    """A position to start editing from."""
    theme, found = kind.themes[0].id, None
    if not kind.slow and kind.themes[0].when(rules):
        tries = islice(deal_by_deal(game, theme, rules, Random(f"0 {theme}"), set()), _MOST_DEALS)
        found = next(filter(None, tries), None)
    rng, edited = Random(0), {slot.field for slot in kind.slots(rules)}
    deals = (positions_of_a_deal(kind, rng, rules, theme) for _ in range(SLOW_PATIENCE))
    if (found := found or next(chain.from_iterable(deals), None)) is None:
        return Puzzle(game, kind, {})
    # A field that cannot be edited would stay behind and contradict the rest.
    return Puzzle(game, kind, {k: v for k, v in found.position().items() if k in edited})


@dataclass(frozen=True)
class Draft:
    puzzle: Puzzle
    slots: tuple[Slot, ...]

    def value(self, slot: Slot, read: Callable[[Any], T], otherwise: T) -> T:
        """What a slot holds; `otherwise` if that is unreadable, which the answer will say."""
        with suppress(BadInput, IndexError):
            raw = self.puzzle.position.get(slot.field)
            return read(raw if slot.index is None else self._items(slot)[slot.index])
        return otherwise

    def cards(self, slot: Slot) -> Cards:
        if slot.kind == "rest":
            return without(PACK, self.used)
        return self.value(slot, read_cards, ()) if slot.kind in _CARD_KINDS else ()

    @property
    def used(self) -> Cards:
        return tuple(c for slot in self.slots if slot.kind != "rest" for c in self.cards(slot))

    def with_value(self, slot: Slot, value: Any) -> "Draft":
        if slot.index is not None:
            size = 1 + max(other.index or 0 for other in self.slots if other.field == slot.field)
            items = (self._items(slot) + [0 if slot.kind == "number" else ""] * size)[:size]
            value = [value if place == slot.index else item for place, item in enumerate(items)]
        position = {**self.puzzle.position, slot.field: value}
        return Draft(replace(self.puzzle, position=position, tried=()), self.slots)

    def with_cards(self, slot: Slot, cards: Cards) -> "Draft":
        """A card that lay in another slot moves here. Raises BadInput if there is no room."""
        most = 1 if slot.kind == "card" else slot.most
        if len(cards) > most:
            raise BadInput(Reason("ask-slot-full", most=most))
        draft = self.with_value(slot, written(cards))
        for other in self.slots:
            if other != slot and other.kind in _CARD_KINDS and set(cards) & set(self.cards(other)):
                draft = draft.with_value(other, written(without(self.cards(other), cards)))
        for rest in (other for other in self.slots if other.kind == "rest"):
            draft = draft.with_value(rest, written(draft.cards(rest)))
        return draft

    def _items(self, slot: Slot) -> list[Any]:
        raw = self.puzzle.position.get(slot.field)
        with suppress(BadInput):
            return (
                list(raw) if isinstance(raw, list) else number_items(raw) * (slot.kind == "number")
            )
        return []
