"""One puzzle of a set, or one just built on the Ask page: its answer, title and note."""

from dataclasses import replace
from typing import Any

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.widgets import titled
from trainer.app.ui.card_table import card_table
from trainer.app.ui.own_rules import own_rules_tag
from trainer.core.reason import Reason, Refusal
from trainer.course.puzzles.links import puzzle_from_link, puzzle_to_link, rules_to_link
from trainer.course.puzzles.puzzle import Puzzle

# Shorter than a file allows: these must fit on a slide and in a worksheet's box.
LONGEST = {"title": 80, "note": 400}


def puzzle_page(context: TeachContext) -> ui.Node:
    visit, say, contents = context.visit, context.visit.say, context.chosen_set()
    puzzles, keys = [item.puzzle for item in contents.items], [item.key for item in contents.items]
    wanted = visit.query.get("item", "")
    place = keys.index(wanted) if wanted in keys else len(keys)
    old = puzzles[place] if wanted in keys else None
    if "p" in visit.query:
        puzzle = context.tidied(puzzle_from_link(visit.query["p"]))
        puzzle = replace(puzzle, title=old.title, note=old.note) if old else puzzle
    elif old:
        puzzle = old
    else:
        raise Refusal(Reason("teach-no-puzzle"))
    question = puzzle.question(context.rules(puzzle.game))
    back = context.link("set", set=contents.id)

    def save(value: Any) -> None:
        words = {name: ui.typed(value, name) for name in LONGEST}
        puzzles[place : place + 1] = [Puzzle.read(puzzle.written() | words)]
        context.change(contents, puzzles=puzzles)
        visit.go(back)

    form = ui.form(
        visit.on_value(f"save {contents.id} {place}", save),
        say("teach-save" if old else "teach-add-to-set"),
        ui.field(say("teach-puzzle-title"), "title", puzzle.title, maxlength=LONGEST["title"]),
        ui.field(say("teach-note"), "note", puzzle.note, "textarea", maxlength=LONGEST["note"]),
    )
    edit = visit.link(
        "ask",
        puzzle.game,
        rules=rules_to_link(question.rules),
        p=puzzle_to_link(replace(puzzle, title="", note="")),
        back=visit.here(p=None),
    )
    answer = ui.el(
        "div",
        ui.el("p", ui.icon("solution"), ui.el("strong", say("teach-answer")), cls="verdict-title"),
        ui.paragraph(say.all((*question.explain(), *question.house_rules()))),
        cls="verdict told",
    )
    beside = ui.stack(
        own_rules_tag(visit, puzzle.rules),
        answer,
        form,
        ui.link(say("teach-change-cards"), edit, "quiet")
        if question.slots(question.rules)
        else None,
    )
    return ui.stack(
        titled(visit, say("teach-puzzle", number=place + 1), back),
        card_table(say, question.scene(), "edit", shown=question.right_taps(), beside=beside),
    )
