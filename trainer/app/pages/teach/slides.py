"""What the projector shows and the phones follow: a lesson's step or a puzzle.

The one on show is stored with the class, whole and with its rules, so that every phone and
every process draws the same thing.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from trainer.app import ui
from trainer.app.pages.teach.set_contents import Contents, lesson_named, step_key
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.app.ui.own_rules import own_rules_tag
from trainer.app.ui.verdict import Kind, verdict_box, with_habits_bold
from trainer.classroom.member import LONGEST_ANSWER
from trainer.core.cards import Cards, written
from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import Reasons
from trainer.core.scene import Scene, Taps
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES, game_of
from trainer.progress.taps import taps_to_text


@dataclass(frozen=True)
class Slide:
    game: Game
    question: AnyQuestion | None
    title: str
    words: ui.Node


def slides_of(contents: Contents) -> list[dict[str, Any]]:
    things: list[tuple[Game, dict[str, Any]]] = [
        (
            lesson.game,
            {"key": step_key(lesson, step), "lesson": lesson.record_name, "step": step.id},
        )
        for lesson, steps in contents.steps.items()
        for step in steps
    ]
    things += [
        # `place` is its number on the worksheet.
        (item.puzzle.game, {"key": item.key, "puzzle": item.puzzle.written(), "place": place})
        for place, item in enumerate((item for item in contents.items if item.question), 1)
    ]
    return [
        thing
        | {"set": contents.id, "number": number, "count": len(things)}
        | {"game": game.id, "rules": contents.rules[game].changes()}
        for number, (game, thing) in enumerate(things, 1)
    ]


def read_slide(visit: Visit, shown: Mapping[str, Any]) -> Slide:
    game = GAMES[shown["game"]]
    say = visit.say = visit.say.of(game)  # the whole page is about this slide
    rules = game.rules.read(shown["rules"])
    if "puzzle" in shown:
        puzzle = Puzzle.read(shown["puzzle"])
        note = puzzle.note and ui.el("p", puzzle.note, dir="auto", cls="teachers-note")
        asked = puzzle.question(rules)
        words = ui.stack(
            note, own_rules_tag(visit, puzzle.rules), _lead_in(visit, asked), cls="tight"
        )
        title = puzzle.title or say("teach-puzzle", number=shown["place"])
        return Slide(game, asked, title, words)
    lesson = lesson_named(visit, shown["lesson"])
    step = next((s for s in lesson.steps if s.id == shown["step"]), None) if lesson else None
    if lesson is None or step is None:
        return Slide(game, None, say("teach-lessons"), ui.notice(say("teach-step-gone")))
    text, question = lesson.text(step, say, rules), step.question(lesson.rules(rules))
    words = ui.stack(
        ui.prose(text.prose),
        picture(*step.pictures, small=question is not None),
        own_rules_tag(visit, lesson.other_rules(step, rules)),
        _lead_in(visit, question),
        cls="tight",
    )
    return Slide(game, question, text.title or lesson.text(None, say, rules).title, words)


def vote_of(taps: Taps) -> str:
    """The same text for the same answer, in whatever order it was tapped."""
    groups = sorted((tuple(sorted(group)) for group in taps.groups), key=written)
    vote = taps_to_text(Taps(tuple(sorted(taps.cards)), taps.choice, tuple(groups)))
    return vote if len(vote) <= LONGEST_ANSWER else ""


def told_answer(visit: Visit, scene: Scene, taps: Taps | None) -> ui.Node:
    if taps is None:
        return visit.say("teach-other-answer")
    chosen = next((choice for choice in scene.choices if choice.id == taps.choice), None)
    if chosen and not chosen.needs_cards:
        return ui.el("span", visit.say.fact(chosen.label), _cards(chosen.cards), cls="told-answer")
    return ui.el("span", *map(_cards, taps.groups or [taps.cards]), cls="told-answer")


def _cards(cards: Cards) -> ui.Node:
    text = " ".join(card.symbol for card in cards)
    return text and ui.el("span", text, dir="ltr")


def told_verdict(visit: Visit, question: AnyQuestion, kind: Kind, reasons: Reasons) -> ui.Node:
    title, text = visit.say("exercise-verdict", kind=kind), visit.say.all(reasons)
    visit.announcement = visit.say("exercise-announce", title=title, text=text)
    words = with_habits_bold(visit.say, game_of(question.rules), reasons)
    return verdict_box(visit, kind, title, words, cls="told")


def _lead_in(visit: Visit, question: AnyQuestion | None) -> ui.Node:
    """A drill's moves as a list, since a whole room cannot step through them."""
    moves = [visit.say.fact(scene.prompt) for scene in question.lead_in()] if question else []
    return ui.el("ol", *(ui.el("li", move) for move in moves), cls="lead-in") if moves else None
