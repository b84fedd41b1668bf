"""A deal's costliest decisions, then its moves one by one: face up, if every hand is known."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.pages.play.demonstration import demonstration
from trainer.app.pages.play.review_link import from_entry, not_own_moves, skip_text
from trainer.app.pages.play.score import counted
from trainer.app.pages.play.stepper import step_button, stepper
from trainer.app.pages.play.takeaway import takeaway
from trainer.app.pages.play.what_if import deal_links, move_links, what_if_page
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.app.ui.figures import folded_odds
from trainer.app.ui.invitation import shareable
from trainer.app.ui.newcomer import grade_name, grade_shown
from trainer.app.ui.own_rules import own_rules_tag
from trainer.app.ui.table_style import table_style
from trainer.app.ui.verdict import Kind, lesson_link, verdict_box, with_habits_bold
from trainer.core.cards import without
from trainer.core.fields import read_number
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Reason, Reasons, Signed
from trainer.core.scene import deciding_moments
from trainer.matches import record
from trainer.matches.from_memory import (
    face_down,
    gaps_in,
    has_hindsight,
    has_result,
    known_moves,
    stand_ins,
    told_move,
)
from trainer.matches.history import History
from trainer.matches.record_lines import read_sheet
from trainer.matches.review import Decision, Findings, Review, as_puzzle, findings
from trainer.matches.review_words import percent, told_grade, told_luck, told_stand_ins
from trainer.matches.saved import DRAFTS
from trainer.matches.saving_results import review_missing
from trainer.progress.habits.store import HabitStore
from trainer.storage.database import Unavailable
from trainer.storage.keys import fingerprint

MOST_UNLUCKY = 2


def with_style(visit: Visit, history: History) -> History:
    """The others bid as the address says, or else as at the learner's own table."""
    styles, style = history.play.styles, visit.query.get("opponents")
    return history.against(style if style in styles else table_style(visit))


def review_page(visit: Visit, history: History) -> ui.Node:
    """Of the deal in the address."""
    if not history.moves:
        raise BadInput(Reason("notes-no-decisions"))
    if "what" in visit.query:
        return what_if_page(visit, history, _move(visit, history))
    return told_review(visit, history, not_own_moves(visit))


def told_review(
    visit: Visit, history: History, not_own: list[int], back: str | None = None
) -> ui.Node:
    """`not_own` are the moves that others made in the seat. `back` is the address of a table."""

    def judge() -> Findings:
        found = findings(history, not_own)
        with suppress(Unavailable):
            review_missing(visit.me, history.game)
            if _is_own_entry(visit, history):
                HabitStore(visit.me, history.game.id).note(found.moves)
        return found

    key = f"review {fingerprint(record.to_text(history))} {history.opponents} {not_own}"
    found = visit.remember(key, judge)
    visit.title = visit.say("play-review-title", game=history.game.id)
    if (at := _move(visit, history)) is None:
        back = back or visit.way_back() or visit.link("play")
        return _summary(visit, history, found, not_own, back)
    return ui.stack(
        ui.heading(visit.title, cls="unseen"),
        _step(visit, history, found, not_own, at),
        cls="tight",
    )


def _is_own_entry(visit: Visit, history: History) -> bool:
    """Anyone may open a review's link, and only the one who entered the deal played it."""
    draft = DRAFTS.of(visit.me).get(history.game.id, "")
    with suppress(BadInput):
        is_same = record.to_text(record.read(draft)) == record.to_text(history)
        return is_same and "pack" not in read_sheet(draft).headings
    return False


def _move(visit: Visit, history: History) -> int | None:
    at = _place(visit, "move", len(history.moves))
    return at if at in known_moves(history) else None


def _place(visit: Visit, name: str, count: int) -> int | None:
    """A parameter that counts from 1, as an index; None if it is missing or out of range."""
    with suppress(BadInput):
        if 0 <= (at := read_number(visit.query.get(name)) - 1) < count:
            return at
    return None


