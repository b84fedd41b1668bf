"""Lets phones in and shuts them out, and shows them the way."""

from functools import partial

from trainer.app import ui
from trainer.app.runtime.host import LOOK_EVERY
from trainer.app.runtime.visit import Visit
from trainer.app.ui.invitation import public_address, qr_code
from trainer.core.reason import Either


def phones_panel(visit: Visit) -> ui.Node:
    say, lan = visit.say, visit.site.lan
    if lan.can_switch:
        turn = visit.on(f"phones {not lan.is_open}", partial(lan.turn, not lan.is_open))
        switch = ui.switch(say("host-let-in"), turn, lan.is_open)
        about = say("host-phones-in" if lan.is_open else "host-phones-out")
    else:
        switch, about = None, say("host-phones-fixed")
    return ui.panel(
        ui.heading(say("host-phones"), 2),
        switch,
        _way_in(visit) if lan.is_open or not lan.can_switch else None,
        ui.paragraph(about, cls="soft"),
        ui.every(LOOK_EVERY, visit.on("look-again", lambda: None)),
        key="phones",
    )


def _way_in(visit: Visit) -> ui.Node:
    say = visit.say
    address, *others = visit.site.lan.addresses() or [public_address(visit) or ""]
    if not address:
        return ui.notice(say("host-no-network"), "bad")
    words = ui.stack(
        ui.paragraph(say("host-scan")),
        ui.el("p", address, dir="ltr", cls="join-address"),
        cls="tight",
    )
    elsewhere = Either(tuple(map(say.left_to_right, others)))
    return ui.stack(
        ui.el("div", words, qr_code(address, say("host-qr")), cls="how-to-join"),
        ui.paragraph(say("serve-lan-others", addresses=elsewhere), cls="soft") if others else None,
    )
