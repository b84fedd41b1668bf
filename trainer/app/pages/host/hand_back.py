"""The host's side of a handover: the phone's code, the choice of learner, and the undo."""

import time
from functools import partial
from typing import Any

from trainer import directory
from trainer.accounts import handover
from trainer.accounts.names import LONGEST_NAME
from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.paging import paged
from trainer.core.reason import Reason
from trainer.directory import ListedLearner

_MOST_NAMES = 3  # shown of one learner, who may have a nickname at each table


def hand_back_panel(visit: Visit) -> ui.Node:
    say = visit.say

    def find(value: Any) -> None:
        phone = handover.find_phone(visit.me, ui.typed(value, "code"), visit.tab.client)
        visit.go(visit.link("host", phone=phone.id))

    code = ui.field(
        say("host-code"),
        "code",
        dir="ltr",
        autocapitalize="characters",
        maxlength=20,
        required=True,
    )
    return ui.panel(
        ui.heading(say("host-hand-back"), 2),
        ui.paragraph(say("host-hand-back-about"), cls="soft"),
        ui.form(visit.on_value("find phone", find), say("app-go-on"), code, cls="inline"),
        *_handed_back(visit),
        key="hand back",
    )


def choice_page(visit: Visit) -> ui.Node:
    say, database = visit.say, visit.site.store.database
    if (phone := handover.phone_by_id(database, visit.query["phone"])) is None:
        visit.tell(Reason("host-code-over"), "info")
        visit.go(visit.link("host"), replace=True)
        return None
    # Not in the address, which a proxy may log.
    search = visit.remember(f"search {phone.id}", lambda: {"name": ""})

    def narrow(value: Any) -> None:
        search["name"] = ui.typed(value)[:LONGEST_NAME]
        visit.go(visit.here(page=None), replace=True)

    def give(learner: ListedLearner) -> None:
        spare_name = next(iter(learner.names), say("host-earlier-progress"))
        handover.hand_over(database, phone, learner.id, spare_name)
        visit.tell(Reason("host-handed-back", name=_name(visit, learner), code=phone.code))
        visit.go(visit.link("host"), replace=True)

    def line(learner: ListedLearner) -> ui.Node:
        name = _name(visit, learner)
        action = visit.on(f"give {learner.id} {phone.id}", partial(give, learner))
        button = ui.button(say("host-give"), action, aria_label=say("host-give-named", name=name))
        return listed(name, _about(visit, learner), button, key=learner.id)

    fetch = partial(directory.find_learners, database, search["name"], phone.device)
    found, pages = paged(visit, fetch)
    typing = visit.on_value("search", narrow)
    return ui.stack(
        ui.heading(say("host-whose", code=phone.code)),
        ui.paragraph(say("host-whose-about"), cls="soft"),
        ui.field(say("host-search"), "name", search["name"], change=typing, maxlength=LONGEST_NAME),
        ui.el("ul", *map(line, found), cls="host-list") if found else ui.notice(say("host-nobody")),
        pages,
        ui.row(ui.link(say("host-back"), visit.link("host"), "plain")),
        cls="narrow",
    )


def listed(title: str, about: list[ui.Node], *actions: ui.Node, key: str) -> ui.Node:
    """A line of a `ul.host-list`."""
    facts = ui.el("small", *(ui.el("bdi", fact) for fact in about if fact))
    words = ui.el("span", ui.el("strong", ui.users_text(title)), facts, cls="tile-words")
    return ui.el("li", words, *actions, key=key)


def _handed_back(visit: Visit) -> list[ui.Node]:
    say, database = visit.say, visit.site.store.database
    with database.reading():
        done, pages = paged(visit, partial(handover.latest, database))
        learners = directory.describe_learners(database, [one.learner for one in done])

    def undo(one: handover.Handover, name: str) -> None:
        handover.undo(database, one)
        visit.tell(Reason("host-undone", name=name, code=one.code))

    def line(one: handover.Handover) -> ui.Node:
        name, key = _name(visit, learners[one.learner]), f"{one.learner} {one.code}"
        action = visit.on(f"undo {key}", partial(undo, one, name))
        button = ui.button(say("host-undo"), action, aria_label=say("host-undo-named", name=name))
        about = say("host-handed-to", code=one.code, when=_ago(one.at))
        return listed(name, [about], button, key=key)

    return [ui.el("ul", *map(line, done), cls="host-list") if done else None, pages]


def _name(visit: Visit, learner: ListedLearner) -> str:
    return " / ".join(learner.names[:_MOST_NAMES]) or visit.say("progress-no-name")


def _about(visit: Visit, learner: ListedLearner) -> list[ui.Node]:
    say = visit.say
    return [
        say("host-own-learner") if learner.id == visit.me.id else None,
        say("host-active", when=_ago(learner.seen)) if learner.seen else None,
        say("host-answers", count=learner.answers) if learner.answers else None,
        say("host-deals", count=learner.deals) if learner.deals else None,
        learner.classroom,
    ]


def _ago(moment: float) -> Reason:
    minutes = max(0, int(time.time() - moment) // 60)
    if minutes < 60:
        return Reason("host-minutes-ago", count=minutes)
    if minutes < 48 * 60:
        return Reason("host-hours-ago", count=minutes // 60)
    return Reason("host-days-ago", count=round(minutes / (24 * 60)))
