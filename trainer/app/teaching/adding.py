"""Adds to a set: puzzles of a theme and level, those of the teacher's files, and lessons."""

from collections.abc import Sequence
from functools import partial

from trainer.app import coaches, ui
from trainer.app.teaching.contents import Contents, key_of
from trainer.app.teaching.desk import Desk
from trainer.app.teaching.parts import paged, preview, section, titled, with_icon
from trainer.core.fields import read_word
from trainer.core.reason import Reason
from trainer.course.gathering import gather
from trainer.course.lesson import Lesson
from trainer.course.library import shelf
from trainer.course.packs import teachers_packs
from trainer.course.puzzle import Puzzle

LEVELS = {"easy": 0.15, "medium": 0.5, "hard": 0.85}
OFFERED = 6


def themes_page(desk: Desk) -> ui.Node:
    visit, say, game, contents = desk.visit, desk.visit.say, desk.visit.game, desk.chosen_set()
    files = [
        ui.tile(desk.link("file", set=contents.id, file=name), ui.users_text(name))
        for name in teachers_packs(game, visit.site.content)
    ]
    groups: dict[bool, list[ui.Node]] = {False: [], True: []}
    for theme in game.themes.values():
        if theme.when(desk.rules(game)):
            name = f"theme-{game.id}-{theme.id}"
            href = desk.link("theme", set=contents.id, theme=theme.id)
            groups[theme.section == "tactics"].append(
                ui.tile(href, say(name), say(f"{name}-about"))
            )
    return ui.stack(
        titled(visit, say("teach-choose-theme"), desk.link("set", set=contents.id)),
        section(say("teach-own-files"), ui.grid(*files)) if files else None,
        *(section(say("teach-themes", tactics=t), ui.grid(*tiles)) for t, tiles in groups.items()),
    )


def theme_page(desk: Desk) -> ui.Node:
    visit, say, game, contents = desk.visit, desk.visit.say, desk.visit.game, desk.chosen_set()
    theme = read_word(visit.query.get("theme", ""), game.themes)
    level, rules = read_word(visit.query.get("level", "easy"), LEVELS), desk.rules(game)
    seen: set[str] = visit.remember(f"seen {contents.id} {theme}", set)
    title = titled(visit, say(f"theme-{game.id}-{theme}"), desk.link("themes", set=contents.id))
    if game.question_of(theme).slow and rules.changes() and (bar := coaches.waiting(visit, game)):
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
            ui.row(ui.button(say("teach-others"), others), _add_all(desk, contents, puzzles)),
            cls="apart",
        ),
        _offered(desk, contents, puzzles) if puzzles else ui.notice(say("teach-none-found")),
        _done(desk, contents),
    )


def file_page(desk: Desk) -> ui.Node:
    visit, contents = desk.visit, desk.chosen_set()
    name = visit.query.get("file", "")[:200]
    filed = teachers_packs(visit.game, visit.site.content).get(name, [])
    puzzles = [puzzle for puzzle in filed if puzzle.question_if_valid(desk.rules(visit.game))]
    places, pages = paged(visit, puzzles)
    return ui.stack(
        titled(visit, name or visit.say("teach-own-files"), desk.link("themes", set=contents.id)),
        ui.row(pages, _add_all(desk, contents, puzzles), cls="apart"),
        _offered(desk, contents, [puzzles[place] for place in places]),
        None if puzzles else ui.notice(visit.say("teach-none-found")),
        _done(desk, contents),
    )


def _add_all(desk: Desk, contents: Contents, puzzles: Sequence[Puzzle]) -> ui.Node:
    def add() -> None:
        desk.change(contents, puzzles=[*(item.puzzle for item in contents.items), *puzzles])
        desk.visit.tell(Reason("teach-added"))

    label = with_icon("add", desk.visit.say("teach-add-all"))
    return ui.button(label, desk.visit.on("add all", add), disabled=not puzzles)


def _offered(desk: Desk, contents: Contents, puzzles: Sequence[Puzzle]) -> ui.Node:
    visit, held = desk.visit, {item.key: item.puzzle for item in contents.items}

    def offer(puzzle: Puzzle) -> ui.Node:
        key = key_of(desk.tidied(puzzle))
        after = [p for k, p in held.items() if k != key] + [puzzle] * (key not in held)
        toggle = visit.on(f"{key} {key in held}", lambda: desk.change(contents, puzzles=after))
        switch = ui.switch(visit.say("teach-in-set"), toggle, key in held)
        return preview(visit, puzzle, puzzle.question(desk.rules(puzzle.game)), key, switch)

    return ui.grid(*map(offer, puzzles))


def lessons_page(desk: Desk) -> ui.Node:
    visit, say, game, contents = desk.visit, desk.visit.say, desk.visit.game, desk.chosen_set()
    rules, held = desk.rules(game), contents.stored.lessons

    def offer(lesson: Lesson) -> ui.Node:
        name = lesson.record_name
        after = [other for other in held if other != name] + [name] * (name not in held)
        toggle = visit.on(f"{name} {name in held}", lambda: desk.change(contents, lessons=after))
        switch = ui.switch(lesson.text(None, say, rules).title, toggle, name in held)
        return ui.panel(switch, cls="lesson-choice", key=name)

    parts: dict[str, list[ui.Node]] = {}
    for lesson in shelf(game, visit.site.content).course(game):
        if lesson.marked_for(rules):
            parts.setdefault(lesson.part, []).append(offer(lesson))
    return ui.stack(
        titled(visit, say("teach-choose-lessons"), desk.link("set", set=contents.id)),
        *(section(say("learn-part", part=part), ui.grid(*row)) for part, row in parts.items()),
        _done(desk, contents),
    )


def _done(desk: Desk, contents: Contents) -> ui.Node:
    size = Reason("teach-size", lessons=len(contents.lessons), puzzles=len(contents.items))
    label = desk.visit.say("teach-done-with", size=size)
    return ui.el("div", ui.link(label, desk.link("set", set=contents.id), "primary"), cls="pinned")
