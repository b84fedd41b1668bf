"""The box that tells a verdict, a solution or a warning."""

from typing import Literal

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.terms import text_with_terms
from trainer.core.game import Game
from trainer.core.reason import Reasons
from trainer.course.lessons.library import shelf

Kind = Literal["right", "wrong", "solution", "hint"]


def verdict_box(
    visit: Visit,
    kind: Kind,
    title: str,
    text: str,
    *below: ui.Node,
    cls: str = "",
    reveal: str | None = None,
) -> ui.Node:
    """`below` are its buttons. When `reveal` is new, the box is scrolled into view."""
    return ui.el(
        "div",
        ui.el("p", ui.icon(kind), ui.el("strong", title), cls="verdict-title"),
        *([ui.paragraph(text)] if visit.bare else text_with_terms(visit, text, "verdict-text")),
        *below,
        cls=f"verdict {kind if kind != 'hint' else ''} {cls}".strip(),
        reveal=reveal,
    )


def lesson_link(visit: Visit, game: Game, reasons: Reasons) -> ui.Node:
    """Leads to the lesson on the first of the coach's ideas that has one."""
    lessons = shelf(game, visit.site.content)
    for reason in reasons:
        lesson = lessons.teaching(game, reason.id)
        if lesson and lesson.id != visit.query.get("lesson") and lesson.steps_for(visit.rules):
            title = lesson.text(None, visit.say, visit.rules).title
            href = visit.link("learn", game, lesson=lesson.id)
            return ui.link(visit.say("exercise-lesson", lesson=title), href, "quiet")
    return None
