"""What stands round every page: the menu, the game, the rules in force, and notices."""

from functools import lru_cache

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.rules import Rules
from trainer.games import GAMES
from trainer.language import Language, language, language_codes

# On a phone, these move to the page "more".
SECOND = ("ask", "rules", "progress", "teach")
_MENU = ("", "learn", "puzzles", "play", *SECOND, "more")


def layout(visit: Visit, content: ui.Node) -> ui.Node:
    say = visit.say
    menu = _menu(say, visit.page, tuple(map(visit.link, _MENU)))
    header = None if visit.bare else ui.el("header", menu, _settings(visit))
    problems = [*visit.problems, visit.me.problem]
    notices = [ui.notice(say.fact(problem), "bad") for problem in problems if problem]
    if visit.me.problem:
        notices.append(ui.every(5, visit.on("look-again", lambda: None)))
    flash = visit.tab.flash
    return ui.el(
        "div",
        header,
        ui.el("main", ui.stack(*notices, cls="notices"), content, key=visit.page),
        ui.el("div", flash and ui.notice(say.fact(flash[0]), flash[1]), cls="flash"),
        cls="bare" if visit.bare else "",
    )


def told_rules(say: Language, rules: Rules) -> str:
    """Rules in one line: what differs from the standard game."""
    return say("app-rules-line", rules=tuple(map(rules.told, rules.changes())))


@lru_cache(maxsize=256)
def _menu(say: Language, current: str, links: tuple[str, ...]) -> ui.Node:
    def item(page: str, href: str) -> ui.Node:
        name = page or "home"
        near = page == "more" and current in (*SECOND, "class")
        return ui.el(
            "a",
            ui.icon(name),
            ui.el("span", say(f"page-{name}")),
            cls="wide-only" if page in SECOND else "near" if near else "",
            href=href,
            aria_current="page" if page == current else None,
        )

    return ui.el("nav", *map(item, _MENU, links), aria_label=say("app-menu"))


def _settings(visit: Visit) -> ui.Node:
    say = visit.say
    games = (
        ui.link(
            say(f"game-{game.id}"),
            visit.link(visit.page, game),
            aria_current="true" if game is visit.game else None,
        )
        for game in GAMES.values()
    )
    source = "link" if visit.link_rules else "class" if visit.class_rules(visit.game) else "own"
    back = visit.query.get("back") if visit.page == "house-rules" else visit.here(rules=None)
    rules = ui.el(
        "a",
        ui.icon("house-rules"),
        ui.el("span", say("app-rules-from", source=source, rules=told_rules(say, visit.rules))),
        cls="rules-in-force" + " changed" * bool(visit.rules.changes()),
        href=visit.link("house-rules", back=back),
    )
    codes = language_codes()
    other = language(codes[(codes.index(say.code) + 1) % len(codes)])
    switch = ui.el("a", other.name, href=visit.here(lang=other.code), lang=other.code, cls="tongue")
    return ui.el(
        "div",
        ui.el("div", *games, cls="games", role="group", aria_label=say("app-game")),
        rules,
        switch if other is not say else None,
        cls="settings",
    )
