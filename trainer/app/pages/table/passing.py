"""One device that several players pass around: the way in, the cover, and who is at it."""

from collections.abc import Iterable
from typing import Any

from trainer.accounts.device import Device
from trainer.accounts.names import LONGEST_NAME
from trainer.app import ui
from trainer.app.pages.table.own_place import Place
from trainer.app.runtime.visit import Visit
from trainer.tables import one_device
from trainer.tables.names import isolated
from trainer.tables.service import Tables

_NAMES = "device-names"  # the id of the list that the fields suggest from


def opening_form(visit: Visit, tables: Tables) -> ui.Node:
    say, game, rules = visit.say, visit.game, visit.rules
    seats, sides = game.play.seats_and_sides(rules)

    def open_table(value: Any) -> None:
        names = [ui.typed(value, f"name{seat}") for seat in range(seats)]
        table = one_device.open_table(tables, visit.me, names, game, rules)
        visit.go(visit.link("table", code=table.code), replace=True)

    fields = [
        _name_field(say("device-your-name"), "name0", visit.me.name),
        *(_name_field(say("pad-player", number=n + 1), f"name{n}") for n in range(1, seats)),
    ]
    return ui.stack(
        ui.paragraph(say("device-open-about", teams=seats > sides, bots=seats > 2), cls="soft"),
        ui.form(
            visit.on_value("open on device", open_table),
            say("table-open"),
            ui.el("div", *fields, cls="pad-names"),
            _suggestions(visit),
        ),
    )


def adding_form(place: Place) -> ui.Node:
    visit, table = place.visit, place.table
    if table.round:
        return None

    def add(value: Any) -> None:
        one_device.add_player(place.tables, visit.me, table.id, ui.typed(value, "name"))

    form = ui.form(
        visit.on_value(f"add player {table.code} {len(place.here)}", add),
        visit.say("progress-add"),
        _name_field(visit.say("device-their-name"), "name", required=True),
        _suggestions(visit, (player.id for player in place.here)),
        look="plain",
    )
    about = ui.paragraph(visit.say("device-add-about"), cls="soft")
    return ui.folded(visit.say("device-add"), about, form, key=f"add {len(place.here)}")


def _name_field(label: str, name: str, value: str = "", **attributes: Any) -> ui.Node:
    return ui.field(label, name, value, maxlength=LONGEST_NAME, list=_NAMES, **attributes)


def _suggestions(visit: Visit, taken: Iterable[str] = ()) -> ui.Node:
    seated = set(taken)
    known = (one for one in Device(visit.me).learners() if one.name and one.id not in seated)
    return ui.el("datalist", *(ui.el("option", value=one.name) for one in known), id=_NAMES)


def show_button(place: Place) -> ui.Node:
    if not (place.is_covered and place.due):
        return None
    action = place.visit.on(f"hold {place.due.key} {place.table.step}", place.hold)
    label = place.visit.say("device-show", name=isolated(place.due.nickname))
    # It takes no focus, or the Enter that made the last move would press it.
    return ui.button(label, action, "primary", key="hold")


def hide_button(place: Place) -> ui.Node:
    deal = place.table.deal
    if not place.is_passed or (deal and deal.face_up):
        return None
    action = place.visit.on(f"cover {place.table.code}", place.cover)
    return ui.button(place.visit.say("device-hide"), action, "quiet", key="cover", id="cover")
