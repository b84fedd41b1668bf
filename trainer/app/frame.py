"""What stands round every page: the menu, the game, the rules in force, and notices."""

from trainer.app import ui
from trainer.app.visit import Visit
from trainer.core.rules import Rules
from trainer.games import GAMES
from trainer.language import Language, language, language_codes

# On a phone, the second group moves to the page "more".
_FIRST = ("", "learn", "puzzles", "play")
SECOND = ("ask", "rules", "progress", "teach")


def frame(visit: Visit, content: ui.Node) -> ui.Node:
    say = visit.say
    header = None if visit.bare else ui.el("header", _menu(visit), _settings(visit))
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


def _menu(visit: Visit) -> ui.Node:
    def item(page: str, cls: str = "") -> ui.Node:
        name = page or "home"
        near = page == "more" and visit.page in (*SECOND, "class")
        return ui.el(
            "a",
            ui.icon(name),
            ui.el("span", visit.say(f"page-{name}")),
            cls=f"{cls} near" if near else cls,
            href=visit.link(page),
            aria_current="page" if page == visit.page else None,
        )

    items = [*map(item, _FIRST), *(item(page, "wide-only") for page in SECOND), item("more")]
    return ui.el("nav", *items, aria_label=visit.say("app-menu"))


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
