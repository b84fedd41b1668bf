"""A new teacher link for a class whose link was lost."""

from functools import partial

from trainer import directory
from trainer.app import ui
from trainer.app.pages.host.hand_back import listed
from trainer.app.runtime.visit import Visit
from trainer.app.ui.invitation import public_address, qr_code, shareable
from trainer.app.ui.paging import paged
from trainer.classroom.keyring import Keyring
from trainer.classroom.teacher import reissue_secret
from trainer.core.reason import Refusal
from trainer.core.token import with_secret
from trainer.directory import ListedClass
from trainer.storage.keys import hashed


def classes_page(visit: Visit) -> ui.Node:
    say, store = visit.say, visit.site.store
    # Only a hash of a link is stored, so a new one lasts here no longer than the tab.
    made: dict[str, str] = visit.remember("new links", dict)
    chosen = visit.query.get("class")

    def make(classroom: ListedClass) -> None:
        made[classroom.id] = reissue_secret(store.database, classroom.id)

    def line(classroom: ListedClass) -> ui.Node:
        title = classroom.title or say("host-untitled-class")
        about: list[ui.Node] = [
            classroom.title and classroom.code,
            classroom.title and say("host-members", count=classroom.members),
            say("host-sets", count=classroom.sets),
        ]
        if (secret := made.get(classroom.id)) and _opens(visit, secret):
            part = _new_link(visit, secret)
        elif classroom.id == chosen:
            yes = visit.on(f"new link {classroom.id}", partial(make, classroom))
            part = ui.stack(
                ui.paragraph(say("host-new-link-warning")),
                ui.row(
                    ui.button(say("teach-new-link-yes"), yes, "danger"),
                    ui.button(say("host-cancel"), choose(None), focus=f"sure {chosen}"),
                ),
            )
        else:
            label = say("host-new-link-named", title=title)
            part = ui.button(say("host-new-link"), choose(classroom.id), aria_label=label)
        return listed(title, about, part, key=classroom.id)

    def choose(class_id: str | None) -> str:
        there = visit.here(**{"class": class_id})
        return visit.on(f"choose {class_id}", partial(visit.go, there, replace=True))

    found, pages = paged(visit, partial(directory.list_classes, store.database))
    return ui.stack(
        ui.heading(say("host-classes")),
        ui.el("ul", *map(line, found), cls="host-list")
        if found
        else ui.notice(say("host-no-classes")),
        pages,
        ui.row(ui.link(say("host-back"), visit.link("host"), "plain")),
        cls="narrow",
    )


def _opens(visit: Visit, secret: str) -> bool:
    """It may have been replaced again, from elsewhere."""
    try:
        visit.site.store.teacher(secret).classroom()
    except Refusal:
        return False
    return True


def _new_link(visit: Visit, secret: str) -> ui.Node:
    say, link = visit.say, shareable(visit, with_secret("/teach", secret))

    def open_here() -> None:
        Keyring(visit.me, visit.tab.token).use(secret)
        visit.go(visit.link("teach"))

    copy = ui.el(
        "button", say("teach-link-copy"), cls="button primary", type="button", copy=link, focus=link
    )
    # Folded, since this screen may be on the wall.
    scan = ui.folded(say("host-link-qr"), qr_code(link, say("teach-link")))
    return ui.stack(
        ui.notice(say("teach-link-replaced"), "good"),
        ui.row(
            copy,
            ui.button(say("host-open-class"), visit.on(f"open {hashed(secret)[:8]}", open_here)),
        ),
        scan if public_address(visit) else None,
    )
