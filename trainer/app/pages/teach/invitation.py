"""Tells a room how to join: the address, the code and a QR code."""

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui import invitation
from trainer.app.ui.invitation import out_of_reach, public_address
from trainer.classroom.records import Classroom


def how_to_join(visit: Visit, classroom: Classroom) -> ui.Node:
    say, address = visit.say, public_address(visit)
    words = ui.stack(
        address and ui.paragraph(say("teach-join-open")),
        address and ui.el("p", f"{address}/class", dir="ltr", cls="join-address"),
        ui.paragraph(say("teach-join-code")),
        ui.el("p", classroom.code, dir="ltr", cls="join-code"),
        cls="tight",
    )
    picture = qr_code(visit, classroom) or out_of_reach(visit)
    return ui.el("div", words, picture, cls="how-to-join")


def corner(visit: Visit, classroom: Classroom) -> ui.Node:
    """For those who come late."""
    address = public_address(visit)
    words = ui.el(
        "div",
        address and ui.el("p", f"{address}/class", dir="ltr"),
        ui.el("p", classroom.code, dir="ltr", cls="join-code"),
    )
    return ui.row(qr_code(visit, classroom), words, cls="corner")


def qr_code(visit: Visit, classroom: Classroom) -> ui.Node:
    if (address := public_address(visit)) is None:
        return None
    return invitation.qr_code(f"{address}/class?code={classroom.code}", visit.say("teach-qr"))
