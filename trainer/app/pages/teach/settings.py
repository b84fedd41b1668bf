"""A class's own pages: how to join it, its teacher link, its name and its rules."""

from typing import Any

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.invitation import how_to_join
from trainer.app.pages.teach.widgets import careful, titled, with_icon
from trainer.app.ui.invitation import shareable
from trainer.app.ui.layout import told_rules
from trainer.app.ui.rules_panel import rules_panel
from trainer.classroom.teacher import LONGEST_TITLE
from trainer.core.reason import Reason
from trainer.core.rules import Rules
from trainer.core.token import with_secret
from trainer.storage.keys import hashed


def start_form(context: TeachContext) -> ui.Node:
    visit, say = context.visit, context.visit.say

    def start(value: Any) -> None:
        context.start_class(ui.typed(value, "title"))
        visit.go(context.link("class"))

    name = ui.field(say("teach-class-name"), "title", maxlength=LONGEST_TITLE, required=True)
    action = visit.on_value(f"start class {context.is_open and context.open_class().id}", start)
    return ui.form(action, say("teach-start"), name)


def class_page(context: TeachContext) -> ui.Node:
    visit, say, classroom = context.visit, context.visit.say, context.open_class()
    # Only ever copied, never drawn: this screen may be on the wall.
    link = shareable(visit, with_secret("/teach", context.secret))
    copy = ui.el(
        "button", with_icon("share", say("teach-link-copy")), cls="button", type="button", copy=link
    )

    def rename(value: Any) -> None:
        context.teacher.rename(ui.typed(value, "title"))
        visit.tell(Reason("teach-saved"))

    def forget() -> None:
        context.keyring.forget(context.secret)
        visit.go(visit.link("teach"), replace=True)

    def replace_link() -> None:
        with visit.me.writing():  # or a failure halfway would lock the teacher out
            context.keyring.forget(context.secret)
            context.keyring.use(context.teacher.replace_secret())
        visit.tell(Reason("teach-link-replaced"))

    def delete() -> None:
        context.teacher.delete()
        forget()

    name = ui.field(say("teach-class-name"), "title", classroom.title, maxlength=LONGEST_TITLE)
    renaming = visit.on_value(f"rename {classroom.id}", rename)
    return ui.stack(
        titled(visit, classroom.title, context.link()),
        ui.panel(ui.heading(say("teach-join"), 2), how_to_join(visit, classroom)),
        ui.panel(
            ui.heading(say("teach-link"), 2), ui.paragraph(say("teach-link-about")), ui.row(copy)
        ),
        ui.link(say("teach-done"), context.link(), "primary"),
        ui.el(
            "div",
            ui.folded(
                say("teach-rename"),
                ui.form(
                    renaming, say("teach-save"), name, look="plain", cls="inline", autosave=True
                ),
            ),
            ui.folded(say("teach-another"), start_form(context), key=classroom.id),
            careful(visit, "teach-new-link", replace_link, hashed(context.secret)[:8]),
            careful(visit, "teach-forget", forget, classroom.id),
            careful(visit, "teach-delete-class", delete, classroom.id),
        ),
        cls="narrow",
    )


def rules_page(context: TeachContext) -> ui.Node:
    visit, say, game = context.visit, context.visit.say, context.visit.game

    def save(rules: Rules) -> None:
        if context.is_open:
            context.teacher.set_rules(game.id, rules)
        # The teacher's own lessons and Ask page should match what the class sees.
        visit.choose_rules(rules)

    return ui.stack(
        titled(visit, say("teach-rules-of", game=Reason(f"game-{game.id}")), context.link()),
        ui.paragraph(say("teach-rules-about"), cls="soft"),
        rules_panel(visit, game, context.rules(game), save),
        ui.el("div", ui.link(say("teach-done"), context.link(), "primary"), cls="pinned"),
        cls="narrow",
    )


def rules_differ(context: TeachContext) -> ui.Node:
    """The menu shows the teacher's own rules, so say when the class has others."""
    visit, say, game = context.visit, context.visit.say, context.visit.game
    if context.rules(game) == visit.rules:
        return None
    told = say("teach-rules-differ", rules=told_rules(say, context.rules(game)))
    adopt = visit.on(f"adopt {game.id}", lambda: context.teacher.set_rules(game.id, visit.rules))
    return ui.row(ui.notice(told), ui.button(say("teach-rules-adopt"), adopt, "quiet"))
