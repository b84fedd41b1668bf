"""The projector. What it shows is stored with the class, so a reload changes nothing."""

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.invitation import corner, how_to_join
from trainer.app.pages.teach.new_round import is_under_way, seat_button
from trainer.app.pages.teach.slides import read_slide, slides_of, told_answer, told_verdict
from trainer.app.runtime import solving
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.card_table import card_table
from trainer.classroom.records import Live
from trainer.classroom.teacher import Tally
from trainer.core.game import Game
from trainer.core.reason import Reasons
from trainer.core.scene import Scene
from trainer.games import GAMES
from trainer.progress.taps import taps_from_text

MOST_BARS = 4


def projector_page(context: TeachContext) -> ui.Node:
    watching = context.watch(pause=0.5)
    visit, live = context.visit, context.classroom and context.classroom.live
    visit.bare, visit.title = True, visit.say("teach-projector")
    if live and live.item["set"] == visit.query.get("set"):
        body = _slide(context, live)
    else:
        live, body = None, _welcome(context)
    return ui.el("div", body, _controls(context, live), watching, cls="projector")


def _welcome(context: TeachContext) -> ui.Node:
    visit, say = context.visit, context.visit.say
    title = ui.el("h1", ui.users_text(context.chosen_set().name))
    keys = ui.paragraph(say("teach-keys"), cls="soft")
    if not context.is_open:
        return ui.stack(
            title, keys, ui.paragraph(say("teach-no-phones"), cls="soft"), cls="welcome"
        )
    joined = ui.el("strong", say("teach-members", count=context.teacher.tally().members))
    return ui.stack(title, how_to_join(visit, context.open_class()), joined, keys, cls="welcome")


def _slide(context: TeachContext, live: Live) -> ui.Node:
    visit, slide = context.visit, read_slide(context.visit, live.item)
    heading = ui.el("h1", ui.users_text(slide.title))
    if (question := slide.question) is None:
        return ui.stack(heading, slide.words, cls="reading")
    if question.slow and (waiting := warmup.waiting(visit, slide.game)):
        return ui.stack(heading, waiting, cls="reading")
    scene, tally = question.scene(), context.teacher.tally()
    reasons: Reasons = ()
    if live.revealed:
        reasons = solving.solution(question)
    else:
        visit.announcement = visit.say.fact(scene.prompt)
    return card_table(
        visit.say,
        scene,
        f"slide {live.turn}",
        lit=tuple(card for reason in reasons for card in reason.cards),
        shown=solving.right_taps(question) if live.revealed else None,
        # The explanation takes the place of the lesson's words, so that both fit the screen.
        above=ui.stack(heading, None if live.revealed else slide.words, cls="tight"),
        beside=ui.stack(
            told_verdict(visit, question, "solution", reasons)
            if live.revealed
            else _options(visit, scene),
            _tally(context, scene, tally, live) if tally.members else None,
        ),
    )


def _options(visit: Visit, scene: Scene) -> ui.Node:
    """For a room with no phones. The ways to send tapped cards are no options."""
    if any(choice.needs_cards for choice in scene.choices):
        return None
    options = (
        told_answer(visit, scene, taps_from_text(f"{choice.id}|")) for choice in scene.choices
    )
    return ui.row(*options, cls="options")


def _tally(context: TeachContext, scene: Scene, tally: Tally, live: Live) -> ui.Node:
    """Only the count, until the teacher shows more: the others would copy what is on the wall."""
    visit, say, revealed, bars = context.visit, context.visit.say, live.revealed, []
    counts = {"answered": tally.answered, "members": tally.members}

    def show_votes() -> None:
        context.teacher.expose()
        visit.go(visit.here(votes=live.turn), replace=True)

    if not revealed and visit.query.get("votes") != str(live.turn):
        show = ui.button(say("teach-show-votes"), visit.on(f"votes {live.turn}", show_votes))
        line = ui.heading(say("teach-answered", **counts), 2)
        return ui.el("section", line, show if tally.answered else None, cls="tally")
    for votes in tally.answers[:MOST_BARS]:
        kind = "right" if votes.correct else "wrong"
        told = say("exercise-verdict", kind=kind)
        mark = ui.el("span", ui.icon(kind), role="img", aria_label=told, cls=kind)
        share = votes.count / tally.answered
        bars.append(
            ui.el(
                "li",
                mark if revealed else ui.el("span"),
                ui.el("span", told_answer(visit, scene, taps_from_text(votes.answer))),
                ui.meter(share, say("percent", share=round(100 * share))),
                ui.el("strong", say.fact(votes.count)),
            )
        )
    if revealed:
        told = say("teach-right", right=sum(v.count for v in tally.answers if v.correct), **counts)
    else:
        told = say("teach-answered", **counts)
    rest = sum(votes.count for votes in tally.answers[MOST_BARS:])
    return ui.el(
        "section",
        ui.heading(told, 2),
        ui.el("ul", *bars) if bars else None,
        ui.paragraph(say("teach-other-answers", count=rest), cls="soft") if rest else None,
        cls="tally",
    )


def _to_tables(context: TeachContext, game: Game) -> ui.Node:
    """After the last slide, in its game. The wall then shows the tables, without the names."""
    found, wall = context.rounds.current(), context.link("wall", game)
    if is_under_way(found):
        return ui.link(context.visit.say("teach-tables"), wall, "plain")
    return seat_button(context, found, wall, game)


def _controls(context: TeachContext, live: Live | None) -> ui.Node:
    visit, say = context.visit, context.visit.say
    number, count = (live.item["number"], live.item["count"]) if live else (0, None)

    def show(wanted: int) -> None:
        slides = slides_of(context.chosen_set())[:wanted]
        context.teacher.show(slides[-1] if slides else None)

    def finish() -> None:
        context.teacher.end_show()
        visit.go(context.link("set", set=visit.query.get("set")))

    def button(
        name: str, action: str, keys: str, look: ui.Look = "plain", off: bool = False
    ) -> ui.Node:
        steps = action in ("back", "next")  # every press counts, however quick
        given = {"data_key": keys or None, "data_repeat": steps, "disabled": off}
        return ui.button(say(name), action, look, key=name, **given)

    # A presenter's clicker has only Page Up and Page Down: the latter reveals, then moves on.
    back, on = ("ArrowLeft", "ArrowRight")[:: -1 if say.direction == "rtl" else 1]
    asks = bool(live and read_slide(visit, live.item).question)
    hidden = asks and not (live and live.revealed)
    reveal = visit.on(f"reveal {number} {hidden}", lambda: context.teacher.reveal(hidden))
    if hidden:
        answer = button("teach-reveal", reveal, "ArrowDown PageDown", "primary")
    else:
        answer = button("teach-hide", reveal, "ArrowUp") if asks else None
    earlier = visit.on("back", lambda: show(max(0, number - 1)))
    later = visit.on("next", lambda: show(number + 1))
    return ui.el(
        "div",
        corner(visit, context.open_class()) if live and context.is_open else ui.el("span"),
        ui.row(
            ui.el("span", say("learn-step-count", step=number, steps=count)) if count else None,
            button("teach-previous", earlier, f"{back} PageUp", off=not live),
            answer,
            button(
                "teach-next",
                later,
                on if hidden else f"{on} PageDown",
                "plain" if hidden else "primary",
                off=number == count,
            ),
            _to_tables(context, GAMES[live.item["game"]])
            if live and number == count and context.is_open
            else None,
            button("teach-finish", visit.on("finish", finish), "", "quiet"),
        ),
        cls="projector-controls",
    )
