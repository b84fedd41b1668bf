"""What stands round every page: the menu, the game, the rules in force, and notices."""

from contextlib import suppress
from functools import lru_cache, partial

from trainer.accounts.device import Device
from trainer.app import ui
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui.keeping import keeping_notice
from trainer.app.ui.read_aloud import read_aloud_switch
from trainer.app.ui.table_call import class_table, is_waited_for, table_call
from trainer.app.ui.watch import watch_class, watch_handover
from trainer.core.rules import Rules
from trainer.games import GAMES
from trainer.language import Language, language_codes, language_name
from trainer.language.alphabet import alphabetical
from trainer.storage.clock import is_recent
from trainer.storage.database import Unavailable

# These are on the page "more", so that the menu stays short.
SECOND = ("ask", "rules", "progress", "teach")
_MENU = ("", "learn", "puzzles", "play", "progress", "more")
_NOT_UNDER_MORE = ("", "first-deal", "learn", "puzzles", "play", "more")
# Where a member of a class looks out for the projector. Other pages are dear to draw again.
_WATCHING = ("", "learn", "puzzles", "rules")
_SHOW_SECONDS = 2 * 3600  # a projector left on longer is taken to be forgotten


def layout(visit: Visit, content: ui.Node) -> ui.Node:
    say = visit.say
    header = None if visit.bare else _header(visit)
    problems = [*visit.problems, visit.me.problem]
    notices = [ui.notice(say.fact(problem), "bad") for problem in problems if problem]
    if visit.me.problem:
        notices.append(ui.every(2, visit.on("look-again", lambda: None)))
    notices += [] if visit.bare else [_departure(visit), _projector_on(visit)]
    notices += [] if visit.bare or visit.bar else [keeping_notice(visit)]
    flash = visit.tab.flash
    return ui.el(
        "div",
        header,
        ui.el("main", ui.stack(*notices, cls="notices"), content, key=visit.page),
        ui.el("div", flash and ui.notice(say.fact(flash[0]), flash[1]), cls="flash"),
        watch_handover(visit),
        cls=ui.classes(bare=visit.bare, one_screen=bool(header and visit.bar)),
    )


@lru_cache(maxsize=256)
def told_rules(say: Language, rules: Rules) -> str:
    """Rules in one line: what differs from the standard game."""
    return say.of(rules)("app-rules-line", rules=tuple(map(rules.told, rules.changes())))


def _menu(visit: Visit) -> ui.Node:
    say, current = visit.say, visit.page

    def item(page: str) -> ui.Node:
        name = page or "home"
        near = page == "more" and current not in _NOT_UNDER_MORE
        return ui.el(
            "a",
            ui.icon(name),
            ui.el("span", say(f"page-{name}")),
            cls="wide-only" if page in SECOND else "near" if near else "",
            href=visit.link(page),
            aria_current="page" if page == current else None,
        )

    return ui.el("nav", *map(item, _MENU), aria_label=say("app-menu"))


def _header(visit: Visit) -> ui.Node:
    if visit.bar:
        return ui.el("header", _slim_bar(visit, visit.bar))
    return ui.el("header", _menu(visit), _settings(visit, _languages(visit)), _players(visit))


def _slim_bar(visit: Visit, bar: SlimBar) -> ui.Node:
    say, me = visit.say, visit.me
    # On a shared browser, nobody should play on in another's name.
    learner = me.name if me.shares_device else ""
    detail = " · ".join(filter(None, (learner if bar.player is None else bar.player, bar.detail)))
    words = ui.el("strong", ui.users_text(bar.title)), detail and ui.el("small", detail)
    marks = [
        ui.el("i", cls=ui.classes(done=done, now=n == bar.at)) for n, done in enumerate(bar.done)
    ]
    close = ui.popover_button("bar-menu", say("bar-close"))
    return ui.el(
        "div",
        ui.tool("wrong", say("bar-leave"), href=bar.leave),
        ui.el("div", *words, cls="bar-words", key="words"),
        *bar.tools,
        read_aloud_switch(visit),
        ui.tool("more", say("bar-menu"), popovertarget="bar-menu"),
        ui.el(
            "div",
            _menu(visit),
            _settings(visit),
            _players(visit),
            ui.stack(*bar.menu, language_chips(visit), close),
            cls="bar-menu",
            id="bar-menu",
            key="menu",
            popover="auto",
            role="group",
            aria_label=say("bar-menu"),
        ),
        ui.el("span", *marks, cls="marks", aria_hidden="true") if marks else None,
        cls="slim-bar",
    )


