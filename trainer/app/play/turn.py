"""The learner's turn: the move, a rule broken, a hint, a warning and the take-back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from trainer.app import ui
from trainer.app.board import card_table, read_taps
from trainer.app.play.keeping import Keeper, narrated, turn_name
from trainer.app.play.reel import ticker
from trainer.app.play.settings import setting, speed_setting
from trainer.app.visit import Visit
from trainer.core.advice import Grade
from trainer.core.cards import Cards
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import Illegal, Reason, Reasons
from trainer.playing.sitting import COACHING, Sitting

_WARNED_OF = (Grade.MISTAKE, Grade.BLUNDER)


class Turn:
    def __init__(self, visit: Visit, keeper: Keeper, sitting: Sitting) -> None:
        self.visit, self.keeper, self.sitting, self.moment = visit, keeper, sitting, keeper.moment
        self.play, self.coach, self.deal = (
            sitting.history.play,
            visit.game.coach,
            sitting.history.now,
        )
        self.view = self.deal.view(LEARNER)
        self.scene = self.play.scene(self.deal, self.moment.chosen)
        self.key = f"{self.moment.stamp} {self.moment.tries}"
        self.name = f"{turn_name(sitting)} {len(self.moment.chosen)}"

    def draw(self) -> ui.Node:
        say, history = self.visit.say, self.sitting.history
        gathered = history.last_won()
        latest = ticker(say.fact(history.last_frame().scene.prompt))
        if self.moment.looking_back and gathered:
            table = self._look_back(gathered)
        elif self.moment.doubted is not None:
            table = self._warning(latest)
        else:
            table = self._asking(latest, gathered is not None)
        return ui.el("div", table, cls="playing")

    def _asking(self, latest: ui.Node, can_look_back: bool) -> ui.Node:
        say, moment = self.visit.say, self.moment
        told, lit = ((moment.refused,), moment.refused.cards) if moment.refused else self._help()
        text = say.all(told)
        self.visit.announcement = text if moment.refused else say.all((self.scene.prompt, *told))
        if moment.refused:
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
        if self.sitting.coaching == "talk" or self.moment.hints > 1:
            best = self.coach.advise(self.view).best.move
            told = self.play.proposal(self.deal, best)
            if self.play.has_choice(self.deal) or not told:
                told += self.coach.explain(self.view, best)
            return told, self.play.taps_for(self.deal, best).cards or _named(told)
        if self.moment.hints:
            hint = self.coach.hint(self.view)
            return (hint,), hint.cards
        return (), ()

    def _hint_button(self) -> ui.Node:
        moment = self.moment
        if not moment.refused and (self.sitting.coaching == "talk" or moment.hints > 1):
            return None  # the coach's move is on show

        def hint() -> None:
            moment.hints, moment.refused = moment.hints + 1, None

        return self._button("show-me" if moment.hints else "hint", hint, "quiet", key="hint")

    def _settings(self) -> ui.Node:
        visit, say = self.visit, self.visit.say

        def set_coach(coaching: str) -> None:
            self.keeper.save(replace(self.sitting, coaching=coaching))
            visit.me.set_preference("play-coach", coaching)

        return ui.folded(
            say("play-settings"),
            setting(visit, "coach", COACHING, self.sitting.coaching, set_coach),
            speed_setting(visit),
            ui.link(say("play-new"), visit.link("play", new="game"), "plain"),
            key="settings",
        )

    def _warning(self, latest: ui.Node) -> ui.Node:
        say, move = self.visit.say, self.moment.doubted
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
        self.moment.frames, self.moment.remark = (), None

    def _turn_round(self) -> None:
        self.moment.looking_back = not self.moment.looking_back

    def _take_back(self) -> None:
        self.moment.doubted, self.moment.chosen = None, ()
        self.moment.tries += 1

    def _tapped(self, value: Any) -> None:
        moment = self.moment
        if (taps := read_taps(value, self.scene)) is None:
            return
        self._watched()
        moment.refused = None
        try:
            move = self.play.read_taps(self.deal, moment.chosen, taps)
            if move is None:
                moment.chosen, moment.tries = () if moment.chosen else taps.cards, moment.tries + 1
                return
            self.deal.play(move)
        except Illegal as illegal:
            moment.refused = illegal.reason
            return
        if self._grade(move) in _WARNED_OF:
            moment.doubted = move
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
        self.keeper.save(after, (first, *rest), remark)


def _named(reasons: Reasons) -> Cards:
    return tuple(card for reason in reasons for card in reason.cards)
