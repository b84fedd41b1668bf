"""The learner's turn: the move, a rule broken, a hint, a warning and the take-back."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.pages.play.demonstration import demonstration
from trainer.app.pages.play.quiz import quiz_table
from trainer.app.pages.play.saved_game import TurnState
from trainer.app.pages.play.settings import as_set
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table, read_taps
from trainer.app.ui.figures import folded_odds
from trainer.app.ui.verdict import hint_line, lesson_link, verdict_box, with_habits_bold, with_loss
from trainer.core.advice import Grade
from trainer.core.cards import Cards
from trainer.core.play import LEARNER, Frame, Quiz
from trainer.core.reason import Reasons
from trainer.core.scene import Scene, Taps, deciding_moments
from trainer.matches.history import History
from trainer.matches.rare_rules import rules_to_tell

_WARNED_OF = (Grade.MISTAKE, Grade.BLUNDER)


class Turn(ABC):
    """Alone or at a shared table. Either way, `history` has the learner in seat 0."""

    def __init__(self, visit: Visit, history: History, state: TurnState, coaching: str) -> None:
        self.visit, self.history, self.state, self.coaching = visit, history, state, coaching
        self.play, self.coach, self.deal = history.play, history.coach, history.now
        self.view = self.deal.view(LEARNER)
        self.scene = self._shown(self.play.scene(self.deal, self.state.chosen))
        self.key = f"{self.state.stamp} {self.state.tries}"
        self.name = f"{self.state.turn} {len(self.state.chosen)}"

    @abstractmethod
    def _make(self, move: Any) -> None:
        """Stores a legal move."""

    @abstractmethod
    def _tools(self, look_back: ui.Node) -> tuple[ui.Node, ...]:
        """The buttons under the table."""

    def _shown(self, scene: Scene) -> Scene:
        return as_set(self.visit, scene)

    def _quiz(self) -> Quiz | None:
        return None

    def draw(self) -> ui.Node:
        say, history, state = self.visit.say, self.history, self.state
        if state.demonstrated is not None:
            scenes = self.coach.demonstrate(self.view, state.doubted)
            return demonstration(self.visit, scenes, state.demonstrated, self._demonstrate)
        gathered = history.last_won()
        latest = ticker(say.fact(history.last_frame().scene.prompt))
        if state.looking_back and gathered:
            table = self._look_back(gathered)
        elif state.doubted is not None:
            table = self._warning(latest)
        elif quiz := self._quiz():
            table = quiz_table(self.visit, state, quiz, self.scene, self.name)
        else:
            table = self._asking(latest, gathered is not None)
        return ui.el("div", table, cls="playing")

    def _asking(self, latest: ui.Node, can_look_back: bool) -> ui.Node:
        say, state = self.visit.say, self.state
        rare = () if state.refused else rules_to_tell(self.visit.me, self.history)
        told, advised = ((state.refused,), None) if state.refused else self._help(not rare)
        if self.play.has_choice(self.deal):
            self.coach.advise_ahead(self.view)  # so that neither a warning nor the review waits
        text = say.all(told)
        self.visit.announcement = (
            text if state.refused else say.all((*rare, self.scene.prompt, *told))
        )
        if state.refused:
            words = verdict_box(
                self.visit, "wrong", say("play-not-allowed"), text, reveal=f"{self.key} {text}"
            )
        else:
            words = hint_line(say, self.visit.game, told)
        back = self._button("look-back", self._toggle_look_back, "quiet") if can_look_back else None
        action = self.visit.on_value(f"move {self.name}", self._tapped)
        return card_table(
            say,
            self.scene,
            self.key,
            action,
            lit=() if advised and advised.cards else _named(told or rare),
            advised=advised,
            above=ui.stack(latest, hint_line(say, self.visit.game, rare) or self._notes()),
            beside=words,
            ways=self._tools(back),
        )

    def _notes(self) -> ui.Node:
        """The frames pass quickly, or are skipped, so what they noted stays until the next move."""
        frames = self.history.frames(self.history.last_own_move)
        text = self.visit.say.all(note for frame in frames for note in frame.note)
        return text and ui.paragraph(text, cls="soft note")

    def _help(self, has_room: bool) -> tuple[Reasons, Taps | None]:
        """What the coach says, and its move. A new rule takes the room that its reasons need."""
        if self.coaching == "talk" or self.state.hints > 1:
            best = self.coach.advise(self.view).best.move
            told = self.play.proposal(self.deal, best)
            if (has_room and self.play.has_choice(self.deal)) or not told:
                told += self.coach.explain(self.view, best)
            return told, self.play.taps_for(self.deal, best)
        if self.state.hints:
            return (self.coach.hint(self.view),), None
        return (), None

    def _hint_button(self) -> ui.Node:
        state = self.state
        if not self.visit.game.has_coach:
            return None
        if not state.refused and (self.coaching == "talk" or state.hints > 1):
            return None  # the coach's move is on show

        name = "show-me" if state.hints else "hint"
        return self._button(name, self._take_hint, "quiet", key="hint")

    def _warning(self, latest: ui.Node) -> ui.Node:
        say, move = self.visit.say, self.state.doubted
        game, told = self.visit.game, self.coach.explanation(self.view, move)
        title, text = say("play-warning"), with_habits_bold(say, game, told.before_retry)
        self.visit.announcement = f"{with_loss(say, title, told.loss)} {say.all(told.before_retry)}"
        ways = (
            self._button("take-back", self._take_back, "primary"),
            self._button("play-anyway", lambda: self._play(move)),
        )
        show = None
        if scenes := self.coach.demonstrate(self.view, move):
            opening = deciding_moments(scenes)[0]
            show = self._button("show-me", lambda: self._demonstrate(opening), "quiet")
        lesson = lesson_link(self.visit, game, told.before_retry, told)
        extras = show, lesson, folded_odds(say, told.details, self.key)
        return card_table(
            say,
            self._shown(self.play.scene(self.deal)),
            self.key,
            lit=_named(told.before_retry),
            shown=self.play.taps_for(self.deal, move),
            above=latest,
            beside=verdict_box(self.visit, "hint", title, text, *extras, loss=told.loss),
            ways=ways,
        )

    def _look_back(self, frame: Frame) -> ui.Node:
        say = self.visit.say
        self.visit.announcement = text = say.all((frame.scene.prompt, *frame.note))
        above = ticker(say("play-earlier", event=text))
        back = self._button("return", self._toggle_look_back, "primary")
        return card_table(
            say,
            as_set(self.visit, frame.scene),
            self.key,
            lit=frame.lit,
            above=above,
            ways=[back],
            prompt=False,
        )

    def _button(
        self, name: str, handler: Callable[[], object], look: ui.Look = "plain", key: str = ""
    ) -> ui.Node:
        def act() -> None:
            self._drop_frames()
            handler()

        action = self.visit.on(f"{name} {self.name}", act)
        focus = action if look == "primary" else None
        return ui.button(self.visit.say(f"play-{name}"), action, look, focus=focus, key=key or name)

    # What the learner does

    def _drop_frames(self) -> None:
        self.state.frames = ()

    def _take_hint(self) -> None:
        self.state.hints, self.state.refused = self.state.hints + 1, None

    def _toggle_look_back(self) -> None:
        self.state.looking_back = not self.state.looking_back

    def _demonstrate(self, at: int | None) -> None:
        self.state.demonstrated = at

    def _take_back(self) -> None:
        self.state.doubted, self.state.chosen = None, ()
        self.state.tries += 1

    def _tapped(self, value: Any) -> None:
        state = self.state
        if (taps := read_taps(value, self.scene)) is None:
            return
        self._drop_frames()
        if (move := state.legal_move(self.history, taps)) is None:
            return
        if self._grade(move) in _WARNED_OF:
            state.doubted = move
        else:
            self._play(move)

    def _play(self, move: Any) -> None:
        self._make(move)
        if self.play.has_choice(self.deal):
            self.coach.grade_ahead(self.view, move)  # for the review

    def _grade(self, move: Any) -> Grade | None:
        """None when the coach is off, or there was nothing to decide."""
        if self.coaching == "off" or not self.play.has_choice(self.deal):
            return None
        return self.coach.grade(self.view, move).grade


def _named(reasons: Reasons) -> Cards:
    return tuple(card for reason in reasons for card in reason.cards)
