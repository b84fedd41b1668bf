"""A ready plan for a class. Its set is the game's first lesson, then the plan's own puzzles."""

from contextlib import suppress

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.new_round import is_under_way, seat_button
from trainer.app.pages.teach.set_contents import Contents, plan_puzzles, plan_titles
from trainer.app.pages.teach.widgets import reminder_button, sheet_buttons, titled, with_icon
from trainer.app.ui.card_table import picture
from trainer.core.fields import read_word
from trainer.course.lessons.lesson import Lesson
from trainer.course.lessons.library import shelf
from trainer.sheets import Task
from trainer.storage.database import Unavailable

_PLAYING = "play"  # the id of the step that gets the button for the tables


def plan_page(context: TeachContext) -> ui.Node:
    visit, say, game = context.visit, context.visit.say, context.visit.game
    books, rules = shelf(game, visit.site.content), context.rules(game)
    plans = {plan.id: plan for plan in books.part(game, "plan")}
    if not plans:
        visit.go(context.link(), replace=True)
        return None
    plan = plans[read_word(visit.query.get("plan", next(iter(plans))), plans)]
    head, puzzles = plan.text(None, say, rules), plan_puzzles(plan, rules)
    with suppress(Unavailable):  # the plan can be printed without the database
        if made := _set_of(context, plan):
            puzzles = [item.puzzle for item in made.items if item.question]
    tasks = [
        Task(one.game, one.question(context.rules(one.game)), one.title, one.note)
        for one in puzzles
    ]

    def plans_set() -> str:
        if made := _set_of(context, plan):
            return made.id
        first_lesson = [lesson.record_name for lesson in books.part(game, "path")[:1]]
        set_id = context.new_set(head.title, puzzles, first_lesson)
        context.teacher.link_to_plan(set_id, plan.record_name, edited=False)
        return set_id

    def button(name: str, view: str, look: ui.Look) -> ui.Node:
        def open_set() -> None:
            set_id = plans_set()  # first, since it may make the class that the link names
            visit.go(context.link(view, set=set_id))

        action = visit.on(name, open_set)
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
            _to_tables(context) if any(step.id == _PLAYING for step, _ in section) else None,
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


def _to_tables(context: TeachContext) -> ui.Node:
    say, page = context.visit.say, context.link("tables")
    if not context.is_open:
        return ui.paragraph(say("teach-tables-need-class"), cls="soft")
    with suppress(Unavailable):
        found = context.rounds.current()
        if not is_under_way(found):
            return seat_button(context, found, page, context.visit.game)
    return ui.link(say("teach-tables"), page, "primary")


def _set_of(context: TeachContext, plan: Lesson) -> Contents | None:
    """A set from before sets knew their plan is found by its title, in any language."""
    sets, titles = context.sets(), plan_titles(plan, context.rules(plan.game))
    linked = (one for one in sets if one.stored.plan == plan.record_name)
    by_title = (one for one in sets if not one.stored.plan and one.stored.name in titles)
    return next(linked, None) or next(by_title, None)
