"""Asks for a line of the family's own: whose bonus or penalty it is, how much, and what for."""

from functools import partial
from typing import Any

from trainer.accounts.names import read_name
from trainer.app import ui
from trainer.app.pages.scorepad.place import LinePlace
from trainer.core.fields import read_number
from trainer.core.reason import BadInput, Reason
from trainer.scorepad.models import LONGEST_NOTE, MOST_POINTS, OwnLine, PadLine

_NEW = "new"


def own_line_button(place: LinePlace) -> ui.Node:
    action = place.pad.visit.on(f"own line {place.key}", partial(place.show, own=_NEW))
    return ui.button(place.pad.say("pad-own"), action, "quiet")


def is_own_line(place: LinePlace) -> bool:
    if place.old:
        return place.old.own is not None
    return "own" in place.pad.visit.query and place.pad.is_as_linked


def own_line_editor(place: LinePlace) -> ui.Node:
    visit, say, old = place.pad.visit, place.pad.say, place.old and place.old.own
    kinds = {
        f"{'bonus' if bonus else 'penalty'}-{side}": (bonus, side)
        for bonus in (True, False)
        for side in range(len(place.pad.sides))
    }
    labels = {
        name: say("pad-own-for", bonus=bonus, side=place.pad.sides[side])
        for name, (bonus, side) in kinds.items()
    }
    if (chosen := visit.query.get("own", "")) in kinds:
        question, body = labels[chosen], _form(place, *kinds[chosen])
        back = visit.on(f"back {place.key} {chosen}", partial(place.show, own=_NEW))
    else:
        keys = (
            ui.button(
                labels[name],
                visit.on(f"{name} {place.key}", partial(place.show, own=name)),
                aria_current="true" if old and (old.points > 0, old.side) == kind else None,
            )
            for name, kind in kinds.items()
        )
        question, body = say("pad-own-whose"), ui.el("div", *keys, cls="pad-keys")
        back = visit.on(f"back {place.key}", place.leave)
    return ui.panel(
        ui.heading(place.heading(question), 2, focus=f"{place.key} {chosen}"),
        body,
        ui.row(ui.button(say("learn-back"), back, "quiet")),
        cls="tight pad-entry",
        key="entry",
    )


def _form(place: LinePlace, bonus: bool, side: int) -> ui.Node:
    visit, say, old = place.pad.visit, place.pad.say, place.old and place.old.own

    def add(value: Any) -> None:
        points, note = read_number(ui.typed(value, "points")), ui.typed(value, "note").strip()
        # A penalty may well be typed with its minus, but a bonus with one has two readings.
        if not 0 < (points if bonus else abs(points)) <= MOST_POINTS:
            raise BadInput(Reason("pad-own-range", most=MOST_POINTS))
        own = OwnLine(
            side=side,
            points=points if bonus else -abs(points),
            note=note and read_name(note, LONGEST_NOTE),
        )
        place.put(PadLine(dealer=place.dealer, answers={}, own=own))

    points, note = (str(abs(old.points)), old.note) if old else ("", "")
    return ui.form(
        visit.on_value(f"own points {place.key} {bonus} {side}", add),
        say("teach-save"),
        ui.field(
            say("pad-own-points"), "points", points, inputmode="numeric", maxlength=6, required=True
        ),
        ui.field(say("pad-own-note"), "note", note, maxlength=LONGEST_NOTE),
    )
