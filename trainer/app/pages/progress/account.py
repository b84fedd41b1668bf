"""Looking after one's progress: names on this device, moving, the file, and deleting."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from trainer.accounts.device import MOVE_MINUTES, Device
from trainer.accounts.names import LONGEST_NAME
from trainer.app import ui
from trainer.app.pages.host.asking import handover_tile
from trainer.app.pages.progress.transfer import file_part
from trainer.app.runtime.visit import Visit
from trainer.app.ui.keeping import threat_to_progress
from trainer.classroom.keyring import Keyring
from trainer.core.reason import BadInput, Reason
from trainer.storage.database import Unavailable

_CODE_CHECK_SECONDS = 3


def account_panel(visit: Visit) -> ui.Node:
    say = visit.say
    parts = {"names": _names, "move": _move, "file": file_part, "delete": _delete}
    folds = (
        ui.folded(say(f"progress-{name}"), *part(visit), key=name) for name, part in parts.items()
    )
    return ui.panel(
        ui.heading(say("progress-keeping"), 2),
        ui.paragraph(say(threat_to_progress(visit) or "progress-keeping-about"), cls="soft fine"),
        ui.el("div", *folds),
        handover_tile(visit),
        cls="keeping",
        key="keeping",
    )


@dataclass
class _InTab:
    move_code: str | None = None
    asks_name: bool = False  # for the progress that a code brings
    deleting: str | None = None  # the learner who has been asked whether they are sure


def _tell_who_is_left(visit: Visit, message: str) -> None:
    name = visit.me.name or visit.say("progress-no-name")
    visit.tell(Reason(message, shared=bool(visit.me.id), name=name))


def _names(visit: Visit) -> list[ui.Node]:
    say, device, me = visit.say, Device(visit.me), visit.me
    try:
        everyone = device.learners()
    except Unavailable as outage:
        return [ui.notice(say.fact(outage.reason))]

    elsewhere = any(one.current and one.elsewhere for one in everyone)

    def rename(value: Any) -> None:
        device.rename(ui.typed(value, "name"))
        visit.tell(Reason("progress-renamed"))

    def add(value: Any) -> None:
        device.add(ui.typed(value, "name"))
        visit.tell(Reason("progress-added", name=me.name))

    def remove() -> None:
        visit.site.store.remove_from_device(me, visit.tab.token)
        _tell_who_is_left(visit, "progress-removed")

    parts = [
        ui.paragraph(say("progress-names-about")),
        ui.form(
            visit.on_value(f"rename {me.id}", rename),
            say("progress-rename"),
            ui.field(say("progress-your-name"), "name", me.name, maxlength=LONGEST_NAME),
            look="plain",
            cls="inline",
            autosave=True,
        ),
        ui.form(
            # Not named for the learner, whose id is made as the name above is saved.
            visit.on_value(f"add player {max(1, len(everyone))}", add),
            say("progress-add"),
            ui.field(say("progress-other-name"), "name", maxlength=LONGEST_NAME),
            look="plain",
            cls="inline",
        ),
    ]
    if elsewhere:
        parts.append(ui.paragraph(say("progress-remove-about"), cls="soft"))
        parts.append(ui.button(say("progress-remove"), visit.on(f"remove {me.id}", remove)))
    return parts


def _move(visit: Visit) -> list[ui.Node]:
    say, device = visit.say, Device(visit.me)
    tab = visit.remember("account", _InTab)
    with suppress(Unavailable):
        if tab.move_code and not device.is_on_offer(tab.move_code):
            tab.move_code = None
            visit.tell(Reason("progress-code-over"), "info")

    def claim(value: Any) -> None:
        try:
            device.claim(ui.typed(value, "code"), visit.tab.client, ui.typed(value, "name"))
        except BadInput as error:
            tab.asks_name |= error.field == "name"
            raise
        me = visit.me
        name = me.name or say("progress-no-name")
        visit.tell(Reason("progress-moved", shared=me.shares_device, name=name))

    def get_code() -> None:
        tab.move_code = device.move_code()

    ask, code = visit.on("move-code", get_code), tab.move_code
    name = ui.field(say("progress-your-name"), "name", maxlength=LONGEST_NAME, focus="name")
    return [
        ui.paragraph(say("progress-move-about", minutes=MOVE_MINUTES)),
        ui.el("p", code, cls="move-code", dir="ltr", role="status") if code else None,
        ui.every(_CODE_CHECK_SECONDS, visit.on("look-again", lambda: None)) if code else None,
        ui.button(say("progress-get-code", again=bool(code)), ask, key="get"),
        ui.form(
            visit.on_value(f"claim {visit.me.id}", claim),
            say("progress-claim"),
            ui.field(say("progress-code"), "code", dir="ltr", autocapitalize="characters"),
            name if tab.asks_name else None,
            look="plain",
            cls="" if tab.asks_name else "inline",
        ),
    ]


def _delete(visit: Visit) -> list[ui.Node]:
    say, me = visit.say, visit.me
    if (learner := me.id) is None:
        return [ui.paragraph(say("progress-nothing-stored"))]
    tab = visit.remember("account", _InTab)

    def delete() -> None:
        visit.site.store.delete_learner(me)
        _tell_who_is_left(visit, "progress-deleted")

    teaches = Keyring(me, visit.tab.token).secrets()
    told = (say("progress-delete-about"), say("progress-delete-teaching") if teaches else "")
    about = ui.paragraph(" ".join(told).strip())
    if tab.deleting != learner:
        ask = visit.on("ask-delete", partial(setattr, tab, "deleting", learner))
        return [about, ui.button(say("progress-delete-ask"), ask, "danger")]
    keep = visit.on("keep", partial(setattr, tab, "deleting", None))
    return [
        about,
        ui.notice(say("progress-delete-sure", named=bool(me.name), name=me.name), "bad"),
        ui.row(
            ui.button(say("progress-delete-no"), keep, "primary", focus="keep", reveal="keep"),
            ui.button(say("progress-delete-yes"), visit.on(f"delete {learner}", delete), "danger"),
            cls="fill",
        ),
    ]
