"""The match under way. `?pad=` opens one that is kept, `?new=` starts one, `?watch=` looks on."""

from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.scorepad.entry import PadLineEditor
from trainer.app.pages.scorepad.open_pad import OpenPad
from trainer.app.pages.scorepad.setup import kept_pads, name_fields, read_players, setup_page
from trainer.app.pages.scorepad.sheet import lines, totals
from trainer.app.runtime.visit import Visit
from trainer.app.ui.invitation import public_address, qr_code
from trainer.app.ui.own_rules import own_rules_tag
from trainer.app.ui.watch import watch
from trainer.core.reason import BadInput, Reason
from trainer.course.puzzles.links import address
from trainer.scorepad.pads import Scorepads, open_link, scorepad_topic


def view(visit: Visit) -> ui.Node:
    visit.title = visit.say("page-scorepad")
    if "watch" in visit.query:
        return _watching(visit, visit.query["watch"])
    if visit.game.scorekeeper is None:
        raise BadInput(Reason("rules-none"))
    if key := visit.query.get("pad"):
        mark = watch(visit, scorepad_topic(key[:100]))
        visit.me.refresh()
        if (stored := Scorepads(visit.me).kept.get(key)) is None:
            raise BadInput(Reason("pad-gone"))
        if stored.game == visit.game.id:
            return ui.el("div", _keeping(OpenPad(visit, key, stored)), mark)
        visit.go(visit.here(game=stored.game), replace=True)
        return None
    last = None if "new" in visit.query else next(kept_pads(visit), None)
    if last and last.sheet.winner is None:
        visit.go(last.link(), replace=True)
        return None
    return setup_page(visit)


def _watching(visit: Visit, token: str) -> ui.Node:
    database = visit.site.store.database
    mark = watch(visit, scorepad_topic(open_link(database, token)[0]))
    pad = OpenPad(visit, *open_link(database, token))
    return ui.stack(
        ui.heading(visit.say("pad-watching", game=Reason(f"game-{pad.game.id}"))),
        own_rules_tag(visit, pad.rules),
        totals(pad),
        lines(pad),
        mark,
        cls="narrow",
    )


def _keeping(pad: OpenPad) -> ui.Node:
    visit, say, entry = pad.visit, pad.say, PadLineEditor(pad)

    def correct(number: int) -> ui.Node:
        begin = partial(visit.go, pad.link(line=number), replace=True)
        fix = ui.button(say("pad-correct"), visit.on(f"correct {number}", begin))
        if number < len(pad.stored.lines):
            return fix
        *kept, last = pad.stored.lines
        undo = visit.on(f"undo {number}", partial(pad.change, lines=kept, dealer=last.dealer))
        return ui.row(fix, ui.button(say("pad-undo"), undo, "quiet"))

    new = visit.link("scorepad", new="match")
    is_open = entry.correcting or pad.sheet.winner is None
    card = visit.link_under("rules", pad.game, pad.rules, view="reminder", back=pad.link())
    return ui.stack(
        ui.heading(visit.title, cls="unseen"),
        totals(pad),
        entry.draw() if is_open else ui.link(say("pad-new"), new, "primary"),
        ui.row(
            ui.link(say("pad-reminder"), card, "quiet"),
            ui.link(say("page-ask"), visit.link_under("ask", pad.game, pad.rules), "quiet"),
            cls="centred",
        ),
        lines(pad, correct),
        _other_rules(pad),
        ui.el("div", _sharing(pad), _players(pad), _deleting(pad)),
        ui.link(say("pad-others"), new, "quiet"),
        cls="narrow tight",
    )


def _other_rules(pad: OpenPad) -> ui.Node:
    visit = pad.visit
    if pad.rules == visit.rules:
        return None
    adopt = visit.on("adopt rules", partial(pad.change, rules=visit.rules.changes()))
    return ui.row(own_rules_tag(visit, pad.rules), ui.button(pad.say("pad-adopt"), adopt, "quiet"))


def _sharing(pad: OpenPad) -> ui.Node:
    visit, say, pads = pad.visit, pad.say, Scorepads(pad.visit.me)
    if (token := pads.link_token(pad.key)) is None:
        share = visit.on("share", partial(pads.share, pad.key))
        parts = [ui.button(say("pad-share-make"), share)]
    else:
        host = public_address(visit)
        link = (host or "") + address("scorepad", game=pad.game.id, watch=token)
        withdraw = visit.on("withdraw", partial(pads.withdraw, pad.key))
        copy = ui.el("button", say("app-share"), cls="button", type="button", copy=link)
        parts = [
            qr_code(link, say("pad-share-qr")) if host else ui.notice(say("teach-needs-lan")),
            ui.row(copy, ui.button(say("pad-share-end"), withdraw), cls="fill"),
        ]
    return ui.folded(say("pad-share"), ui.paragraph(say("pad-share-about")), *parts, key="share")


def _players(pad: OpenPad) -> ui.Node:
    visit, say = pad.visit, pad.say

    def rename(value: Any) -> None:
        pad.change(players=read_players(value, len(pad.players)))

    dealers = (
        (name, visit.on(f"dealer {seat}", partial(pad.change, dealer=seat)), seat == pad.dealer)
        for seat, name in enumerate(pad.players)
    )
    names, action = name_fields(visit, pad.stored.players), visit.on_value("rename", rename)
    return ui.folded(
        say("pad-players"),
        ui.heading(say("pad-who-deals"), 2),
        ui.chips(say("pad-who-deals"), dealers),
        ui.form(action, say("teach-save"), names, look="plain", autosave=True),
        key="players",
    )


def _deleting(pad: OpenPad) -> ui.Node:
    visit, say = pad.visit, pad.say

    def delete() -> None:
        Scorepads(visit.me).delete(pad.key, pad.stored)
        visit.go(visit.link("scorepad", new="match"), replace=True)

    yes = ui.button(say("pad-delete-yes"), visit.on(f"delete {pad.key}", delete), "danger")
    return ui.folded(say("pad-delete"), ui.row(yes), key="delete")
