"""A ready plan for a class. Its set is the game's first lesson, then the plan's own puzzles."""

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.widgets import reminder_button, sheet_buttons, titled, with_icon
from trainer.app.ui.card_table import picture
from trainer.core.fields import read_word
from trainer.course.lessons.library import shelf
from trainer.sheets import Task


def plan_page(context: TeachContext) -> ui.Node:
    visit, say, game = context.visit, context.visit.say, context.visit.game
    books, rules = shelf(game, visit.site.content), context.rules(game)
    plans = {plan.id: plan for plan in books.part(game, "plan")}
    plan = plans[read_word(visit.query.get("plan", next(iter(plans))), plans)]
    head, taught = plan.text(None, say, rules), plan.rules(rules)
    puzzles = [puzzle for step in plan.steps_for(rules) if (puzzle := step.puzzle_under(taught))]
    tasks = [Task(game, puzzle.question(rules), puzzle.title, puzzle.note) for puzzle in puzzles]

    def plans_set() -> str:
        if made := [one.id for one in context.sets() if one.name == head.title]:
            return made[0]
        return context.new_set(head.title, puzzles, [books.part(game, "path")[0].record_name])

    def button(name: str, view: str, look: ui.Look) -> ui.Node:
        action = visit.on(name, lambda: visit.go(context.link(view, set=plans_set())))
        return ui.button(
            with_icon("teach" if look == "primary" else "puzzles", say(name)), action, look
        )

    parts = (
        ui.panel(
            *(
                node
                for step, words in section
                for node in (
                    words.title and ui.heading(words.title, 2),
                    ui.prose(words.prose),
                    picture(*step.pictures, small=True),
                )
            ),
            cls="tight",
        )
        for section in plan.sections(say, rules)
    )
    return ui.stack(
        titled(visit, head.title, context.link()),
        ui.prose(head.prose),
        ui.row(
            *sheet_buttons(visit, head.title, tasks), reminder_button(context, game), cls="fill"
        ),
        ui.row(
            button("teach-projector", "projector", "primary"),
            button("teach-plan-set", "set", "plain"),
            cls="fill",
        ),
        *parts,
        cls="narrow",
    )
