"""The list of ways to practise, and of a game's themes."""

from pathlib import PurePosixPath

from trainer.app import ui
from trainer.app.pages.puzzles.modes import BID
from trainer.app.runtime.visit import Visit
from trainer.core.question import Theme
from trainer.course.puzzles.packs import HOUSE_RULES, teachers_packs
from trainer.course.selection.finder import TACTICS
from trainer.progress.practice import Practice

_ICONS = {
    "mix": "puzzles",
    "bidding": "ask",
    "chart": "rules",
    "review": "review",
    "mistakes": "wrong",
    "today": "star",
    "daily": "daily",
    "streak": "streak",
    HOUSE_RULES: "house-rules",
}


def theme_title(visit: Visit, theme: str) -> str:
    return visit.say(f"theme-{visit.game.id}-{theme}")


def set_title(path: str) -> str:
    """A teacher's set is named after its file."""
    words = PurePosixPath(path).stem.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def theme_picker(visit: Visit) -> ui.Node:
    say, game = visit.say, visit.game
    visit.title = say("practice-choose")
    practice = visit.progress.practice(game.id)
    groups: dict[str, list[ui.Node]] = {"teacher": [], "rules": [], "tactics": [], "minor": []}
    for name, puzzles in teachers_packs(game, visit.site.content).items():
        title, count = ui.users_text(set_title(name)), say("practice-count", count=len(puzzles))
        groups["teacher"].append(ui.tile(visit.link("puzzles", set=name), title, count))
    offered = {"bidding": BID in game.questions, "chart": game.chart}
    modes = [mode for mode in _ICONS if offered.get(mode, True)]
    for theme in game.themes.values():
        if theme.when(visit.rules):
            groups[_group(theme)].append(_theme_tile(visit, theme, practice))
    return ui.stack(
        ui.heading(visit.title),
        ui.grid(*(_mode_tile(visit, mode, practice) for mode in modes)),
        *(
            ui.el(
                "section",
                ui.heading(say("practice-group", group=g), 2),
                ui.grid(*tiles),
                cls="stack",
            )
            for g, tiles in groups.items()
            if tiles
        ),
        cls="roomy",
    )


def _group(theme: Theme) -> str:
    return "minor" if theme.minor else "tactics" if theme.section == TACTICS else "rules"


def _mode_tile(visit: Visit, mode: str, practice: Practice) -> ui.Node:
    say = visit.say
    tag = {
        "review": len(practice.due()),
        "mistakes": len(visit.progress.mistakes(visit.game.id)),
        "today": practice.session == visit.today and say("practice-done-today"),
        "daily": practice.daily == visit.today and say("practice-done-today"),
        "streak": practice.best_streak and say("practice-best", count=practice.best_streak),
    }.get(mode)
    query = {"mix": {}, HOUSE_RULES: {"theme": mode}}.get(mode, {"mode": mode})
    return ui.tile(
        visit.link("puzzles", None, **query),
        say("practice-mode", mode=mode),
        say("practice-mode-about", mode=mode),
        ui.icon(_ICONS[mode]),
        ui.el("span", say.fact(tag), cls="tag") if isinstance(tag, int | str) and tag else None,
    )


def _theme_tile(visit: Visit, theme: Theme, practice: Practice) -> ui.Node:
    return ui.tile(
        visit.link("puzzles", theme=theme.id),
        theme_title(visit, theme.id),
        visit.say(f"theme-{visit.game.id}-{theme.id}-about"),
        end=strength_meter(visit, practice.strength(theme.id)),
    )


def strength_meter(visit: Visit, strength: float | None) -> ui.Node:
    if strength is None:
        return None
    label = visit.say("progress-strength", share=round(100 * strength))
    return ui.el("span", ui.meter(strength, label), cls="strength")