def language_chips(visit: Visit) -> ui.Node:
    options = (
        (ui.el("span", language_name(code), lang=code), action, code == visit.say.code)
        for code, action in _language_actions(visit)
    )
    return ui.chips(visit.say("more-language"), options)


def _language_actions(visit: Visit) -> tuple[tuple[str, str], ...]:
    return tuple(
        (code, visit.on(f"language {code}", partial(visit.me.set_language, code)))
        for code in language_codes()
    )


def _settings(visit: Visit, languages: ui.Node = None) -> ui.Node:
    return ui.el("div", _games(visit), _rules_in_force(visit), languages, cls="settings")


def _games(visit: Visit) -> ui.Node:
    games = (
        ui.link(
            visit.say(f"game-{game.id}"),
            visit.link(visit.page, game),
            aria_current="true" if game.id == visit.game.id else None,
        )
        for game in GAMES.values()
    )
    return ui.el("div", *games, cls="games", role="group", aria_label=visit.say("app-game"))


def _rules_in_force(visit: Visit) -> ui.Node:
    say, rules = visit.say, visit.rules
    source = "link" if visit.link_rules else "class" if visit.class_rules(visit.game) else "own"
    back = visit.query.get("back") if visit.page == "house-rules" else visit.here()
    return ui.el(
        "a",
        ui.icon("house-rules"),
        ui.el("span", say("app-rules-from", source=source, rules=told_rules(say, rules))),
        cls=ui.classes("rules-in-force", changed=bool(rules.changes())),
        href=visit.link("house-rules", back=back),
    )


def _languages(visit: Visit) -> ui.Node:
    """A popover, which the browser opens, closes on Escape, and gives the focus back from."""
    say = visit.say
    # Buttons, since a step in the history would let Back undo the choice.
    choices = (
        ui.el(
            "button",
            language_name(code),
            type="button",
            click=action,
            lang=code,
            aria_current="true" if code == say.code else None,
            popovertarget="languages",
            popovertargetaction="hide",
        )
        for code, action in _language_actions(visit)
    )
    name = say("language-menu", name=say.name)
    opener = ui.el(
        "button",
        ui.icon("language"),
        ui.el("span", say.name),
        cls="tongue",
        type="button",
        popovertarget="languages",
        aria_label=name,
    )
    menu = ui.el("div", *choices, id="languages", popover="auto", role="group", aria_label=name)
    return ui.el("div", opener, menu, cls="languages")


def _players(visit: Visit) -> ui.Node:
    """Who is playing, on a browser that several share."""
    say, device = visit.say, Device(visit.me)

    def switch_to(learner: str) -> str:
        visit.for_anyone.add(f"switch {learner}")
        return visit.on(f"switch {learner}", partial(device.switch, learner))

    with suppress(Unavailable):
        learners = device.learners() if visit.me.shares_device else ()
        options = [
            (
                ui.users_text(one.name or say("progress-no-name")),
                switch_to(one.id),
                one.current,
            )
            for one in sorted(learners, key=lambda one: alphabetical(say.code)(one.name))
        ]
        if options:
            return ui.el("div", ui.chips(say("progress-who"), options), cls="players")
    return None


def _departure(visit: Visit) -> ui.Node:
    if (departure := visit.member.departure) is None:
        return None
    say = visit.say
    read = ui.button(say("class-understood"), visit.on("understood", visit.me.clear_notice))
    told = say("class-departure", why=departure.why, title=departure.title)
    return ui.row(ui.notice(told), read, cls="departure")


def _projector_on(visit: Visit) -> ui.Node:
    """Calls a member of a class to the projector, or to their table."""
    watching = watch_class(visit) if visit.page in _WATCHING else None
    if visit.membership is None or visit.page in ("class", "teach"):
        return None
    live, call = visit.membership.classroom.live, None
    if live and is_recent(live.shown_at, _SHOW_SECONDS):
        join = ui.link(visit.say("class-join-in"), visit.link("class"), "primary")
        call = ui.stack(join, reveal=f"projector {live.item.get('set')}")
    elif visit.page not in ("", "table"):  # those two show the table themselves
        table = class_table(visit)
        call = table_call(visit, table) if table and is_waited_for(table) else None
    return ui.el("div", call, watching, role="status", cls="projector-on") if watching else call
