"""A learner's class: joining it, following the projector, the assigned sets, and leaving."""

from typing import Any

from trainer.accounts.codes import read_code
from trainer.accounts.names import LONGEST_NAME
from trainer.app import ui
from trainer.app.pages.classroom.homework import puzzle_page, set_panel
from trainer.app.pages.classroom.live import live_page
from trainer.app.pages.classroom.set_deal import deal_page
from trainer.app.pages.teach.set_contents import Contents
from trainer.app.pages.teach.widgets import careful
from trainer.app.runtime.visit import Visit
from trainer.app.ui.table_call import class_table, is_waited_for, table_call, table_link
from trainer.app.ui.watch import watch_class
from trainer.classroom.member import Member, Membership
from trainer.core.reason import BadInput, Reason
from trainer.games import GAMES


def view(visit: Visit) -> ui.Node:
    member = visit.member

    def follow() -> None:
        """Whatever the learner is doing here, a new slide or table comes to their phone."""
        now, seat = member.membership(), class_table(visit)
        if seat and is_waited_for(seat) and seat.id != (table and table.id):
            visit.go(table_link(visit, seat))
        elif now and now.classroom.live and now.classroom.live.turn != (live and live.turn):
            game = GAMES[now.classroom.live.item["game"]]
            visit.go(visit.link("class", game), replace=not visit.query.get("set"))

    watching, membership = watch_class(visit, visit.on("follow", follow)), visit.membership
    live = membership.classroom.live if membership else None
    table = class_table(visit)
    if membership is None:
        return _join(visit, member)
    visit.title = membership.classroom.title
    if read_code(visit.query.get("code", membership.classroom.code)) != membership.classroom.code:
        visit.problems.append(Reason("store-in-other-class"))
        return _home(visit, member, membership)
    following = not visit.query.keys() & {"set", "view"}
    if following and table and is_waited_for(table) and not live:
        visit.go(table_link(visit, table), replace=True)
        return None
    # A finished table is no reason to look up from a slide or a puzzle.
    busy = "set" in visit.query or (following and live)
    call = table_call(visit, table) if table and (is_waited_for(table) or not busy) else None
    if live and following:
        sets = ui.link(visit.say("class-to-sets"), visit.link("class", view="sets"), "quiet")
        body = ui.stack(call, live_page(visit, membership, live), ui.row(sets, cls="centred"))
    else:
        banner = (
            ui.link(visit.say("class-join-in"), visit.link("class"), "primary") if live else None
        )
        body = ui.stack(
            call, banner, _item(visit, member, membership) or _home(visit, member, membership)
        )
    return ui.el("div", body, watching)


def _join(visit: Visit, member: Member) -> ui.Node:
    say = visit.say
    visit.title = say("page-class")

    def join(value: Any) -> None:
        code, nickname = ui.typed(value, "code"), ui.typed(value, "nickname")
        try:
            classroom = member.join(code, nickname, visit.tab.client)
        except BadInput as error:
            if error.reason.id == "store-name-taken":
                raise BadInput(Reason("class-nickname-taken", **error.reason.facts)) from None
            raise
        game = GAMES[classroom.live.item["game"]] if classroom.live else None
        visit.go(visit.link("class", game), replace=True)

    code = ui.field(
        say("class-code"),
        "code",
        read_code(visit.query.get("code", ""))[:12],
        dir="ltr",
        maxlength=20,
        required=True,
        autocapitalize="characters",
        spellcheck="false",
    )
    nickname = ui.field(say("class-nickname"), "nickname", maxlength=LONGEST_NAME, required=True)
    return ui.stack(
        ui.heading(visit.title),
        ui.form(visit.on_value("join", join), say("class-join"), code, nickname),
        ui.panel(ui.heading(say("class-privacy"), 2), _privacy(visit), cls="tight"),
        cls="narrow",
    )


def _privacy(visit: Visit) -> ui.Node:
    names = ("sees", "play", "wall", "leave")
    lines = (ui.el("li", visit.say(f"class-privacy-{name}")) for name in names)
    return ui.el("div", ui.el("ul", *lines), cls="prose")


def _item(visit: Visit, member: Member, membership: Membership) -> ui.Node:
    for stored in member.sets() if "set" in visit.query else ():
        if stored.id == visit.query["set"]:
            contents = Contents(visit, membership.classroom, stored)
            if visit.query.get("item") in contents.questions:
                return puzzle_page(visit, contents, visit.query["item"])
            if visit.query.get("item") in contents.playable:
                return deal_page(visit, contents, visit.query["item"])
    return None


def _home(visit: Visit, member: Member, membership: Membership) -> ui.Node:
    say, answers = visit.say, member.answers()
    sets = [Contents(visit, membership.classroom, stored) for stored in reversed(member.sets())]

    def leave() -> None:
        member.leave()
        visit.go(visit.here(view=None, set=None, item=None), replace=True)

    return ui.stack(
        ui.stack(
            ui.el("h1", ui.users_text(membership.classroom.title)),
            ui.paragraph(say("class-as", name=f"\u2068{membership.nickname}\u2069"), cls="soft"),
            cls="tight",
        ),
        None if membership.classroom.live else ui.notice(say("class-waiting"), "good"),
        *(set_panel(visit, contents, answers) for contents in sets if contents.game),
        ui.el(
            "div",
            ui.folded(say("class-privacy"), _privacy(visit)),
            careful(visit, "class-leave", leave),
        ),
        cls="narrow",
    )
