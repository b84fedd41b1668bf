"""The phone's side of a handover. It shows a code, and never who else is stored."""

from functools import partial

from trainer.accounts import handover
from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason, Refusal

_LOOK_SECONDS = 2


def view(visit: Visit) -> ui.Node:
    say, me = visit.say, visit.me
    visit.title = say("page-handover")
    if visit.site.host is None:
        raise Refusal(Reason("host-none"))
    # In this order, or a handover between the two would show as neither.
    code = handover.own_code(me)
    me.refresh()
    ask = visit.on("ask host", partial(handover.ask, me))
    if code:
        parts = [
            ui.paragraph(say("handover-show", minutes=handover.CODE_MINUTES)),
            ui.el("p", code, cls="move-code", dir="ltr", role="status", focus=code, tabindex=-1),
            ui.every(_LOOK_SECONDS, visit.on("look-again", lambda: None)),
        ]
    elif handover.is_fresh(me):
        parts = [
            ui.notice(say("handover-done"), "good"),
            ui.paragraph(say("handover-kept-apart")) if me.shares_device else None,
            ui.link(say("app-go-on"), "/", "primary", focus="done"),
            ui.button(say("handover-another"), ask, "quiet"),
        ]
    else:
        parts = [
            ui.paragraph(say("handover-about")),
            ui.button(say("handover-ask"), ask, "primary"),
        ]
    return ui.stack(ui.heading(visit.title), *parts, cls="narrow")


def handover_tile(visit: Visit) -> ui.Node:
    if visit.site.host is None:
        return None
    title, about = visit.say("page-handover"), visit.say("page-handover-about")
    return ui.tile(visit.link("handover"), title, about, ui.icon("review"))
