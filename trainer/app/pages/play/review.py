"""A finished deal with all cards open: the costliest decisions first, then move by move."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.pages.play.score import counted
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.app.ui.own_rules import own_rules_tag
from trainer.core.fields import read_number
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Reason, Signed
from trainer.playing import record
from trainer.playing.history import History
from trainer.playing.review import Decision, Review, review
from trainer.progress.models.records import fingerprint

MOST_UNLUCKY = 2
_ARROWS = ("ArrowRight", "ArrowLeft")


def review_page(visit: Visit, history: History) -> ui.Node:
    visit.title = visit.say("play-review-title")
    judged = visit.remember(f"review {visit.query['deal']}", partial(review, history))
    with suppress(BadInput):
        at = read_number(visit.query.get("move")) - 1
        if 0 <= at < len(history.moves):
            return _step(visit, history, judged, at)
    return _summary(visit, history, judged)


def _summary(visit: Visit, history: History, judged: Review) -> ui.Node:
    say, rules, text = visit.say, history.start.rules, record.to_text(history)
    expected, cost = round(judged.expected, 1), round(judged.cost, 1)
    luck = judged.result - expected + cost  # so that the rounded figures add up
    figures = {"expected": expected, "cost": -cost, "luck": luck, "result": judged.result}
    rows = ([say(f"play-review-{name}"), say.fact(Signed(x, 1))] for name, x in figures.items())
    errors = [_item(visit, history, decision) for decision in judged.errors]
    unlucky = [_item(visit, history, decision) for decision in judged.unlucky[:MOST_UNLUCKY]]
    name = f"{history.game.id}-{fingerprint(text)[:6]}.txt"
    save = visit.on("save record", lambda: visit.download(name, text.encode(), "text/plain"))
    share = ui.el(
        "button", say("app-share"), cls="button plain", type="button", copy=visit.here(move=None)
    )
    tally = say("play-review-tally", decisions=len(judged.decisions), errors=len(errors))
    return ui.stack(
        ui.heading(visit.title),
        own_rules_tag(visit, None if rules == visit.rules else rules),
        ui.paragraph(tally),
        ui.stack(ui.heading(say("play-review-errors"), 2), *errors, cls="tight")
        if errors
        else None,
        ui.stack(ui.heading(say("play-review-unlucky"), 2), *unlucky, cls="tight")
        if unlucky
        else None,
        ui.link(say("play-review-step"), visit.here(move=1), "primary"),
        ui.panel(
            ui.heading(say("play-review-balance"), 2),
            ui.table((say("play-review-cause"), say("play-review-lead")), rows),
            cls="tight balance",
        ),
        ui.folded(say("play-review-count"), counted(say, history.outcome.lines)),
        ui.folded(
            say("play-record"),
            ui.el("pre", text, cls="record", dir="ltr", lang="en"),
            ui.button(say("play-record-save"), save),
        ),
        ui.row(share, ui.link(say("play-to-table"), visit.link("play"), "plain"), cls="fill"),
        cls="narrow",
    )


def _item(visit: Visit, history: History, decision: Decision) -> ui.Node:
    say, at = visit.say, decision.at
    move = history.play.laid_open(history.deals[at], history.moves[at]).prompt
    about = _fortune(decision) if decision.valued.grade.good else _cost(decision)
    title = say("play-review-move", number=at + 1, move=move)
    tile = ui.tile(visit.here(move=at + 1), title, say.fact(about), end=ui.icon("on"))
    return ui.el("div", tile, _puzzle_button(visit, history, decision), cls="decision")


def _cost(decision: Decision) -> Reason:
    grade = Reason("grade", grade=decision.valued.grade.value)
    return Reason("play-review-costs", grade=grade, points=round(decision.valued.loss, 1))


def _fortune(decision: Decision) -> Reason:
    good, points = decision.valued.grade.good, round(abs(decision.luck), 1)
    return Reason(f"play-review-{decision.fortune}-luck", good=good, points=points)


def _puzzle_button(visit: Visit, history: History, decision: Decision) -> ui.Node:
    say, game, deal = visit.say, history.game, history.deals[decision.at]
    if decision.valued.grade.good or (question := history.play.puzzle(deal)) is None:
        return None
    key = f"puzzle {decision.at}"
    if (mark := fingerprint(question.shape())) in visit.me.state.practice(game.id).mistakes:
        replay = visit.link("puzzles", mode="mistakes", mistake=mark)
        return ui.link(say("play-puzzle-added"), replay, "quiet")

    def add() -> None:
        missed = game.coach.criticise(deal.view(LEARNER), history.moves[decision.at])[0]
        theme = game.theme_of(missed.id)
        visit.me.add_mistake(game, question, theme.id if theme in question.themes and theme else "")
        visit.tell(Reason("play-puzzle-saved"))

    return ui.button(say("play-puzzle"), visit.on(key, add), "quiet")


def _step(visit: Visit, history: History, judged: Review, at: int) -> ui.Node:
    say, deal, move = visit.say, history.deals[at], history.moves[at]
    scene, taps = history.play.laid_open(deal, move), history.play.taps_for(deal, move)
    told: tuple[Reason, ...] = ()
    verdict = None
    if decision := judged.of(at):
        grade = decision.valued.grade
        told = history.game.coach.explain(deal.view(LEARNER), move)
        told += (_fortune(decision),) if decision.fortune != "none" else ()
        kind = "right" if grade.good else "wrong"
        title = ui.el("strong", say("grade", grade=grade.value))
        verdict = ui.el(
            "div",
            ui.el("p", ui.icon(kind), title, cls="verdict-title"),
            ui.paragraph(say.all(told), cls="verdict-text"),
            _puzzle_button(visit, history, decision),
            cls=f"verdict {kind}",
        )
    visit.announcement = say.all((scene.prompt, *told))
    table = card_table(
        say,
        scene,
        f"review {at}",
        lit=tuple(card for reason in told for card in reason.cards),
        shown=replace(taps, choice=""),
        above=ticker(say.fact(scene.prompt)),
        beside=verdict,
        prompt=False,
    )
    return ui.stack(
        ui.heading(visit.title, cls="unseen"),
        _trail(visit, len(history.moves), judged, at),
        ui.el("div", table, cls="playing open"),
        cls="tight",
    )


def _trail(visit: Visit, count: int, judged: Review, at: int) -> ui.Node:
    say = visit.say
    forward, backward = ("ArrowLeft", "ArrowRight") if say.direction == "rtl" else _ARROWS

    def button(label: ui.Node, name: str, to: int, **attributes: str) -> ui.Node:
        # Steps replace the address, so that Back leaves the review and the focus stays put.
        href = visit.here(move=to + 1 if 0 <= to < count else None)
        action = visit.on(f"{name} {at}", partial(visit.go, href, replace=True))
        return ui.button(label, action, "quiet", key=name, **attributes)

    mine = next((decision.at for decision in judged.decisions if decision.at > at), count)
    return ui.row(
        ui.link(say("play-review-summary"), visit.here(move=None), "quiet"),
        button(
            ui.icon("back"), "back", at - 1, aria_label=say("play-review-back"), data_key=backward
        ),
        ui.el("span", say("learn-step-count", step=at + 1, steps=count), cls="soft"),
        button(ui.icon("on"), "on", at + 1, aria_label=say("play-review-on"), data_key=forward),
        button(say("play-review-mine"), "mine", mine),
        cls="stepper",
    )
