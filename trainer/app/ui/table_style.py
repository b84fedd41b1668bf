"""How the others bid at the learner's own table: the setting, and putting it to a question."""

from functools import partial

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.game import AnyQuestion

_PREFERENCE = "table-opponents"


def table_style(visit: Visit) -> str | None:
    """None if the learner has not said, or this game has no such styles."""
    style = visit.me.settings.preference(_PREFERENCE, "")
    return style if style in visit.game.play.styles else None


def at_own_table(visit: Visit, question: AnyQuestion) -> AnyQuestion:
    """A question that leaves the table open is asked of the learner's own."""
    if getattr(question, "opponents", "") is None and (style := table_style(visit)):
        return question.read(question.position() | {"opponents": style}, question.rules)
    return question


def table_style_panel(visit: Visit) -> ui.Node:
    say, game, now = visit.say, visit.game, table_style(visit)
    if not game.play.styles:
        return None
    options = (
        (
            say(f"{game.id}-opponents", style=style) if style else say("house-any-table"),
            visit.on(f"opponents {style}", partial(visit.me.set_preference, _PREFERENCE, style)),
            style == (now or ""),
        )
        for style in ("", *game.play.styles)
    )
    title = say(f"{game.id}-opponents-title")
    about = say(f"{game.id}-opponents-about", style=now) if now else say("house-any-table-about")
    return ui.panel(
        ui.heading(title, 2),
        ui.chips(title, options),
        ui.paragraph(about, cls="soft"),
        cls="tight",
        key="opponents",
    )
