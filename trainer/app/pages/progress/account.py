"""Looking after one's progress: names on this device, moving, the file, and deleting."""

from contextlib import suppress
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.progress.transfer import file_part
from trainer.app.runtime.visit import Visit
from trainer.core.reason import BadInput, Reason
from trainer.progress import Device, Unavailable
from trainer.progress.device import MOVE_MINUTES
from trainer.progress.models.values import LONGEST_NAME

_CODE_CHECK_SECONDS = 3


def account_panel(visit: Visit) -> ui.Node:
    say = visit.say
    parts = {"names": _names, "move": _move, "file": file_part, "delete": _delete}
    folds = (
        ui.folded(say(f"progress-{name}"), *part(visit), key=name) for name, part in parts.items()
    )
    return ui.panel(
        ui.heading(say("progress-keeping"), 2),
        ui.paragraph(say("progress-keeping-about"), cls="soft fine"),
        ui.el("div", *folds),
        cls="keeping",
        key="keeping",
    )


def _device(visit: Visit) -> Device:
    return visit.site.store.device(visit.tab.token)


def _tell_who_is_left(visit: Visit, message: str) -> None:
    me = visit.site.store.learner(visit.tab.token)
    name = me.name or visit.say("progress-no-name")
    visit.tell(Reason(message, shared=bool(me.id), name=name))


def _names(visit: Visit) -> list[ui.Node]:
    say, device, me = visit.say, _device(visit), visit.me
    try:
        elsewhere = any(one.current and one.elsewhere for one in device.learners())
    except Unavailable as outage:
        return [ui.notice(say.fact(outage.reason))]

    def rename(value: Any) -> None:
        device.rename(ui.typed(value, "name"))
        visit.tell(Reason("progress-renamed"))

    def add(value: Any) -> None:
        device.add(ui.typed(value, "name"))
        visit.tell(Reason("progress-added"))

    def remove() -> None:
        device.remove(str(me.id))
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
            visit.on_value("add player", add),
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
    say, device = visit.say, _device(visit)
    codes, asks_name = visit.remember("move code", list[str]), visit.remember("name", set[bool])
    with suppress(Unavailable):
        if codes and not device.is_on_offer(codes[-1]):
            codes.clear()
            visit.tell(Reason("progress-code-over"), "info")

    def claim(value: Any) -> None:
        try:
            device.claim(ui.typed(value, "code"), visit.tab.client, ui.typed(value, "name"))
        except BadInput as error:
            asks_name.update([True] if error.field == "name" else [])
            raise
        me = visit.site.store.learner(visit.tab.token)
        name = me.name or say("progress-no-name")
        visit.tell(Reason("progress-moved", shared=me.shares_device, name=name))

    ask = visit.on("move-code", lambda: codes.append(device.move_code()))
    name = ui.field(say("progress-your-name"), "name", maxlength=LONGEST_NAME, focus="name")
    return [
        ui.paragraph(say("progress-move-about", minutes=MOVE_MINUTES)),
        ui.el("p", codes[-1], cls="move-code", dir="ltr", role="status") if codes else None,
        ui.every(_CODE_CHECK_SECONDS, visit.on("look-again", lambda: None)) if codes else None,
        ui.button(say("progress-get-code", again=bool(codes)), ask, key="get"),
        ui.form(
            visit.on_value(f"claim {visit.me.id}", claim),
            say("progress-claim"),
            ui.field(say("progress-code"), "code", dir="ltr", autocapitalize="characters"),
            name if asks_name else None,
            look="plain",
            cls="" if asks_name else "inline",
        ),
    ]


def _delete(visit: Visit) -> list[ui.Node]:
    say, me = visit.say, visit.me
    if (learner := me.id) is None:
        return [ui.paragraph(say("progress-nothing-stored"))]
    asked = visit.remember("deleting", set[str])

    def delete() -> None:
        _device(visit).delete(learner)
        _tell_who_is_left(visit, "progress-deleted")

    about = ui.paragraph(say("progress-delete-about"))
    if learner not in asked:
        ask = visit.on("ask-delete", partial(asked.add, learner))
        return [about, ui.button(say("progress-delete-ask"), ask, "danger")]
    keep = visit.on("keep", asked.clear)
    return [
        about,
        ui.notice(say("progress-delete-sure", named=bool(me.name), name=me.name), "bad"),
        ui.row(
            ui.button(say("progress-delete-no"), keep, "primary", focus="keep", reveal="keep"),
            ui.button(say("progress-delete-yes"), visit.on(f"delete {learner}", delete), "danger"),
            cls="fill",
        ),
    ]
