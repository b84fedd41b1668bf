"""Sets up a deal for a set. The address holds it until it is saved, so a reload loses nothing."""

import base64
import json
from dataclasses import replace
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.edit_puzzle import LONGEST
from trainer.app.pages.teach.set_contents import Contents
from trainer.app.pages.teach.widgets import choice, titled
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_picker import CardPicker, CardPlace
from trainer.app.ui.card_table import picture
from trainer.app.ui.own_rules import own_rules_tag
from trainer.core.advice import Level
from trainer.core.cards import Cards, put, without
from trainer.core.fields import read_number
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.rules import Rules
from trainer.course.puzzles.links import LONGEST_LINK
from trainer.matches.arranged import ArrangedDeal, Layout, as_dealt, layout_of, new_shuffle


def deal_page(context: TeachContext) -> ui.Node:
    visit, say, contents = context.visit, context.visit.say, context.chosen_set()
    wanted = visit.query.get("item")
    old = next((item.deal for item in contents.deals if item.key == wanted), None)
    if wanted and old is None:
        raise Refusal(Reason("teach-no-deal"))
    deal = _from_link(visit.query["d"]) if "d" in visit.query else old or ArrangedDeal(visit.game)
    if deal.game is not visit.game:
        visit.go(visit.here(game=deal.game.id, rules=None, by=None), replace=True)
        return None
    rules = deal.rules or context.rules(deal.game)
    editor = _Editor(visit, _fitted(deal, rules), rules)
    visit.amend(d=_to_link(editor.deal))
    return ui.stack(
        titled(visit, say("teach-add-deal"), context.link("set", set=contents.id)),
        ui.paragraph(say("teach-deal-about"), cls="soft"),
        own_rules_tag(visit, deal.rules),
        ui.notice(say("teach-deal-fitted")) if old and not old.start_if_valid(rules) else None,
        ui.el(
            "div",
            ui.el("div", editor.cards()),
            ui.stack(*editor.settings(), _form(context, contents, editor.deal, old)),
            cls="teach-columns",
        ),
    )


def _form(
    context: TeachContext, contents: Contents, deal: ArrangedDeal, old: ArrangedDeal | None
) -> ui.Node:
    visit, say = context.visit, context.visit.say

    def worded(words: dict[str, str]) -> ArrangedDeal:
        cut = {name: text[: LONGEST[name]] for name, text in words.items()}
        return ArrangedDeal.read(deal.written() | cut)

    def save(value: Any) -> None:
        new = worded({name: ui.typed(value, name) for name in LONGEST})
        deals = [new if item.deal == old else item.deal for item in contents.deals]
        context.change_deals(contents, deals if old else [*deals, new])
        visit.go(context.link("set", set=contents.id), replace=True)

    def field(label: str, name: str, tag: str) -> ui.Node:
        def keep(value: Any) -> None:
            visit.go(visit.here(d=_to_link(worded({name: ui.typed(value)}))), replace=True)

        given = {"maxlength": LONGEST[name], "change": visit.on_value(name, keep)}
        return ui.field(say(label), name, getattr(deal, name), tag, **given)

    anew = old and contents.assigned and context.as_stored_deal(deal).key != old.key
    return ui.form(
        visit.on_value(f"save deal {contents.id}", save),
        say("teach-save" if old else "teach-add-to-set"),
        field("teach-puzzle-title", "title", "input"),
        field("teach-note", "note", "textarea"),
        ui.notice(say("teach-deal-anew")) if anew else None,
    )


