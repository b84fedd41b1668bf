"""One puzzle of a set, or one just built on the Ask page: its answer, title and note."""

from dataclasses import replace
from typing import Any

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.widgets import titled
from trainer.app.ui.card_table import card_table
from trainer.app.ui.own_rules import own_rules_tag
from trainer.app.ui.verdict import verdict_box
from trainer.core.reason import Reason, Refusal
from trainer.course.puzzles.links import puzzle_from_link, puzzle_to_link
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
        puzzle = context.as_stored(puzzle_from_link(visit.query["p"]))
        puzzle = replace(puzzle, title=old.title, note=old.note) if old else puzzle
    elif old:
        puzzle = old
    else:
        raise Refusal(Reason("teach-no-puzzle"))
    question = puzzle.question(context.rules(puzzle.game))
    say = visit.say = say.of(puzzle.game)
    back = context.link("set", set=contents.id)

    # Kept while the teacher is away changing the cards.
    draft_key = f"words {contents.id} {wanted}"
    draft = visit.remember(draft_key, dict[str, str])

    def save(value: Any) -> None:
        words = {name: ui.typed(value, name) for name in LONGEST}
        puzzles[place : place + 1] = [Puzzle.read(puzzle.written() | words)]
        context.change(contents, puzzles=puzzles)
        visit.forget(draft_key)
        visit.go(back)

    def field(label: str, name: str, tag: str) -> ui.Node:
        def keep(value: Any) -> None:
            draft[name] = ui.typed(value)[: LONGEST[name]]

        text, change = draft.get(name, getattr(puzzle, name)), visit.on_value(name, keep)
        return ui.field(say(label), name, text, tag, maxlength=LONGEST[name], change=change)

    form = ui.form(
        visit.on_value(f"save {contents.id} {place}", save),
        say("teach-save" if old else "teach-add-to-set"),
        field("teach-puzzle-title", "title", "input"),
        field("teach-note", "note", "textarea"),
    )
    cards = puzzle_to_link(replace(puzzle, title="", note=""))
    edit = visit.link_under("ask", puzzle.game, question.rules, p=cards, back=visit.here(p=None))
    told = say.all((*question.explain(), *question.house_rules()))
    answer = verdict_box(visit, "solution", say("teach-answer"), told, cls="told")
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
