"""How another device finds this app: its address, and a QR code."""

from functools import lru_cache, partial
from urllib.parse import urlsplit

import segno

from trainer.app import ui
from trainer.app.runtime.visit import Visit

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0", None)


def public_address(visit: Visit) -> str | None:
    """Where other devices reach the app; None if they cannot."""
    try:
        local = urlsplit(visit.tab.origin).hostname in _THIS_MACHINE
    except ValueError:
        local = True
    return visit.site.lan_address if local else visit.tab.origin[:300]


def shareable(visit: Visit, href: str) -> str:
    """For `copy`: an address that also opens on another device, if any does."""
    return (public_address(visit) or "") + href


def out_of_reach(visit: Visit) -> ui.Node:
    """Stands in for a QR code while there is no public address."""
    say, lan = visit.say, visit.site.lan
    if lan.is_open:
        return ui.notice(say("host-no-network"))
    if lan.can_switch and visit.is_host:
        let_in = ui.button(say("host-let-in"), visit.on("let phones in", partial(lan.turn, True)))
        return ui.stack(ui.notice(say("host-phones-out")), ui.row(let_in), cls="tight")
    return ui.notice(say("host-ask-to-let-in" if lan.can_switch else "host-unreachable"))


def qr_code(text: str, label: str) -> ui.Node:
    size, path = _squares(text)
    spec = {"viewBox": f"0 0 {size} {size}", "role": "img", "aria-label": label}
    return ui.el("svg", ui.el("path", d=path), cls="qr", **spec)


@lru_cache(maxsize=64)
def _squares(text: str) -> tuple[int, str]:
    rows = list(segno.make_qr(text).matrix_iter(border=4))
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return len(rows), "".join(dark)
