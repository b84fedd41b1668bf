"""The projector. What it shows is stored with the class, so a reload changes nothing."""

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.invitation import how_to_join, public_address, qr_code
from trainer.app.pages.teach.slides import read_slide, slides_of, taps_of, told_answer, verdict_box
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.core.reason import Reasons
from trainer.core.scene import Scene
from trainer.progress import Live, Tally

MOST_BARS = 4


def projector_page(context: TeachContext) -> ui.Node:
    visit, live = context.visit, context.classroom and context.classroom.live
    if live and live.item["set"] == visit.query.get("set"):
        body = _slide(context, live)
    else:
        live, body = None, _welcome(context)
    visit.bare, visit.title = True, visit.say("teach-projector")
    refresh = ui.every(1, visit.on("refresh", lambda: None)) if context.is_open else None
    return ui.el("div", body, _controls(context, live), refresh, cls="projector")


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
    scene, tally = question.scene(), context.teacher.tally()
    reasons: Reasons = ()
    if live.revealed:
        reasons = (*question.explain(), *question.house_rules())
    else:
        visit.announcement = visit.say.fact(scene.prompt)
    return card_table(
        visit.say,
        scene,
        f"slide {live.turn}",
        lit=tuple(card for reason in reasons for card in reason.cards),
        shown=question.right_taps() if live.revealed else None,
        # The explanation takes the place of the lesson's words, so that both fit the screen.
        above=ui.stack(heading, None if live.revealed else slide.words, cls="tight"),
        beside=ui.stack(
            verdict_box(visit, "solution", reasons) if live.revealed else _options(visit, scene),
            _tally(visit, scene, tally, live.revealed) if tally.members else None,
        ),
    )


def _options(visit: Visit, scene: Scene) -> ui.Node:
    """For a room with no phones. The ways to send tapped cards are no options."""
    if any(choice.needs_cards for choice in scene.choices):
        return None
    options = (told_answer(visit, scene, taps_of(f"{choice.id}|")) for choice in scene.choices)
    return ui.row(*options, cls="options")


def _tally(visit: Visit, scene: Scene, tally: Tally, revealed: bool) -> ui.Node:
    say, bars = visit.say, []
    for votes in tally.answers[:MOST_BARS]:
        kind = "right" if votes.correct else "wrong"
        told = say("exercise-verdict", kind=kind)
        mark = ui.el("span", ui.icon(kind), role="img", aria_label=told, cls=kind)
        share = votes.count / tally.answered
        bars.append(
            ui.el(
                "li",
                mark if revealed else ui.el("span"),
                ui.el("span", told_answer(visit, scene, taps_of(votes.answer))),
                ui.meter(share, say("percent", share=round(100 * share))),
                ui.el("strong", say.fact(votes.count)),
            )
        )
    counts = {"answered": tally.answered, "members": tally.members}
    if revealed:
        line = say("teach-right", right=sum(v.count for v in tally.answers if v.correct), **counts)
    else:
        line = say("teach-answered", **counts)
    rest = sum(votes.count for votes in tally.answers[MOST_BARS:])
    return ui.el(
        "section",
        ui.heading(line, 2),
        ui.el("ul", *bars) if bars else None,
        ui.paragraph(say("teach-other-answers", count=rest), cls="soft") if rest else None,
        cls="tally",
    )


def _controls(context: TeachContext, live: Live | None) -> ui.Node:
    visit, say = context.visit, context.visit.say
    number, count = (live.item["number"], live.item["count"]) if live else (0, None)

    def show(wanted: int) -> None:
        slides = slides_of(context.chosen_set())[:wanted]
        context.teacher.show(slides[-1] if slides else None)

    def finish() -> None:
        context.teacher.show(None)
        visit.go(context.link("set", set=visit.query.get("set")))

    def button(
        name: str, action: str, keys: str, look: ui.Look = "plain", off: bool = False
    ) -> ui.Node:
        return ui.button(say(name), action, look, data_key=keys or None, key=name, disabled=off)

    # A presenter's clicker has only Page Up and Page Down: the latter reveals, then moves on.
    back, on = ("ArrowLeft", "ArrowRight")[:: -1 if say.direction == "rtl" else 1]
    asks = bool(live and read_slide(visit, live.item).question)
    hidden = asks and not (live and live.revealed)
    reveal = visit.on(f"reveal {number} {hidden}", lambda: context.teacher.reveal(hidden))
    if hidden:
        answer = button("teach-reveal", reveal, "ArrowDown PageDown", "primary")
    else:
        answer = button("teach-hide", reveal, "ArrowUp") if asks else None
    earlier = visit.on(f"back {number}", lambda: show(max(0, number - 1)))
    later = visit.on(f"next {number}", lambda: show(number + 1))
    return ui.el(
        "div",
        _corner(context) if live and context.is_open else ui.el("span"),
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
            button("teach-finish", visit.on("finish", finish), "", "quiet"),
        ),
        cls="projector-controls",
    )


def _corner(context: TeachContext) -> ui.Node:
    """For those who come late."""
    classroom, address = context.open_class(), public_address(context.visit)
    words = ui.el(
        "div",
        address and ui.el("p", f"{address}/class", dir="ltr"),
        ui.el("p", classroom.code, dir="ltr", cls="join-code"),
    )
    return ui.row(qr_code(context.visit, classroom), words, cls="corner")
