"""The list of ways to practise, and of a game's themes."""

from pathlib import PurePosixPath

from trainer.app import ui
from trainer.app.pages.puzzles.modes import BID
from trainer.app.pages.puzzles.next_practice import drill_link, practice_button
from trainer.app.runtime.visit import Visit
from trainer.core.question import Theme
from trainer.course.puzzles.packs import HOUSE_RULES, teachers_packs
from trainer.course.selection.finder import TACTICS
from trainer.progress.practice import Practice

_ICONS = {"daily": "daily", "streak": "streak", "chart": "rules"}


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
    groups: dict[str, list[ui.Node]] = {"rules": [], "tactics": [], "minor": []}
    for theme in game.themes.values():
        if theme.when(visit.rules):
            groups[_group(theme)].append(_theme_tile(visit, theme, practice))
    if BID in game.questions:
        groups["tactics"].insert(0, _mode_tile(visit, "bidding", mode="bidding"))
    groups["minor"].append(_mode_tile(visit, HOUSE_RULES, theme=HOUSE_RULES))
    groups["habits"] = [
        ui.tile(drill_link(visit, game, habit.id), say.fact(habit.text))
        for habit in game.habits
        if habit.when(visit.rules)
    ]
    tags = {
        "daily": say("practice-done-today") if practice.daily == visit.today else "",
        "streak": say("practice-best", count=practice.best_streak) if practice.best_streak else "",
    }
    modes = (mode for mode in _ICONS if mode != "chart" or game.chart)
    return ui.stack(
        ui.heading(visit.title),
        practice_button(visit),
        ui.grid(*(_mode_tile(visit, mode, tags.get(mode, ""), mode=mode) for mode in modes)),
        _teachers_sets(visit),
        ui.panel(
            ui.heading(say("practice-themes"), 2),
            *(
                ui.folded(say("practice-group", group=group), ui.grid(*tiles), key=group)
                for group, tiles in groups.items()
                if tiles
            ),
            cls="tight",
        ),
    )


def _teachers_sets(visit: Visit) -> ui.Node:
    say = visit.say
    tiles = [
        ui.tile(
            visit.link("puzzles", set=name),
            ui.users_text(set_title(name)),
            say("practice-count", count=len(puzzles)),
        )
        for name, puzzles in teachers_packs(visit.game, visit.site.content).items()
    ]
    heading = ui.heading(say("practice-group", group="teacher"), 2)
    return ui.el("section", heading, ui.grid(*tiles), cls="stack") if tiles else None


def _group(theme: Theme) -> str:
    return "minor" if theme.minor else "tactics" if theme.section == TACTICS else "rules"


def _mode_tile(visit: Visit, name: str, tag: str = "", **query: str) -> ui.Node:
    return ui.tile(
        visit.link("puzzles", None, **query),
        visit.say("practice-mode", mode=name),
        visit.say("practice-mode-about", mode=name),
        ui.icon(_ICONS[name]) if name in _ICONS else None,
        ui.el("span", tag, cls="tag") if tag else None,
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
