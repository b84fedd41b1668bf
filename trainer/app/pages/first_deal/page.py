"""The first deal: one line at a time over the card table, and at the end three habits."""

from dataclasses import replace
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.animation import animation
from trainer.app.pages.play.saved_game import TurnState
from trainer.app.pages.play.score import result_title
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table, picture, read_taps
from trainer.app.ui.verdict import hint_line, verdict_box
from trainer.core.cards import Cards, among, without
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import Reason
from trainer.core.scene import Scene, Taps
from trainer.matches import first_deal
from trainer.matches.first_deal import SILENCE, FirstDeal
from trainer.matches.names import among_bots
from trainer.matches.rare_rules import rules_to_tell
from trainer.storage.keys import fingerprint


def view(visit: Visit) -> ui.Node:
    game = visit.game
    if not game.has_first_deal:
        visit.go(visit.link("learn"), replace=True)
        return None
    visit.title = visit.say("first-title", game=Reason(f"game-{game.id}"))
    visit.bar = SlimBar(visit.title, visit.link(""))
    lesson = first_deal.load(visit.me, game, visit.rules)
    visit.say = among_bots(visit.say, game, lesson.rules)
    state = _state(visit, lesson)
    table = _ending(visit, lesson) if lesson.finished else _Turn(visit, lesson, state).draw()
    # The moves that the screen only shows are still told to a screen reader.
    announced = f"{visit.say.all(lesson.events if state.frames else ())} {visit.announcement}"
    reel = animation(visit, state, table)
    visit.announcement = announced.strip()
    return ui.stack(ui.heading(visit.title, cls="unseen"), reel, cls="tight")


def _state(visit: Visit, lesson: FirstDeal, resumed: bool = True) -> TurnState:
    """After a reload the browser goes on from its place among the frames, but not after a move."""
    turn = fingerprint(f"first {visit.game.id} {lesson.rules.changes()} {lesson.moves}")

    def begun() -> TurnState:
        return TurnState(turn, lesson.frames + _rare_rules(visit, lesson), resumed)

    if visit.remember("first deal", begun).turn != turn:
        visit.forget("first deal")
    return visit.remember("first deal", begun)


def _rare_rules(visit: Visit, lesson: FirstDeal) -> tuple[Frame, ...]:
    history = lesson.history
    if lesson.finished:
        return ()
    scene = lesson.shown(history.play.waiting_scene(history.now, SILENCE))
    return tuple(Frame(scene, LEARNER, lesson=(rule,)) for rule in rules_to_tell(visit.me, history))


class _Turn:
    def __init__(self, visit: Visit, lesson: FirstDeal, state: TurnState) -> None:
        self.visit, self.lesson, self.state = visit, lesson, state
        self.play, self.deal = lesson.history.play, lesson.history.now
        self.scene = lesson.shown(self.play.scene(self.deal, state.chosen))
        if not lesson.moves:
            self.scene = _by_one_tap(self.scene)

    def draw(self) -> ui.Node:
        visit, say, lesson, state = self.visit, self.visit.say, self.lesson, self.state
        told = state.refused or lesson.line
        if state.hints and not state.refused:
            told = self.play.proposal(self.deal, lesson.advised)[-1]
        visit.announcement = text = say.fact(told or self.scene.prompt)
        key = f"{state.stamp} {state.tries}"
        if state.refused:
            words = verdict_box(visit, "wrong", say("first-try-again"), text)
        else:
            words = hint_line(say, visit.game, (told,) if told else ())
        hint = None
        if not lesson.tutor.warming_up and not state.hints:
            hint = ui.button(say("play-hint"), visit.on(f"hint {state.turn}", self._hint), "quiet")
        named = told.cards if told else ()
        advised = self._advised(named) if told and not state.refused else Taps()
        table = card_table(
            say,
            self.scene,
            key,
            visit.on_value(f"move {state.turn} {len(state.chosen)}", self._tapped),
            lit=without(named, advised.cards),
            advised=advised,
            beside=words,
            ways=[hint],
            prompt=not told or bool(state.chosen),
        )
        return ui.el("div", table, cls="playing")

    def _advised(self, named: Cards) -> Taps:
        """One button if that will do. Else only the cards named: a line may leave a choice."""
        move, hand = self.lesson.advised, self.deal.hands[LEARNER]
        for button in self.scene.single_taps():
            if button.choice and self.play.read_taps(self.deal, self.state.chosen, button) == move:
                return button
        taps = self.play.taps_for(self.deal, move)
        return replace(
            taps, cards=hand if len(hand) == 1 else among(among(named, taps.cards), hand)
        )

    def _hint(self) -> None:
        self.state.frames, self.state.refused, self.state.hints = (), None, 1

    def _tapped(self, value: Any) -> None:
        lesson, play, deal = self.lesson, self.play, self.deal
        if (taps := read_taps(value, self.scene)) is None:
            return
        self.state.frames = ()
        if not lesson.moves:
            meant = (play.taps_for(deal, move) for move in deal.view(LEARNER).moves())
            taps = next((whole for whole in meant if whole.cards[:1] == taps.cards), taps)
        if (move := self.state.legal_move(lesson.history, taps)) is not None:
            first_deal.save(self.visit.me, lesson, onward := lesson.then(move))
            _state(self.visit, onward, resumed=False)


def _by_one_tap(scene: Scene) -> Scene:
    """The very first card is played at a tap, with whatever it takes."""
    rows = tuple(row if row.kind == "hand" else replace(row, tap="no") for row in scene.rows)
    return replace(scene, rows=rows, choices=(), answer_by="card")


def _ending(visit: Visit, lesson: FirstDeal) -> ui.Node:
    say, game = visit.say, visit.game
    basics = game.playbook.for_beginners if game.playbook else ()
    habits = [_plainly(visit, habit.text) for habit in basics]
    visit.announcement = say.all((Reason("first-habits"), *habits))
    restart = partial(first_deal.save, visit.me, lesson, FirstDeal.begin(game, lesson.rules))
    return ui.stack(
        ui.el(
            "div",
            ui.el("div", picture(game.emblem), cls="emblem", aria_hidden="true"),
            ui.heading(say.fact(result_title(lesson.history, is_match=False)), 2),
            cls="cheer",
        ),
        ui.heading(say("first-habits"), 3),
        ui.el("ul", *(ui.el("li", say.fact(habit)) for habit in habits), cls="first-habits"),
        ui.link(say("first-for-real"), visit.link("play"), "primary", focus="for real"),
        ui.button(say("first-again"), visit.on("first deal again", restart), "quiet"),
        cls="narrow",
    )


def _plainly(visit: Visit, habit: Reason) -> Reason:
    """A habit that uses words from later lessons has a twin without them."""
    twin = f"first-{habit.id}"
    return Reason(twin, **habit.facts) if visit.say.has(twin) else habit
