"""Settles an argument: set up any position, and get the engine's answer and reasons."""

from dataclasses import replace

from trainer.app import ui
from trainer.app.runtime import solving
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.figures import figures
from trainer.app.ui.invitation import shareable
from trainer.app.ui.own_rules import own_rules_tag
from trainer.app.ui.position_editor import PositionEditor
from trainer.app.ui.verdict import Kind, lesson_link, verdict_box, with_habits_bold
from trainer.core.fields import read_word
from trainer.core.game import AnyQuestion
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.course.puzzles.draft import Draft, example
from trainer.course.puzzles.file import write_puzzles
from trainer.course.puzzles.links import puzzle_from_link, puzzle_to_link, rules_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.progress.attempts import puzzle_of
from trainer.progress.positions import position_key

_SLOTS_IN_VIEW = 3  # on a phone, together with the answer


def view(visit: Visit) -> ui.Node:
    if "p" in visit.query:
        puzzle = puzzle_from_link(visit.query["p"])
        if puzzle.game is visit.game:
            return _position(visit, puzzle)
        visit.go(visit.here(game=puzzle.game.id), replace=True)
        return None
    offered = {
        ask: kind for ask, kind in visit.game.questions.items() if kind.slots(visit.page_rules)
    }
    if "ask" in visit.query:
        start = example(
            visit.game, offered[read_word(visit.query["ask"], offered)], visit.page_rules
        )
        visit.go(visit.here(ask=None, p=puzzle_to_link(start)), replace=True)
        return None
    visit.title = visit.say("ask-title")
    tiles = (ui.tile(visit.here(ask=ask), _name(visit, ask), end=ui.icon("on")) for ask in offered)
    about = ui.paragraph(visit.say("ask-about"), cls="soft")
    return ui.stack(
        ui.stack(ui.heading(visit.title), about, cls="tight"), ui.grid(*tiles), cls="roomy"
    )


def _name(visit: Visit, ask: str) -> str:
    return visit.say(f"ask-{visit.game.id}-{ask}")


def _position(visit: Visit, puzzle: Puzzle) -> ui.Node:
    say, rules = visit.say, puzzle.rules or visit.page_rules
    visit.title = _name(visit, puzzle.kind.ask)
    draft = Draft(puzzle, puzzle.kind.slots_for(puzzle.position, rules))
    if not draft.slots:
        raise BadInput(Reason("ask-not-offered"))
    if puzzle.kind.slow and (waiting := warmup.waiting_page(visit)):
        return waiting
    question = None
    try:
        question = puzzle.question(rules)
        reasons: Reasons = (*solving.solution(question), *solving.caveats(question))
    except BadInput as error:
        reasons = (_located(error, draft),)
    visit.announcement = say.all(reasons)

    def save(changed: Draft) -> None:
        visit.go(visit.here(p=puzzle_to_link(changed.puzzle)), replace=True)

    kind: Kind = "solution" if question else "wrong"
    title = say("ask-answer" if question else "ask-impossible")
    text = with_habits_bold(say, puzzle.game, reasons)
    answer = verdict_box(visit, kind, title, text, cls="answer")
    back = ui.link(ui.icon("back"), visit.here(p=None), "quiet", aria_label=say("ask-other"))
    return ui.stack(
        ui.el("div", back, ui.heading(visit.title, cls="step-title"), cls="trail"),
        own_rules_tag(visit, puzzle.rules or (None if rules == visit.rules else rules)),
        ui.el(
            "div",
            PositionEditor(visit, draft, save).draw(tuple(c for r in reasons for c in r.cards)),
            _way_to_answer(title) if len(draft.slots) > _SLOTS_IN_VIEW else None,
            answer,
            ui.stack(
                *_actions(visit, puzzle, question),
                lesson_link(visit, puzzle.game, reasons) if puzzle.kind.slow else None,
                cls="ask-actions",
            ),
            cls="asking",
        ),
        cls="tight",
    )


def _way_to_answer(title: str) -> ui.Node:
    return ui.el("div", ui.widget("jump", label=title, to=".answer"), cls="to-answer pinned")


def _located(error: BadInput, draft: Draft) -> Reason:
    """The cause, under the name that its slot has on the page."""
    slots = [slot for slot in draft.slots if slot.field == error.field]
    if len(slots) > 1 and (value := error.reason.facts.get("value")) is not None:
        slots = [slot for slot in slots if draft.value(slot, str, "") == str(value)][:1]
    if len(slots) != 1:
        return error.reason
    empty = draft.value(slots[0], bool, True) is False and slots[0].kind == "card"
    cause = Reason("no-cards") if empty else error.reason
    return Reason("in-field", field=Reason(f"slot-{slots[0].label}"), cause=cause)


def _actions(visit: Visit, puzzle: Puzzle, question: AnyQuestion | None) -> list[ui.Node]:
    if question is None:
        return []
    say, rules = visit.say, rules_to_link(question.rules)
    written = puzzle_to_link(puzzle)
    file = write_puzzles([replace(puzzle, rules=question.rules)]).encode()
    name = f"{puzzle.game.id}-{puzzle.kind.ask}.yaml"
    download = visit.on("download", lambda: visit.download(name, file, "application/yaml"))
    share = shareable(visit, visit.link("ask", p=written, rules=rules))
    use = None
    if back := visit.way_back():
        use = ui.link(say("ask-use"), f"{back}{'&' if '?' in back else '?'}p={written}", "primary")
    numbers = None
    if question.slow and "figures" in visit.query:
        numbers = figures(visit, solving.figures(question))
    elif question.slow:
        show = visit.on("figures", lambda: visit.go(visit.here(figures=1), replace=True))
        numbers = ui.button(say("exercise-figures"), show)

    def try_it() -> None:
        visit.progress.take_help(position_key(puzzle_of(puzzle.game, question)), "solution")
        own = None if question.rules == visit.rules else question.rules
        visit.go(visit.link("puzzles", p=puzzle_to_link(replace(puzzle, rules=own))))

    return [
        use,
        numbers,
        ui.row(
            ui.button(say("ask-try"), visit.on("try", try_it)),
            ui.el("button", say("app-share"), cls="button", type="button", copy=share),
            ui.button(say("ask-download"), download),
            cls="fill",
        ),
    ]
