"""Edits a position on the felt: cards are tapped from a deck or typed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.core.cards import ACE, PACK, Card, Cards, Suit, without, written
from trainer.core.fields import read_card, read_cards, read_items, read_number, read_suit
from trainer.core.question import Slot
from trainer.course.puzzles.draft import Draft

_MANY = 9  # more cards than this are drawn small


@dataclass
class _Open:
    """The slot whose pack is open, and where a card was taken out of it."""

    slot: Slot | None = None
    gap: int | None = None


class PositionEditor:
    def __init__(self, visit: Visit, draft: Draft, save: Callable[[Draft], None]) -> None:
        self._visit, self._say, self._draft, self._save = visit, visit.say, draft, save
        self._open = visit.remember(f"editing {draft.puzzle.kind.__qualname__}", _Open)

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
            number = str(self._draft.value(slot, read_number, 0))
            return [ui.field(label, name, number, type="number", change=change, dir="ltr")]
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
        cards, is_open = self._draft.cards(slot), self._open.slot == slot

        def toggle() -> None:
            self._open.slot, self._open.gap = None if is_open else slot, None

        change = ui.button(
            self._say("ask-close-pack" if is_open else "ask-open-pack"),
            self._visit.on(f"{name} {is_open}", toggle),
            aria_expanded=str(is_open).lower(),
        )
        take_out = self._visit.on_value(f"{name} card", lambda v: self._tap(slot, read_card(v)))
        small = len(cards) > _MANY
        held = picture(cards, small=small, lit=lit, action=None if small else take_out)
        return [
            ui.row(title, change, cls="slot-head"),
            held if cards else None,
            self._pack(slot, name) if is_open else None,
        ]

    def _tap(self, slot: Slot, card: Card) -> None:
        cards = self._draft.cards(slot)
        gap = self._open.gap if self._open.slot == slot else None
        if card in cards:
            self._save(self._draft.with_cards(slot, without(cards, [card])))
            self._open.slot, self._open.gap = slot, cards.index(card)
            return
        # A card goes where the last one was taken out, since the order of a trick matters.
        at = len(cards) if gap is None else gap
        new = (card,) if slot.kind == "card" else (*cards[:at], card, *cards[at:])
        self._save(self._draft.with_cards(slot, new))
        self._open.gap = None
        if slot.kind == "card" or len(new) == slot.most:
            self._open.slot = None

    def _pack(self, slot: Slot, name: str) -> ui.Node:
        cards, used, on = self._draft.cards(slot), self._draft.used, self._visit.on

        def key(card: Card) -> ui.Node:
            action = on(f"{name} {card}", partial(self._tap, slot, card))
            cls, pressed = "used" * (card in used), str(card in cards).lower()
            return ui.el(
                "button", card.symbol, cls=cls, type="button", click=action, aria_pressed=pressed
            )

        def replace_all(text: str) -> None:
            self._save(self._draft.with_cards(slot, read_cards(text)))

        by_rank = sorted(PACK, key=lambda card: card.rank % ACE)
        suits = (
            ui.el("div", *(key(c) for c in by_rank if c.suit == s), cls="pack-suit") for s in "SHCD"
        )
        box = ui.field(
            self._say("ask-type-cards"), "cards", written(cards), dir="ltr", maxlength=300
        )
        typing = self._visit.on_value(f"{name} typed", lambda v: replace_all(ui.typed(v, "cards")))
        clear = ui.button(self._say("ask-clear"), on(f"{name} clear", partial(replace_all, "")))
        form = ui.form(
            typing, self._say("house-set"), box, clear, look="plain", cls="inline", autosave=True
        )
        return ui.el("div", ui.el("div", *suits, dir="ltr"), form, cls="pack", key="pack")
