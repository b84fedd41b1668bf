"""A learner's phone while the projector is on: one answer each, and the verdict at the reveal."""

import secrets
from typing import Any

from trainer.app import ui
from trainer.app.pages.teach.slides import Slide, read_slide, told_verdict, vote_of
from trainer.app.runtime import solving
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.card_table import card_table, read_taps
from trainer.app.ui.verdict import Kind
from trainer.classroom.member import Membership
from trainer.classroom.records import Live
from trainer.classroom.results import Assignment
from trainer.core.game import AnyQuestion
from trainer.core.reason import Reason
from trainer.progress.attempts import Attempt, puzzle_of
from trainer.progress.positions import position_key
from trainer.progress.taps import taps_from_text


def live_page(visit: Visit, membership: Membership, live: Live) -> ui.Node:
    say, slide = visit.say, read_slide(visit, live.item)
    heading = ui.el("h1", ui.users_text(slide.title), cls="step-title", focus=f"turn {live.turn}")
    above = ui.stack(heading, slide.words, cls="tight", reveal=f"turn {live.turn}")
    if (question := slide.question) is None:
        _finish_step(visit, live, True)
        return ui.stack(above, cls="narrow")
    visit.bar = SlimBar(membership.classroom.title, visit.link("class", view="sets"))
    scene, key = question.scene(), f"live {membership.classroom.id} {live.turn}"
    taps = taps_from_text(membership.vote or "")
    if question.slow and (waiting := warmup.waiting(visit, slide.game)):
        return card_table(say, scene, key, shown=taps, above=above, beside=waiting)
    if live.revealed:
        position = position_key(puzzle_of(slide.game, question))
        if (record := visit.progress.position(position)).help != "solution" and not record.answered:
            visit.progress.take_help(position, "solution")
        kind: Kind = "solution"
        reasons = solving.solution(question)
        if taps and taps.fit(scene):
            verdict = solving.judge(question, taps)
            kind, reasons = "right" if verdict.correct else "wrong", verdict.reasons
        lit = tuple(card for reason in reasons for card in reason.cards)
        box = ui.el("div", told_verdict(visit, question, kind, reasons), reveal=f"{key} told")
        shown = taps or solving.right_taps(question)
        return card_table(say, scene, key, lit=lit, shown=shown, above=above, beside=box)
    if membership.voted:
        sent = ui.el("div", ui.notice(say("class-sent")), reveal=f"{key} sent")
        return card_table(say, scene, key, shown=taps, above=above, beside=sent, prompt=False)
    visit.announcement = say.fact(scene.prompt)
    action = visit.on_value(key, lambda value: _vote(visit, live, slide, question, value))
    return card_table(say, scene, key, action, above=above)


def _vote(visit: Visit, live: Live, slide: Slide, question: AnyQuestion, value: Any) -> None:
    if (taps := read_taps(value, question.scene())) is None:
        return
    verdict = solving.judge(question, taps)
    assignment = Assignment(live.item["set"], live.item["key"], live=True)
    key = f"class {assignment.set_id} slide {live.turn} {secrets.token_hex(4)}"
    now = visit.membership and visit.membership.classroom.live  # read afresh for this tap
    exposed = live.exposed or bool(now and now.exposed)
    attempt = Attempt.of(key, slide.game, question, verdict, source="class", hinted=exposed)
    with visit.me.writing():
        if not visit.member.vote(live.turn, vote_of(taps), verdict.correct):
            visit.tell(Reason("class-too-late"), "info")
            return
        visit.member.answer(attempt, [assignment])
        record = visit.progress.position(position_key(attempt.puzzle))
        _finish_step(visit, live, bool(record.right_first))


def _finish_step(visit: Visit, live: Live, right: bool) -> None:
    lesson, step = live.item.get("lesson", ""), live.item.get("step", "")
    if lesson and step not in visit.lessons.steps(lesson):
        visit.lessons.finish_step(lesson, step, right)
