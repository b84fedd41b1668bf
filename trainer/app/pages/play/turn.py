"""The learner's turn: the move, a rule broken, a hint, a warning and the take-back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.pages.play.saved_game import GameSaver, narrated, turn_name
from trainer.app.pages.play.settings import setting, speed_setting
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table, read_taps
from trainer.core.advice import Grade
from trainer.core.cards import Cards
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import Illegal, Reason, Reasons
from trainer.playing.sitting import COACHING, Sitting

_WARNED_OF = (Grade.MISTAKE, Grade.BLUNDER)


class Turn:
    def __init__(self, visit: Visit, saver: GameSaver, sitting: Sitting) -> None:
        self.visit, self.saver, self.sitting, self.state = visit, saver, sitting, saver.state
        self.play, self.coach, self.deal = (
            sitting.history.play,
            visit.game.coach,
            sitting.history.now,
        )
        self.view = self.deal.view(LEARNER)
        self.scene = self.play.scene(self.deal, self.state.chosen)
        self.key = f"{self.state.stamp} {self.state.tries}"
        self.name = f"{turn_name(sitting)} {len(self.state.chosen)}"

    def draw(self) -> ui.Node:
        say, history = self.visit.say, self.sitting.history
        gathered = history.last_won()
        latest = ticker(say.fact(history.last_frame().scene.prompt))
        if self.state.looking_back and gathered:
            table = self._look_back(gathered)
        elif self.state.doubted is not None:
            table = self._warning(latest)
        else:
            table = self._asking(latest, gathered is not None)
        return ui.el("div", table, cls="playing")

    def _asking(self, latest: ui.Node, can_look_back: bool) -> ui.Node:
        say, state = self.visit.say, self.state
        told, lit = ((state.refused,), state.refused.cards) if state.refused else self._help()
        text = say.all(told)
        self.visit.announcement = text if state.refused else say.all((self.scene.prompt, *told))
        if state.refused:
            words = self._box("wrong", say("play-not-allowed"), text)
        else:
            words = text and ui.el("p", ui.icon("hint"), ui.el("span", text), cls="hint")
        tools = ui.row(
            self._hint_button(),
            self._button("look-back", self._turn_round, "quiet") if can_look_back else None,
            self._settings(),
            cls="tools",
        )
        action = self.visit.on_value(f"move {self.name}", self._tapped)
        beside = ui.stack(words, tools, cls="tight", key="asking")
        return card_table(say, self.scene, self.key, action, lit=lit, above=latest, beside=beside)

    def _help(self) -> tuple[Reasons, Cards]:
        if self.sitting.coaching == "talk" or self.state.hints > 1:
            best = self.coach.advise(self.view).best.move
            told = self.play.proposal(self.deal, best)
            if self.play.has_choice(self.deal) or not told:
                told += self.coach.explain(self.view, best)
            return told, self.play.taps_for(self.deal, best).cards or _named(told)
        if self.state.hints:
            hint = self.coach.hint(self.view)
            return (hint,), hint.cards
        return (), ()

    def _hint_button(self) -> ui.Node:
        state = self.state
        if not state.refused and (self.sitting.coaching == "talk" or state.hints > 1):
            return None  # the coach's move is on show

        def hint() -> None:
            state.hints, state.refused = state.hints + 1, None

        return self._button("show-me" if state.hints else "hint", hint, "quiet", key="hint")

    def _settings(self) -> ui.Node:
        visit, say = self.visit, self.visit.say

        def set_coach(coaching: str) -> None:
            self.saver.save(replace(self.sitting, coaching=coaching))
            visit.me.set_preference("play-coach", coaching)

        return ui.folded(
            say("play-settings"),
            setting(visit, "coach", COACHING, self.sitting.coaching, set_coach),
            speed_setting(visit),
            ui.link(say("play-new"), visit.link("play", new="game"), "plain"),
            key="settings",
        )

    def _warning(self, latest: ui.Node) -> ui.Node:
        say, move = self.visit.say, self.state.doubted
        told = self.coach.criticise(self.view, move)
        title, text = say("play-warning"), say.all(told)
        self.visit.announcement = f"{title} {text}"
        buttons = ui.row(
            self._button("take-back", self._take_back, "primary"),
            self._button("play-anyway", lambda: self._make(move, warned=True)),
            cls="fill",
        )
        return card_table(
            say,
            self.play.scene(self.deal),
            self.key,
            lit=_named(told),
            shown=self.play.taps_for(self.deal, move),
            above=latest,
            beside=self._box("hint", title, text, buttons),
            prompt=False,
        )

    def _look_back(self, frame: Frame) -> ui.Node:
        say = self.visit.say
        self.visit.announcement = text = say.fact(frame.scene.prompt)
        above = ticker(say("play-earlier", event=text))
        back = self._button("return", self._turn_round, "primary")
        return card_table(
            say, frame.scene, self.key, lit=frame.lit, above=above, beside=back, prompt=False
        )

    def _box(self, kind: str, title: str, text: str, buttons: ui.Node = None) -> ui.Node:
        return ui.el(
            "div",
            ui.el("p", ui.icon(kind), ui.el("strong", title), cls="verdict-title"),
            ui.paragraph(text, cls="verdict-text"),
            buttons,
            cls="verdict wrong" if kind == "wrong" else "verdict",
            reveal=f"{self.key} {text}",
        )

    def _button(
        self, name: str, handler: Callable[[], object], look: ui.Look = "plain", key: str = ""
    ) -> ui.Node:
        def act() -> None:
            self._watched()
            handler()

        action = self.visit.on(f"{name} {self.name}", act)
        focus = action if look == "primary" else None
        return ui.button(self.visit.say(f"play-{name}"), action, look, focus=focus, key=key or name)

    # What the learner does

    def _watched(self) -> None:
        self.state.frames, self.state.remark = (), None

    def _turn_round(self) -> None:
        self.state.looking_back = not self.state.looking_back

    def _take_back(self) -> None:
        self.state.doubted, self.state.chosen = None, ()
        self.state.tries += 1

    def _tapped(self, value: Any) -> None:
        state = self.state
        if (taps := read_taps(value, self.scene)) is None:
            return
        self._watched()
        state.refused = None
        try:
            move = self.play.read_taps(self.deal, state.chosen, taps)
            if move is None:
                state.chosen, state.tries = () if state.chosen else taps.cards, state.tries + 1
                return
            self.deal.play(move)
        except Illegal as illegal:
            state.refused = illegal.reason
            return
        if self._grade(move) in _WARNED_OF:
            state.doubted = move
        else:
            self._make(move)

    def _grade(self, move: Any) -> Grade | None:
        """None when the coach is off, or there was nothing to decide."""
        if self.sitting.coaching == "off" or not self.play.has_choice(self.deal):
            return None
        return self.coach.grade(self.view, move).grade

    def _make(self, move: Any, warned: bool = False) -> None:
        after = self.sitting.then(move)
        first, *rest = narrated(after, len(self.sitting.history.moves))
        remark = None
        if self.sitting.coaching == "talk" and not warned and (grade := self._grade(move)):
            if grade.good:
                remark = Reason("play-remark", grade=grade.value)
            else:
                first = replace(first, lesson=(*self.coach.explain(self.view, move), *first.lesson))
        self.saver.save(after, (first, *rest), remark)


def _named(reasons: Reasons) -> Cards:
    return tuple(card for reason in reasons for card in reason.cards)