def _summary(
    visit: Visit, history: History, found: Findings, not_own: list[int], back: str
) -> ui.Node:
    say, rules, text, judged = visit.say, history.start.rules, record.to_text(history), found.judged
    errors = [_item(visit, history, found, decision) for decision in judged.errors]
    unlucky = [_item(visit, history, found, decision) for decision in judged.unlucky[:MOST_UNLUCKY]]
    name = f"{history.game.id}-{fingerprint(text)[:6]}.txt"
    save = visit.on("save record", lambda: visit.download(name, text.encode(), "text/plain"))
    shared = visit.link(
        "play",
        deal=record.to_link(history),
        opponents=history.opponents,
        skip=skip_text(not_own),
        level=visit.query.get("level"),
    )
    copy = shareable(visit, shared)
    share = ui.el("button", say("app-share"), cls="button plain", type="button", copy=copy)
    tally = say("play-review-tally", decisions=len(judged.decisions), errors=len(errors))
    whole, over = has_hindsight(history), has_result(history)
    gaps = gaps_in(history)
    left_out = [
        ui.tile(
            visit.here(move=at + 1), _title(visit, history, at), say.fact(why), end=ui.icon("on")
        )
        for at, why in judged.left_out
    ]
    balance = whole and ui.panel(
        ui.heading(say("play-review-balance"), 2),
        _balance(visit, history, judged),
        cls="tight balance",
    )
    to_back = say("notes-back" if from_entry(back) else "play-to-table")
    if back.startswith("/progress"):
        to_back = say("play-to-progress")
    return ui.stack(
        ui.heading(visit.title),
        own_rules_tag(visit, None if rules == visit.rules else rules),
        ui.paragraph(tally) if judged.decisions or whole else None,
        None if judged.decisions or whole or left_out else ui.paragraph(say("notes-no-decisions")),
        None if whole else ui.paragraph(say.all((Reason("notes-no-hindsight"), *gaps)), cls="soft"),
        _section(visit, "play-review-errors", errors),
        _section(visit, "play-review-unlucky", unlucky),
        _section(visit, "notes-left-out", left_out),
        takeaway(visit, history.game, found.moves),
        ui.link(say("play-review-step" if whole else "notes-step"), visit.here(move=1), "primary"),
        balance or None,
        deal_links(visit, history, not_own),
        ui.folded(say("play-review-count"), counted(say, history.outcome.lines)) if over else None,
        ui.folded(
            say("play-record", game=history.game.id),
            ui.el("pre", text, cls="record", dir="ltr", lang="en"),
            ui.button(say("play-record-save"), save),
        ),
        ui.row(share, ui.link(to_back, back, "plain"), cls="fill"),
        cls="narrow",
    )


def _section(visit: Visit, title: str, items: Sequence[ui.Node]) -> ui.Node:
    return ui.stack(ui.heading(visit.say(title), 2), *items, cls="tight") if items else None


def _balance(visit: Visit, history: History, judged: Review) -> ui.Node:
    """Luck is worked out from the rounded figures, so that the rows add up."""
    say, game = visit.say, history.game.id
    if judged.chances:
        start, end, cost = map(percent, (*judged.chances, judged.chance_cost))
        unit = say("play-review-chance")
        figures = {
            "expected-chance": say("percent", share=start),
            "cost": say("percent", share=Signed(-cost)),
            "luck": say("percent", share=Signed(end - start + cost)),
            "result-chance": say("percent", share=end),
        }
    else:
        expected, lost = round(judged.expected, 1), round(judged.cost, 1)
        luck = judged.result - expected + lost
        points = {"expected": expected, "cost": -lost, "luck": luck, "result": judged.result}
        unit = say("play-review-lead", sides=len(history.start.score))
        figures = {name: say.fact(Signed(value, 1)) for name, value in points.items()}
    rows = ([say(f"play-review-{name}", game=game), text] for name, text in figures.items())
    return ui.table((say("play-review-cause"), unit), rows)


def _title(visit: Visit, history: History, at: int) -> str:
    return visit.say("play-review-move", number=at + 1, move=told_move(history, at))


def _item(visit: Visit, history: History, found: Findings, decision: Decision) -> ui.Node:
    say, at = visit.say, decision.at
    if decision.valued.grade.good:
        about: Reasons = (told_luck(history, decision),)
    else:
        told = history.coach.explanation(history.deals[at].view(LEARNER), history.moves[at])
        grade = told_grade(grade_shown(visit, decision.valued.grade), told)
        about = (grade, *told.reasons, *told_stand_ins(history, at))
    title = _title(visit, history, at)
    tile = ui.tile(visit.here(move=at + 1), title, say.all(about), end=ui.icon("on"))
    return ui.el("div", tile, _puzzle_button(visit, history, found, at), cls="decision")