class _Editor:
    """Refuses each change that could not be dealt, so the deal on show is always a possible one."""

    def __init__(self, visit: Visit, deal: ArrangedDeal, rules: Rules) -> None:
        self._visit, self._say, self._rules, self.deal = visit, visit.say, rules, deal
        self._start = deal.start(rules)
        self._layout = layout_of(deal.game, rules, self._start.dealer)
        self._given = _given(deal, self._layout)

    def _change(self, **changes: Any) -> None:
        deal = ArrangedDeal.read(replace(self.deal, **changes).written())
        deal.start(self._rules)
        self._visit.go(self._visit.here(d=_to_link(deal)), replace=True)

    def _place(self, at: int, cards: Cards) -> None:
        """A card that lay elsewhere moves here."""
        *hands, table = put(tuple(without(other, cards) for other in self._given), at, cards)
        self._change(hands=tuple(hands), table=table)

    def cards(self) -> ui.Node:
        say, layout, picker = self._say, self._layout, CardPicker(self._visit, "deal")
        names = [*seat_names(self._visit, layout), say("slot-table")]
        dealt, used = as_dealt(self.deal.game, self._start), sum(self._given, ())

        def slot(at: int, most: int) -> ui.Node:
            place = CardPlace(f"place {at}", self._given[at], most, partial(self._place, at))
            title = ui.el("span", names[at], cls="felt-label")
            rest = by_suit(without(dealt[at], place.cards))
            return ui.el(
                "div",
                *picker.draw(place, title, used),
                ui.row(say("teach-deal-rest"), picture(rest, small=True), cls="at-random")
                if rest
                else None,
                cls="slot cards-slot",
                role="group",
                aria_label=names[at],
                key=place.name,
            )

        sizes = map(len, (*layout.hands, layout.table))
        slots = (slot(at, most) for at, most in enumerate(sizes) if most)
        return ui.el("div", *slots, cls="felt editor", tabindex="-1")

    def settings(self) -> list[ui.Node]:
        visit, say, start = self._visit, self._say, self._start
        seats = dict(enumerate(seat_names(visit, self._layout)))
        levels = {level: say("play-level-is", value=level.value) for level in Level}
        shuffle = visit.on("shuffle", lambda: self._change(shuffle=new_shuffle()))
        return [
            ui.row(ui.button(say("teach-deal-shuffle"), shuffle)),
            choice(visit, "teach-deal-dealer", seats, start.dealer, self._deal_by),
            choice(visit, "teach-bots", levels, self.deal.bots, lambda n: self._change(bots=n)),
            ui.stack(
                ui.heading(say("teach-deal-score"), 2),
                ui.row(*map(self._score, range(self._layout.sides)), cls="deal-score"),
                cls="tight",
            ),
        ]

    def _deal_by(self, seat: int) -> None:
        self._change(dealer=None if seat == len(self._layout.hands) - 1 else seat)

    def _score(self, side: int) -> ui.Node:
        score, layout = self._start.score, self._layout

        def change(value: Any) -> None:
            self._change(score=put(score, side, read_number(ui.typed(value) or 0)))

        label = seat_names(self._visit, layout)[side]
        if layout.sides < len(layout.hands):
            label = self._say("teach-deal-team", ours=side == 0)
        action = self._visit.on_value(f"score {side}", change)
        return ui.number_field(label, action, score[side], action)


def seat_names(visit: Visit, layout: Layout) -> list[str]:
    """By where they sit, as seen from the learner's."""
    return [visit.say("teach-deal-learner"), *map(visit.say.fact, layout.names[1:])]


def by_suit(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: ("SHCD".index(card.suit), -card.rank)))


def _given(deal: ArrangedDeal, layout: Layout) -> tuple[Cards, ...]:
    """Each hand, and then the table."""
    seats = len(layout.hands)
    return (*(*deal.hands, *[()] * seats)[:seats], deal.table)


def _fitted(deal: ArrangedDeal, rules: Rules) -> ArrangedDeal:
    """As much of a deal as can be dealt, after a change of rules."""
    if deal.start_if_valid(rules):
        return deal
    fitted = replace(deal, hands=(), table=(), dealer=None, score=())
    layout = layout_of(deal.game, rules, fitted.dealer_under(rules))
    places = zip(_given(deal, layout), (*layout.hands, layout.table), strict=True)
    *hands, table = (cards[: len(room)] for cards, room in places)
    parts: dict[str, Any] = {"hands": tuple(hands), "table": table}
    parts |= {"dealer": deal.dealer, "score": deal.score}
    for name, value in parts.items():
        if (fuller := replace(fitted, **{name: value})).start_if_valid(rules):
            fitted = fuller
    return fitted


def _to_link(deal: ArrangedDeal) -> str:
    text = json.dumps(deal.written(), separators=(",", ":"), ensure_ascii=False)
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def _from_link(text: str) -> ArrangedDeal:
    try:
        written = json.loads(base64.urlsafe_b64decode(text[:LONGEST_LINK] + "==="))
    except (ValueError, RecursionError):
        raise BadInput(Reason("link-damaged")) from None
    return ArrangedDeal.read(written)
