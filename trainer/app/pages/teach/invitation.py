"""Tells a room how to join: the address, the code and a QR code."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.progress import Classroom

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0", None)


def public_address(visit: Visit) -> str | None:
    """Where other devices reach the app; None if they cannot."""
    try:
        local = urlsplit(visit.tab.origin).hostname in _THIS_MACHINE
    except ValueError:
        local = True
    return visit.site.lan_address if local else visit.tab.origin[:300]


def how_to_join(visit: Visit, classroom: Classroom) -> ui.Node:
    say, address = visit.say, public_address(visit)
    words = ui.stack(
        address and ui.paragraph(say("teach-join-open")),
        address and ui.el("p", f"{address}/class", dir="ltr", cls="join-address"),
        ui.paragraph(say("teach-join-code")),
        ui.el("p", classroom.code, dir="ltr", cls="join-code"),
        cls="tight",
    )
    picture = qr_code(visit, classroom) or ui.notice(say("teach-needs-lan"))
    return ui.el("div", words, picture, cls="how-to-join")


def qr_code(visit: Visit, classroom: Classroom) -> ui.Node:
    if (address := public_address(visit)) is None:
        return None
    size, path = _squares(f"{address}/class?code={classroom.code}")
    spec = {"viewBox": f"0 0 {size} {size}", "role": "img", "aria-label": visit.say("teach-qr")}
    return ui.el("svg", ui.el("path", d=path), cls="qr", **spec)


@lru_cache(maxsize=64)
def _squares(text: str) -> tuple[int, str]:
    rows = list(segno.make_qr(text).matrix_iter(border=4))
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return len(rows), "".join(dark)
