"""Looking after one's progress: names on this device, moving, the file, and deleting."""

from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.runtime.visit import Visit, uploaded
from trainer.core.reason import Reason
from trainer.progress import Profile, Unavailable, now
from trainer.progress.device import MOVE_MINUTES
from trainer.progress.models.values import LONGEST_NAME
from trainer.progress.transfer.file import LARGEST_FILE


def account_panel(visit: Visit) -> ui.Node:
    say = visit.say
    parts = {"names": _names, "move": _move, "file": _file, "delete": _delete}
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


def _become(visit: Visit, told: Reason) -> None:
    """Another learner is now current, so what this tab remembers is not theirs."""
    visit.tab.memory.clear()
    visit.tell(told)


def _current_name(visit: Visit) -> str:
    return visit.site.store.learner(visit.tab.token).name or visit.say("progress-no-name")


def _names(visit: Visit) -> list[ui.Node]:
    say, device = visit.say, visit.site.store.device(visit.tab.token)
    try:
        profiles = device.learners()
    except Unavailable as outage:
        return [ui.notice(say.fact(outage.reason))]

    def switch(profile: Profile) -> None:
        device.switch(profile.id)
        _become(visit, Reason("progress-switched", name=profile.name or say("progress-no-name")))

    def rename(value: Any) -> None:
        device.rename(ui.typed(value, "name"))
        visit.tell(Reason("progress-renamed"))

    def add(value: Any) -> None:
        device.add(ui.typed(value, "name"))
        _become(visit, Reason("progress-added"))

    options = (
        (
            ui.users_text(one.name or say("progress-no-name")),
            visit.on(f"switch {one.id}", partial(switch, one)),
            one.current,
        )
        for one in profiles
    )
    me = visit.me
    return [
        ui.paragraph(say("progress-names-about")),
        ui.chips(say("progress-who"), options) if len(profiles) > 1 else None,
        ui.form(
            visit.on_value(f"rename {me.id}", rename),
            say("progress-rename"),
            ui.field(say("progress-your-name"), "name", me.name, maxlength=LONGEST_NAME),
            look="plain",
            cls="inline",
        ),
        ui.form(
            visit.on_value(f"add {me.id}", add),
            say("progress-add"),
            ui.field(say("progress-other-name"), "name", maxlength=LONGEST_NAME),
            look="plain",
            cls="inline",
        ),
    ]


def _move(visit: Visit) -> list[ui.Node]:
    say, device = visit.say, visit.site.store.device(visit.tab.token)
    codes = visit.remember("move code", list[str])

    def claim(value: Any) -> None:
        device.claim(ui.typed(value, "code"), visit.tab.client)
        shared = len(device.learners()) > 1
        _become(visit, Reason("progress-moved", shared=shared, name=_current_name(visit)))

    ask = visit.on("move-code", lambda: codes.append(device.move_code()))
    return [
        ui.paragraph(say("progress-move-about", minutes=MOVE_MINUTES)),
        ui.el("p", codes[-1], cls="move-code", dir="ltr", role="status") if codes else None,
        ui.button(say("progress-get-code", again=bool(codes)), ask, key="get"),
        ui.form(
            visit.on_value(f"claim {visit.me.id}", claim),
            say("progress-claim"),
            ui.field(say("progress-code"), "code", dir="ltr", autocapitalize="characters"),
            look="plain",
            cls="inline",
        ),
    ]


def _file(visit: Visit) -> list[ui.Node]:
    say, store, token = visit.say, visit.site.store, visit.tab.token

    def export() -> None:
        name = f"card-trainer-progress-{now().date()}.json"
        visit.download(name, store.export(token), "application/json")

    def restore(value: Any) -> None:
        new = store.restore(token, uploaded(value)[1])
        added = Reason("progress-imported", answers=new.attempts, steps=new.steps)
        visit.tell(added if new.attempts or new.steps else Reason("progress-nothing-new"))

    return [
        ui.paragraph(say("progress-file-about")),
        ui.row(
            ui.button(say("progress-export"), visit.on("export", export)),
            ui.upload(say("progress-import"), visit.on_value("import", restore), LARGEST_FILE),
            cls="fill",
        ),
    ]


def _delete(visit: Visit) -> list[ui.Node]:
    say, me = visit.say, visit.me
    if (learner := me.id) is None:
        return [ui.paragraph(say("progress-nothing-stored"))]
    asked = visit.remember("deleting", set[str])

    def delete() -> None:
        device = visit.site.store.device(visit.tab.token)
        device.delete(learner)
        shared = bool(device.learners())
        _become(visit, Reason("progress-deleted", shared=shared, name=_current_name(visit)))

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
