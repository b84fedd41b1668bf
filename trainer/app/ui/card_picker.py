"""Fills places on the felt with cards, which are tapped from a deck or typed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.core.cards import ACE, PACK, Card, Cards, without, written
from trainer.core.fields import read_card, read_cards

_MANY = 9  # more cards than this are drawn small


@dataclass(frozen=True)
class CardPlace:
    name: str  # starts the names of its actions
    cards: Cards
    most: int
    save: Callable[[Cards], object]  # raises Refusal if there is no room
    swaps: bool = False  # whether a new card replaces the one that is there


@dataclass
class _Open:
    """The place whose deck is open, and where a card was taken out of it."""

    name: str | None = None
    gap: int | None = None


class CardPicker:
    def __init__(self, visit: Visit, key: str) -> None:
        self._visit, self._say = visit, visit.say
        self._open = visit.remember(f"editing {key}", _Open)

    def draw(self, place: CardPlace, title: ui.Node, used: Cards, lit: Cards = ()) -> list[ui.Node]:
        name, is_open = place.name, self._open.name == place.name

        def toggle() -> None:
            self._open.name, self._open.gap = None if is_open else name, None

        change = ui.button(
            self._say("ask-close-pack" if is_open else "ask-open-pack"),
            self._visit.on(f"{name} {is_open}", toggle),
            aria_expanded=str(is_open).lower(),
        )
        take_out = self._visit.on_value(f"{name} card", lambda v: self._tap(place, read_card(v)))
        small = len(place.cards) > _MANY
        held = picture(place.cards, small=small, lit=lit, action=None if small else take_out)
        return [
            ui.row(title, change, cls="slot-head"),
            held if place.cards else None,
            self._pack(place, used) if is_open else None,
        ]

    def _tap(self, place: CardPlace, card: Card) -> None:
        cards = place.cards
        gap = self._open.gap if self._open.name == place.name else None
        if card in cards:
            place.save(without(cards, [card]))
            self._open.name, self._open.gap = place.name, cards.index(card)
            return
        # A card goes where the last one was taken out, since the order of a trick matters.
        at = len(cards) if gap is None else gap
        new = (card,) if place.swaps else (*cards[:at], card, *cards[at:])
        place.save(new)
        self._open.gap = None
        if len(new) == place.most:
            self._open.name = None

    def _pack(self, place: CardPlace, used: Cards) -> ui.Node:
        name, cards, on = place.name, place.cards, self._visit.on

        def key(card: Card) -> ui.Node:
            action = on(f"{name} {card}", partial(self._tap, place, card))
            cls, pressed = ui.classes(used=card in used), str(card in cards).lower()
            return ui.el(
                "button", card.symbol, cls=cls, type="button", click=action, aria_pressed=pressed
            )

        def replace_all(text: str) -> None:
            place.save(read_cards(text))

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
