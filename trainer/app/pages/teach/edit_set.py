"""One set: what it holds, and how to project, assign, print and download it."""

from typing import Any

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.set_contents import Contents
from trainer.app.pages.teach.set_deals import deals_section
from trainer.app.pages.teach.set_file import written_set
from trainer.app.pages.teach.widgets import (
    careful,
    file_name,
    paged,
    preview,
    section,
    sheet_buttons,
    titled,
    with_icon,
)
from trainer.classroom.teacher import LONGEST_TITLE
from trainer.core.reason import Reason
from trainer.course.lessons.lesson import Lesson
from trainer.course.puzzles.puzzle import Puzzle
from trainer.sheets import Task


def set_page(context: TeachContext) -> ui.Node:
    visit, say, contents = context.visit, context.visit.say, context.chosen_set()
    if contents.game not in (None, visit.game):
        visit.go(context.link("set", contents.game, set=contents.id), replace=True)
    places, pages = paged(visit, contents.items)
    lessons = [_lesson(context, contents, lesson) for lesson in contents.lessons]
    puzzles = [_puzzle(context, contents, place) for place in places]
    return ui.stack(
        titled(visit, contents.name, context.link()),
        _uses(context, contents) if contents.game else ui.paragraph(say("teach-empty"), cls="soft"),
        _adding(context, contents),
        section(say("teach-lessons"), ui.grid(*lessons)) if lessons else None,
        _put_back(context, contents),
        section(say("teach-puzzles"), pages, ui.grid(*puzzles)) if puzzles else None,
        deals_section(context, contents),
        _housekeeping(context, contents),
    )


def _uses(context: TeachContext, contents: Contents) -> ui.Node:
    visit, say = context.visit, context.visit.say
    tasks = [
        Task(item.puzzle.game, item.question, item.puzzle.title, item.puzzle.note)
        for item in contents.items
        if item.question
    ]
    file = file_name(contents.name, ".yaml")
    download = visit.on(
        "download set",
        lambda: visit.download(file, written_set(contents).encode(), "application/yaml"),
    )
    assign = visit.on(
        f"assign {contents.id} {contents.assigned}",
        lambda: context.teacher.assign(contents.id, not contents.assigned),
    )
    projector = context.link("projector", set=contents.id)
    return ui.panel(
        ui.row(
            ui.link(with_icon("teach", say("teach-projector")), projector, "primary")
            if contents.lessons or contents.items
            else None,
            *sheet_buttons(visit, contents.name, tasks),
            ui.button(say("teach-download"), download),
            cls="fill",
        ),
        ui.switch(say("teach-assign"), assign, contents.assigned) if context.is_open else None,
        ui.paragraph(say("teach-assign-about", open=context.is_open), cls="soft"),
        cls="tight",
    )


def _adding(context: TeachContext, contents: Contents) -> ui.Node:
    visit, say = context.visit, context.visit.say
    back, rules = context.link("puzzle", set=contents.id), context.rules(visit.game)
    ways = {
        "teach-add-puzzles": context.link("themes", set=contents.id),
        "teach-add-lessons": context.link("lessons", set=contents.id),
        "teach-add-position": visit.link_under("ask", visit.game, rules, back=back),
        "teach-add-deal": context.link("deal", set=contents.id),
    }
    links = (ui.link(with_icon("add", say(way)), href, "plain") for way, href in ways.items())
    return ui.row(*links, cls="fill")


def _lesson(context: TeachContext, contents: Contents, lesson: Lesson) -> ui.Node:
    visit, say = context.visit, context.visit.say
    title = lesson.text(None, say, contents.rules[lesson.game]).title
    others = [name for name in contents.stored.lessons if name != lesson.record_name]
    remove = visit.on(
        f"remove {lesson.record_name}", lambda: context.change(contents, lessons=others)
    )
    about = say("teach-steps", count=len(contents.steps[lesson]))
    return ui.el(
        "div",
        ui.icon("learn"),
        ui.el("span", ui.el("strong", title), ui.el("small", about), cls="tile-words"),
        ui.button(ui.icon("wrong"), remove, "quiet", aria_label=say("teach-remove", what=title)),
        cls="tile",
    )


def _puzzle(context: TeachContext, contents: Contents, place: int) -> ui.Node:
    visit, say, item = context.visit, context.visit.say, contents.items[place]
    name = say("teach-puzzle", number=place + 1)
    others = [other.puzzle for other in contents.items if other is not item]

    def remove() -> None:
        context.change(contents, puzzles=others)
        _removed(context, contents).append((place, item.puzzle))

    def move_up() -> None:
        context.change(contents, puzzles=[*others[: place - 1], item.puzzle, *others[place - 1 :]])

    edit = context.link("puzzle", set=contents.id, item=item.key)
    up = visit.on(f"up {item.key} {place}", move_up) if place else None
    gone = visit.on(f"remove {item.key}", remove)
    buttons = ui.row(
        ui.el("strong", name),
        ui.link(say("teach-edit"), edit, "quiet"),
        up and ui.button(ui.icon("up"), up, "quiet", aria_label=say("teach-earlier", what=name)),
        ui.button(ui.icon("wrong"), gone, "quiet", aria_label=say("teach-remove", what=name)),
        cls="preview-buttons",
    )
    return preview(visit, item.puzzle, item.question, item.key, buttons)


def _removed(context: TeachContext, contents: Contents) -> list[tuple[int, Puzzle]]:
    return context.visit.remember(f"removed {contents.id}", list)


def _put_back(context: TeachContext, contents: Contents) -> ui.Node:
    removed, puzzles = _removed(context, contents), [item.puzzle for item in contents.items]

    def put_back() -> None:
        puzzles.insert(*removed[-1])
        context.change(contents, puzzles=puzzles)
        removed.pop()

    if not removed:
        return None
    action = context.visit.on(f"put back {len(removed)}", put_back)
    return ui.row(ui.button(context.visit.say("teach-put-back"), action, "quiet"))


def _housekeeping(context: TeachContext, contents: Contents) -> ui.Node:
    visit, say = context.visit, context.visit.say

    def rename(value: Any) -> None:
        context.change(contents, name=ui.typed(value, "name"))
        visit.tell(Reason("teach-saved"))

    def delete() -> None:
        if (
            context.classroom
            and context.classroom.live
            and context.classroom.live.item["set"] == contents.id
        ):
            context.teacher.end_show()
        context.teacher.delete_set(contents.id)
        visit.go(context.link())

    name = ui.field(say("teach-name"), "name", contents.name, maxlength=LONGEST_TITLE)
    renaming = visit.on_value(f"rename {contents.id}", rename)
    return ui.stack(
        ui.form(renaming, say("teach-rename"), name, look="plain", cls="inline", autosave=True),
        careful(visit, "teach-delete-set", delete, contents.id),
        cls="housekeeping",
    )
