"""The two links to a table: one to play, and one for a shared screen."""

from functools import partial

from trainer.app import ui
from trainer.app.pages.table.own_place import Place
from trainer.app.runtime.visit import Visit
from trainer.app.ui.invitation import out_of_reach, public_address, qr_code
from trainer.tables import changes


def invitation(place: Place) -> ui.Node:
    visit, say, table = place.visit, place.visit.say, place.table
    if table.locked:
        return ui.paragraph(say("table-locked"))
    address = public_address(visit)
    link = f"{address or ''}/table?code={table.code}"
    words = ui.stack(
        ui.heading(say("table-invite"), 2),
        ui.paragraph(say("table-code"), cls="soft"),
        ui.el("p", table.code, dir="ltr", cls="join-code"),
        ui.row(_copy(visit, link)),
        cls="tight",
    )
    picture = qr_code(link, say("table-qr")) if address else out_of_reach(visit)
    typed = address and ui.el("p", f"{address}/table", dir="ltr", cls="join-address")
    return ui.el("div", words, picture, typed, cls="how-to-join")


def screen_link(place: Place) -> ui.Node:
    visit, say, key = place.visit, place.visit.say, place.table.screen_key
    toggle = place.as_host(f"screen {not key}", partial(changes.share_screen, shared=not key))
    links = None
    if key:
        address, path = public_address(visit), f"/table?game={place.table.game.id}&screen={key}"
        links = ui.row(
            ui.link(say("table-screen-open"), path, "plain", target="_blank"),
            _copy(visit, f"{address or ''}{path}", "table-screen-copy"),
            address and qr_code(f"{address}{path}", say("table-screen-qr")),
        )
    return ui.stack(
        ui.switch(say("table-screen"), toggle, bool(key)),
        ui.paragraph(say("table-screen-about"), cls="soft"),
        links,
        cls="tight",
    )


def _copy(visit: Visit, link: str, label: str = "app-share") -> ui.Node:
    return ui.el("button", visit.say(label), cls="button plain", type="button", copy=link)