def _puzzle_button(visit: Visit, history: History, found: Findings, at: int) -> ui.Node:
    say, game = visit.say, history.game
    if (mark := found.marks.get(at)) is None:
        return None
    with suppress(Unavailable):
        if mark in visit.progress.mistakes(game.id):
            replay = visit.link("puzzles", mode="mistakes", mistake=mark)
            return ui.link(say("play-puzzle-added"), replay, "quiet")

    def add() -> None:
        if puzzle := as_puzzle(history, at):
            visit.progress.add_mistake(game, *puzzle)
            visit.tell(Reason("play-puzzle-saved"))

    return ui.button(say("play-puzzle"), visit.on(f"puzzle {at}", add), "quiet")


def _step(visit: Visit, history: History, found: Findings, not_own: list[int], at: int) -> ui.Node:
    say, deal, move, judged = visit.say, history.deals[at], history.moves[at], found.judged
    scene, taps = history.play.laid_open(deal, move), history.play.taps_for(deal, move)
    if not has_hindsight(history):
        scene = history.play.waiting_scene(deal, told_move(history, at))
        scene = face_down(scene, hidden := stand_ins(history, at + 1))
        taps = replace(taps, cards=without(taps.cards, hidden))
    told: tuple[Reason, ...] = ()
    visit.bar = SlimBar(visit.title, visit.here(move=None, show=None))
    words = other_ways = move_links(visit, history, at, not_own)
    if decision := judged.of(at):
        grade, view = decision.valued.grade, deal.view(LEARNER)
        scenes = () if grade.good else history.coach.demonstrate(view, move)
        if (shown := _place(visit, "show", len(scenes))) is not None:
            return demonstration(visit, scenes, shown, partial(_go, visit, "show"))
        explanation = history.coach.explanation(view, move)
        told, show = explanation.with_better_move, visit.here(show=deciding_moments(scenes)[0] + 1)
        extras = (
            ui.link(say("play-show-me"), show, "quiet") if scenes else None,
            _puzzle_button(visit, history, found, at),
            None if grade.good else lesson_link(visit, history.game, told, explanation),
            folded_odds(say, explanation.details, f"review {at}"),
            other_ways,
        )
        told += (told_luck(history, decision),) if decision.fortune != "none" else ()
        told += told_stand_ins(history, at)
        title = grade_name(visit, grade)
        text = with_habits_bold(say, history.game, told)
        kind: Kind = "right" if grade.good else "wrong"
        words = verdict_box(visit, kind, title, text, *extras, loss=explanation.loss)
    elif why := dict(judged.left_out).get(at):
        told = (why,)
        words = ui.stack(ui.notice(f"{say('notes-left-out')}: {say.fact(why)}"), other_ways)
    visit.announcement = say.all((scene.prompt, *told))
    table = card_table(
        say,
        scene,
        f"review {at}",
        lit=tuple(card for reason in told for card in reason.cards),
        shown=replace(taps, choice=""),
        above=ticker(say.fact(scene.prompt)),
        beside=words,
        ways=[_arrows(visit, history, judged, at)],
        prompt=False,
    )
    return ui.el("div", table, cls="playing")


def _arrows(visit: Visit, history: History, judged: Review, at: int) -> ui.Node:
    say, count, known = visit.say, len(history.moves), known_moves(history)

    def go(to: int) -> None:
        onward = range(to, count) if to > at else range(to, -1, -1)
        _go(visit, "move", next((place for place in onward if place in known), None))

    mine = next((decision.at for decision in judged.decisions if decision.at > at), count)
    summary = ui.link(say("play-review-summary"), visit.here(move=None), "quiet")
    to_mine = step_button(visit, say("play-review-mine"), "review mine", partial(go, mine))
    return stepper(visit, "review", at, count, go, summary, to_mine)


def _go(visit: Visit, name: str, to: int | None) -> None:
    """Steps replace the address, so that Back leaves the review and the focus stays put."""
    visit.go(visit.here(**{"show": None, name: None if to is None else to + 1}), replace=True)
