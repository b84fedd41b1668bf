"""Small parts that the teacher's pages share."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from trainer import sheets
from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.set_contents import Contents
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.app.ui.own_rules import own_rules_tag
from trainer.classroom.results import DealResult
from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import Reason
from trainer.course.puzzles.puzzle import Puzzle
from trainer.matches.arranged import ArrangedDeal

T = TypeVar("T")
ON_A_PAGE = 12


def titled(visit: Visit, title: str, back: str) -> ui.Node:
    """A page's heading, beside the way back."""
    visit.title = title
    way = ui.link(ui.icon("back"), back, "quiet", aria_label=visit.say("teach-back"))
    return ui.el("div", way, ui.el("h1", ui.users_text(title)), cls="teach-title")


def section(title: str, *children: ui.Node) -> ui.Node:
    return ui.el("section", ui.heading(title, 2), *children, cls="stack teach-section")


def with_icon(icon: str, label: str) -> ui.Node:
    return ui.el("span", ui.icon(icon), label, cls="with-icon")


def careful(visit: Visit, name: str, act: Callable[[], object], about: str = "") -> ui.Node:
    """Something that cannot be undone: `<name>` opens it, and `<name>-yes` does it."""
    yes = ui.button(visit.say(f"{name}-yes"), visit.on(f"{name} {about}", act), "danger")
    warning = ui.paragraph(visit.say(f"{name}-warning"))
    return ui.folded(visit.say(name), warning, ui.row(yes), key=f"{name} {about}")


def choice(
    visit: Visit, name: str, options: Mapping[T, str], now: T, choose: Callable[[T], object]
) -> ui.Node:
    """Chips under the heading `name`."""
    chips = (
        (label, visit.on(f"{name} {value}", partial(choose, value)), value == now)
        for value, label in options.items()
    )
    return ui.stack(ui.heading(visit.say(name), 2), ui.chips(visit.say(name), chips), cls="tight")


def told_size(contents: Contents) -> Reason:
    size = Reason("teach-size", lessons=len(contents.lessons), puzzles=len(contents.items))
    if not contents.deals:
        return size
    alone = not (contents.lessons or contents.items)
    return Reason("teach-size-deals", size=size, alone=alone, deals=len(contents.deals))


def told_result(result: DealResult) -> Reason:
    ours, *others = result.points
    told = Reason("teach-deal-points", ours=ours, others=tuple(others))
    if result.mistakes is not None:
        told = Reason("teach-deal-mistakes", result=told, mistakes=result.mistakes)
    return Reason("teach-deal-helped", result=told) if result.helped else told


def words_of(visit: Visit, puzzle: Puzzle | ArrangedDeal) -> list[ui.Node]:
    return [
        puzzle.title and ui.el("strong", ui.users_text(puzzle.title)),
        puzzle.note and ui.el("p", puzzle.note, dir="auto", cls="teachers-note"),
        own_rules_tag(visit, puzzle.rules),
    ]


def preview(
    visit: Visit, puzzle: Puzzle, question: AnyQuestion | None, key: str, *below: ui.Node
) -> ui.Node:
    """A puzzle drawn small, unsolved."""
    if question:
        drawn = card_table(visit.say.of(puzzle.game), question.scene(), f"preview {key}")
    else:
        drawn = ui.notice(visit.say("teach-not-under-rules"))
    return ui.panel(*words_of(visit, puzzle), drawn, *below, cls="preview tight", key=key)


def paged(visit: Visit, things: Sequence[T]) -> tuple[range, ui.Node]:
    """The places to draw now, and links to the others."""
    pages = [range(len(things))[n : n + ON_A_PAGE] for n in range(0, len(things), ON_A_PAGE)]
    if len(pages) < 2:
        return range(len(things)), None
    now = next((p for p in pages if str(p[0]) == visit.query.get("from")), pages[0])
    links = (
        ui.el(
            "a",
            visit.say("teach-range", first=page[0] + 1, last=page[-1] + 1),
            cls="chip",
            href=visit.here(**{"from": page[0]}),
            aria_current="true" if page == now else None,
        )
        for page in pages
    )
    return now, ui.el("div", *links, cls="chips")


def file_name(title: str, suffix: str) -> str:
    return (re.sub(r"[^\w\u200c]+", "-", title).strip("-")[:80] or "card-trainer") + suffix


def sheet_buttons(visit: Visit, title: str, tasks: Sequence[sheets.Task]) -> list[ui.Node]:
    def button(name: str, key: bool) -> ui.Node:
        called = visit.say("sheet-key-title", title=title) if key else title
        action = visit.on(
            name, lambda: _to_print(visit, called, sheets.worksheet(tasks, visit.say, title, key))
        )
        return ui.button(with_icon("print", visit.say(name)), action, disabled=not tasks)

    return [button("teach-worksheet", False), button("teach-key", True)]


def reminder_button(context: TeachContext, game: Game) -> ui.Node:
    visit = context.visit
    label = visit.say("teach-reminder", game=Reason(f"game-{game.id}"))

    def download() -> None:
        card = sheets.reminder_card(game, context.rules(game), visit.say, visit.site.content)
        _to_print(visit, label, card)

    return ui.button(with_icon("print", label), visit.on(f"reminder {game.id}", download))


def _to_print(visit: Visit, title: str, page: str) -> None:
    visit.download(file_name(title, ".html"), page.encode(), "text/html")
    visit.tell(Reason("teach-open-to-print"))
