"""Edits a position on the felt: cards are tapped from a deck or typed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_picker import CardPicker, CardPlace
from trainer.core.cards import Cards, Suit
from trainer.core.fields import read_items, read_number, read_suit
from trainer.core.question import Slot
from trainer.course.puzzles.draft import Draft


class PositionEditor:
    def __init__(self, visit: Visit, draft: Draft, save: Callable[[Draft], None]) -> None:
        self._visit, self._say, self._draft, self._save = visit, visit.say, draft, save
        self._picker = CardPicker(visit, draft.puzzle.kind.__qualname__)

    def draw(self, lit: Cards) -> ui.Node:
        rows = (
            ui.el(
                "div",
                *self._slot(slot, f"slot {place}", lit),
                cls=f"slot {slot.kind}-slot",
                role="group",
                aria_label=self._say(f"slot-{slot.label}"),
                key=f"{slot.field} {slot.index}",
            )
            for place, slot in enumerate(self._draft.slots)
        )
        return ui.el("div", *rows, cls="felt editor", tabindex="-1")

    def _slot(self, slot: Slot, name: str, lit: Cards) -> list[ui.Node]:
        label = self._say(f"slot-{slot.label}")
        title = ui.el("span", label, cls="felt-label")
        if slot.kind == "rest":
            return [title, self._say("ask-card-count", count=len(self._draft.cards(slot)))]
        if slot.kind in ("card", "cards"):
            return self._cards(slot, name, title, lit)
        if slot.kind == "number":
            change = self._visit.on_value(name, lambda v: self._set(slot, read_number(ui.typed(v))))
            return [ui.number_field(label, name, self._draft.value(slot, read_number, 0), change)]
        if slot.kind == "choices":
            return [title, *self._sequence(slot, name)]
        return [title, ui.chips(label, self._options(slot, name))]

    def _set(self, slot: Slot, value: Any) -> None:
        self._save(self._draft.with_value(slot, value))

    def _told(self, value: int | str) -> str:
        message = f"value-{value}"
        return (
            self._say(message)
            if self._say.has(message)
            else self._say.left_to_right(self._say.fact(value))
        )

    def _options(self, slot: Slot, name: str) -> list[tuple[ui.Node, str, bool]]:
        def option(label: ui.Node, value: int | str, chosen: bool) -> tuple[ui.Node, str, bool]:
            return label, self._visit.on(f"{name} {value}", partial(self._set, slot, value)), chosen

        if slot.kind == "suit":
            trump = self._draft.value(slot, read_suit, None)
            named = (
                (suit, ui.widget("suit", suit=suit.value, name=self._say.fact(suit)))
                for suit in Suit
            )
            return [option(label, suit.value, suit is trump) for suit, label in named]
        now = self._draft.value(slot, str, "")
        return [option(self._told(value), value, str(value) == now) for value in slot.values]

    def _sequence(self, slot: Slot, name: str) -> list[ui.Node]:
        """Calls in the order made: each can be taken back, and another added."""
        made = self._draft.value(slot, read_items, list[Any]())[: slot.most]
        calls = [next((v for v in slot.values if str(v) == str(item)), "?") for item in made]
        undo = [
            ui.el(
                "button",
                self._told(call),
                ui.icon("wrong"),
                cls="chip made",
                type="button",
                aria_label=self._say("ask-remove", what=self._told(call)),
                click=self._visit.on(
                    f"{name} drop {n}", partial(self._set, slot, calls[:n] + calls[n + 1 :])
                ),
            )
            for n, call in enumerate(calls)
        ]
        adding = [
            ui.el(
                "button",
                self._told(value),
                cls="chip",
                type="button",
                data_repeat=True,  # two players may pass in turn
                click=self._visit.on(
                    f"{name} add {value}", partial(self._set, slot, [*calls, value])
                ),
            )
            for value in (slot.values if len(calls) < slot.most else ())
        ]
        more = ui.el("span", self._say("ask-add-next"), cls="felt-label") if adding else None
        none = None if undo else self._say("ask-none-yet")
        return [ui.el("div", *undo, none, cls="chips"), more, ui.el("div", *adding, cls="chips")]

    def _cards(self, slot: Slot, name: str, title: ui.Node, lit: Cards) -> list[ui.Node]:
        place = CardPlace(
            name,
            self._draft.cards(slot),
            1 if slot.kind == "card" else slot.most,
            lambda cards: self._save(self._draft.with_cards(slot, cards)),
            swaps=slot.kind == "card",
        )
        return self._picker.draw(place, title, self._draft.used, lit)
