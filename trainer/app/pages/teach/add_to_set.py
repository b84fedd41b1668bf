"""Adds to a set: puzzles of a theme and level, those of the teacher's files, and lessons."""

from collections.abc import Sequence
from functools import partial

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.set_contents import Contents, key_of
from trainer.app.pages.teach.widgets import paged, preview, section, titled, told_size, with_icon
from trainer.app.ui import warmup
from trainer.core.fields import read_word
from trainer.core.reason import Reason
from trainer.course.lessons.lesson import Lesson
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.packs import teachers_packs
from trainer.course.puzzles.puzzle import Puzzle
from trainer.course.selection.batch import gather

LEVELS = {"easy": 0.15, "medium": 0.5, "hard": 0.85}
OFFERED = 6


def themes_page(context: TeachContext) -> ui.Node:
    visit, contents = context.visit, context.chosen_set()
    say, game = visit.say, visit.game
    files = [
        ui.tile(context.link("file", set=contents.id, file=name), ui.users_text(name))
        for name in teachers_packs(game, visit.site.content)
    ]
    groups: dict[bool, list[ui.Node]] = {False: [], True: []}
    for theme in game.themes.values():
        if theme.when(context.rules(game)):
            name = f"theme-{game.id}-{theme.id}"
            href = context.link("theme", set=contents.id, theme=theme.id)
            groups[theme.section == "tactics"].append(
                ui.tile(href, say(name), say(f"{name}-about"))
            )
    return ui.stack(
        titled(visit, say("teach-choose-theme"), context.link("set", set=contents.id)),
        section(say("teach-own-files"), ui.grid(*files)) if files else None,
        *(section(say("teach-themes", tactics=t), ui.grid(*tiles)) for t, tiles in groups.items()),
    )


def theme_page(context: TeachContext) -> ui.Node:
    visit, contents = context.visit, context.chosen_set()
    say, game = visit.say, visit.game
    theme = read_word(visit.query.get("theme", ""), game.themes)
    level, rules = read_word(visit.query.get("level", "easy"), LEVELS), context.rules(game)
    seen: set[str] = visit.remember(f"seen {contents.id} {theme}", set)
    title = titled(visit, say(f"theme-{game.id}-{theme}"), context.link("themes", set=contents.id))
    if game.question_of(theme).slow and rules.changes() and (bar := warmup.waiting(visit, game)):
        return ui.stack(title, bar)

    def deal() -> list[Puzzle]:
        held = {question.shape() for question in contents.questions.values()}
        found = gather(game, rules, [theme], LEVELS[level], OFFERED, seen | held)
        if not found and seen:  # a small theme starts again
            seen.clear()
            return deal()
        seen.update(question.shape() for question in found)
        return [Puzzle.of(game, question) for question in found]

    batch = f"offered {contents.id} {game.id} {theme} {level} {rules!r}"
    puzzles = visit.remember(batch, deal)
    levels = (
        (
            say("teach-level", level=name),
            visit.on(f"level {name}", partial(visit.go, visit.here(level=name), True)),
            name == level,
        )
        for name in LEVELS
    )
    others = visit.on(f"others {len(seen)}", lambda: visit.forget(batch))
    return ui.stack(
        title,
        ui.row(
            ui.chips(say("teach-levels"), levels),
            ui.row(ui.button(say("teach-others"), others), _add_all(context, contents, puzzles)),
            cls="apart",
        ),
        _offered(context, contents, puzzles) if puzzles else ui.notice(say("teach-none-found")),
        _done(context, contents),
    )


def file_page(context: TeachContext) -> ui.Node:
    visit, contents = context.visit, context.chosen_set()
    name = visit.query.get("file", "")[:200]
    filed = teachers_packs(visit.game, visit.site.content).get(name, [])
    puzzles = [puzzle for puzzle in filed if puzzle.question_if_valid(context.rules(visit.game))]
    places, pages = paged(visit, puzzles)
    return ui.stack(
        titled(
            visit, name or visit.say("teach-own-files"), context.link("themes", set=contents.id)
        ),
        ui.row(pages, _add_all(context, contents, puzzles), cls="apart"),
        _offered(context, contents, [puzzles[place] for place in places]),
        None if puzzles else ui.notice(visit.say("teach-none-found")),
        _done(context, contents),
    )


def _add_all(context: TeachContext, contents: Contents, puzzles: Sequence[Puzzle]) -> ui.Node:
    def add() -> None:
        context.change(contents, puzzles=[*(item.puzzle for item in contents.items), *puzzles])
        context.visit.tell(Reason("teach-added"))

    label = with_icon("add", context.visit.say("teach-add-all"))
    return ui.button(label, context.visit.on("add all", add), disabled=not puzzles)


def _offered(context: TeachContext, contents: Contents, puzzles: Sequence[Puzzle]) -> ui.Node:
    visit, held = context.visit, {item.key: item.puzzle for item in contents.items}

    def offer(puzzle: Puzzle) -> ui.Node:
        key = key_of(context.as_stored(puzzle))
        after = [p for k, p in held.items() if k != key] + [puzzle] * (key not in held)
        toggle = visit.on(f"{key} {key in held}", lambda: context.change(contents, puzzles=after))
        switch = ui.switch(visit.say("teach-in-set"), toggle, key in held)
        return preview(visit, puzzle, puzzle.question(context.rules(puzzle.game)), key, switch)

    return ui.grid(*map(offer, puzzles))


def lessons_page(context: TeachContext) -> ui.Node:
    visit, contents = context.visit, context.chosen_set()
    say, game = visit.say, visit.game
    rules, held = context.rules(game), contents.stored.lessons

    def offer(lesson: Lesson) -> ui.Node:
        name = lesson.record_name
        after = [other for other in held if other != name] + [name] * (name not in held)
        toggle = visit.on(f"{name} {name in held}", lambda: context.change(contents, lessons=after))
        switch = ui.switch(lesson.text(None, say, rules).title, toggle, name in held)
        return ui.panel(switch, cls="lesson-choice", key=name)

    parts: dict[str, list[ui.Node]] = {}
    for lesson in shelf(game, visit.site.content).course(game):
        if lesson.marked_for(rules):
            parts.setdefault(lesson.part, []).append(offer(lesson))
    return ui.stack(
        titled(visit, say("teach-choose-lessons"), context.link("set", set=contents.id)),
        *(section(say("learn-part", part=part), ui.grid(*row)) for part, row in parts.items()),
        _done(context, contents),
    )


def _done(context: TeachContext, contents: Contents) -> ui.Node:
    label = context.visit.say("teach-done-with", size=told_size(contents))
    return ui.el(
        "div", ui.link(label, context.link("set", set=contents.id), "primary"), cls="pinned"
    )
