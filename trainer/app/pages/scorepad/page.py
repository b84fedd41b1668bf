"""The match under way. `?pad=` opens one that is kept, `?new=` starts one, `?watch=` looks on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.scorepad.entry import DealEditor
from trainer.app.pages.scorepad.open_pad import OpenPad
from trainer.app.pages.scorepad.own_line import is_own_line, own_line_button, own_line_editor
from trainer.app.pages.scorepad.place import LinePlace
from trainer.app.pages.scorepad.setup import kept_pads, name_fields, read_players, setup_page
from trainer.app.pages.scorepad.sheet import lines, totals
from trainer.app.runtime.visit import Visit
from trainer.app.ui.invitation import out_of_reach, public_address, qr_code
from trainer.app.ui.own_rules import own_rules_tag
from trainer.app.ui.watch import watch
from trainer.core.reason import BadInput, Reason
from trainer.course.puzzles.links import address
from trainer.scorepad.models import Scorepad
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
    key, stored, earlier = open_link(database, token)
    pad = OpenPad(visit, key, stored)
    return ui.stack(
        ui.heading(visit.say("pad-watching", game=Reason(f"game-{pad.game.id}"))),
        own_rules_tag(visit, pad.rules),
        totals(pad, earlier),
        lines(pad),
        mark,
        cls="narrow",
    )


def _keeping(pad: OpenPad) -> ui.Node:
    visit, say, place = pad.visit, pad.say, LinePlace.of(pad)
    if own_line := is_own_line(place):
        entry = own_line_editor(place)
    elif place.number or pad.sheet.ended_at is None:
        entry = DealEditor(place).draw()
    else:
        entry = ui.row(own_line_button(place), cls="centred")
    is_won = pad.sheet.winner is not None and not (place.number or own_line)
    card = visit.link_under("rules", pad.game, pad.rules, view="reminder", back=pad.link())
    return ui.stack(
        ui.heading(visit.title, cls="unseen"),
        ui.stack(
            totals(pad, Scorepads(visit.me).earlier(pad.stored)),
            _next_match(pad) if is_won else None,
            _put_back(pad),
            entry,
            cls="tight",
            reveal=place.key,
        ),
        ui.row(
            ui.link(say("pad-reminder"), card, "quiet"),
            ui.link(say("page-ask"), visit.link_under("ask", pad.game, pad.rules), "quiet"),
            cls="centred",
        ),
        lines(pad, partial(_line_buttons, pad)),
        _other_rules(pad),
        ui.el("div", _sharing(pad), _players(pad), _deleting(pad)),
        ui.link(say("pad-others"), visit.link("scorepad", new="match"), "quiet"),
        cls="narrow tight",
    )


def _next_match(pad: OpenPad) -> ui.Node:
    visit = pad.visit

    def begin() -> None:
        visit.go(visit.link("scorepad", pad=Scorepads(visit.me).next_match(pad.key)))

    return ui.button(pad.say("pad-next-match"), visit.on(f"next match {pad.key}", begin), "primary")


def _before_removal(pad: OpenPad) -> dict[str, Scorepad]:
    """The scorepad as it was, by the text of what the removal of a line left."""
    return pad.visit.remember(f"removed line {pad.key}", dict)


def _put_back(pad: OpenPad) -> ui.Node:
    if (before := _before_removal(pad).get(pad.stored.model_dump_json())) is None:
        return None
    action = pad.visit.on(f"put back {len(before.lines)}", partial(pad.save, before))
    return ui.button(pad.say("pad-put-back"), action, "quiet")


def _line_buttons(pad: OpenPad, number: int) -> ui.Node:
    visit, count = pad.visit, len(pad.stored.lines)

    def remove() -> None:
        pad.save(left := pad.stored.without_line(number - 1))
        _before_removal(pad)[left.model_dump_json()] = pad.stored
        visit.go(pad.link(), replace=True)

    def button(name: str, act: Callable[[], object], look: ui.Look = "quiet") -> ui.Node:
        return ui.button(pad.say(f"pad-{name}"), visit.on(f"{name} {number} of {count}", act), look)

    return ui.row(
        button("correct", partial(visit.go, pad.link(line=number), replace=True), "plain"),
        button("insert", partial(visit.go, pad.link(before=number), replace=True)),
        button("remove", remove),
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
            qr_code(link, say("pad-share-qr")) if host else out_of_reach(visit),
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
