"""The box that tells a verdict, a solution or a warning."""

from collections.abc import Iterable
from typing import Literal

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.terms import text_with_terms
from trainer.core.advice import Explanation, sentences_of
from trainer.core.game import Game
from trainer.core.reason import Reason, Reasons
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import Prose
from trainer.language import Language

Kind = Literal["right", "wrong", "solution", "hint"]


def verdict_box(
    visit: Visit,
    kind: Kind,
    title: str,
    text: str | Prose,
    *extras: ui.Node,
    cls: str = "",
    reveal: str | None = None,
    loss: Reason | None = None,
) -> ui.Node:
    """`extras` are its lesser links. When `reveal` is new, the box is scrolled into view."""
    prose = (text,) if isinstance(text, str) else text
    words = (
        [ui.paragraph(*ui.written(prose))]
        if visit.bare
        else text_with_terms(visit, prose, "verdict-text")
    )
    more = _extras(visit, [extra for extra in extras if extra])
    return titled_box(visit.say, kind, title, loss, *words, *more, cls=cls, reveal=reveal)


def titled_box(
    say: Language,
    kind: Kind,
    title: str,
    loss: Reason | None,
    *body: ui.Node,
    cls: str = "",
    reveal: str | None = None,
) -> ui.Node:
    figure = ui.el("small", say.fact(loss), cls="verdict-loss") if loss else None
    return ui.el(
        "div",
        ui.el("p", ui.icon(kind), ui.el("strong", title), figure, cls="verdict-title"),
        *body,
        cls=f"verdict {kind if kind != 'hint' else ''} {cls}".strip(),
        reveal=reveal,
    )


def _extras(visit: Visit, extras: list[ui.Node]) -> list[ui.Node]:
    """A popover where the screen is short, and otherwise a row."""
    if not extras:
        return []
    label = visit.say("verdict-more"), ui.icon("down")
    opener = ui.popover_button("extras", *label, cls="show-extras")
    closer = ui.popover_button("extras", visit.say("verdict-close"), cls="hide-extras")
    return [opener, ui.el("div", *extras, closer, cls="extras", id="extras", popover="auto")]


def hint_line(say: Language, game: Game, reasons: Reasons, reveal: str | None = None) -> ui.Node:
    if not reasons:
        return None
    sentences = tuple(sentence for reason in reasons for sentence in sentences_of(reason))
    words = ui.el("span", *ui.written(with_habits_bold(say, game, sentences)))
    return ui.el("p", ui.icon("hint"), words, cls="hint", reveal=reveal)


def with_loss(say: Language, title: str, loss: Reason | None) -> str:
    """A verdict's title and its loss, as plain text."""
    return say("coach-with-loss", title=title, loss=loss) if loss else title


def with_habits_bold(say: Language, game: Game, reasons: Reasons) -> Prose:
    prose: Prose = ()
    for reason in reasons:
        sentence = say.fact(reason)
        prose += (" ",) if prose else ()
        prose += (("strong", (sentence,)),) if game.habit_told_by(reason) else (sentence,)
    return prose


def lesson_link(
    visit: Visit, game: Game, reasons: Reasons, explanation: Explanation | None = None
) -> ui.Node:
    """Leads to the lesson on the habit that is told, or else on the idea."""
    told = [reason.id for reason in reasons]
    habits = [habit.id for habit in map(game.habit_told_by, reasons) if habit]
    filed_under = (explanation.broken, explanation.rule) if explanation else ()
    return lesson_on(visit, game, [*habits, *filter(None, filed_under), *told])


def lesson_on(visit: Visit, game: Game, ideas: Iterable[str]) -> ui.Node:
    """Leads to the lesson on the first of these habits or ideas that has one."""
    lessons = shelf(game, visit.site.content)
    for idea in ideas:
        lesson = lessons.teaching(game, idea)
        if lesson and lesson.id != visit.query.get("lesson") and lesson.steps_for(visit.rules):
            title = lesson.text(None, visit.say, visit.rules).title
            href = visit.link("learn", game, lesson=lesson.id)
            return ui.link(visit.say("exercise-lesson", lesson=title), href, "quiet")
    return None
