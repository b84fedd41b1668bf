"""The learner's turn in a game against bots, with its quiz."""

from dataclasses import replace
from random import Random
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.saved_game import SavedGame, with_lessons
from trainer.app.pages.play.settings import hides_counts
from trainer.app.pages.play.turn import Turn
from trainer.app.runtime.visit import Visit
from trainer.core.play import Quiz
from trainer.matches.solo import SoloMatch


class SoloTurn(Turn):
    def __init__(self, visit: Visit, saved: SavedGame, solo: SoloMatch) -> None:
        self.saved, self.solo = saved, solo
        super().__init__(visit, solo.history, saved.state, solo.coaching)

    def _make(self, move: Any) -> None:
        self.saved.move_on(after := self.solo.then(move))
        if after.match.finished and self.saved.is_own:
            self.visit.go(self.visit.here(over=1), replace=True)

    def _take_hint(self) -> None:
        if not self.solo.helped:
            self.saved.save(replace(self.solo, helped=True))
        super()._take_hint()

    def _tools(self, look_back: ui.Node) -> tuple[ui.Node, ...]:
        return self._hint_button(), self._read_again_button(), look_back

    def _quiz(self) -> Quiz | None:
        if self.state.quizzed or self.state.chosen or not hides_counts(self.visit):
            return None
        return self.play.quiz(self.deal, Random(f"{self.solo.match.deal.seed} quiz"))

    def _read_again_button(self) -> ui.Node:
        frames = with_lessons(self.solo)
        if not frames:
            return None
        return self._button("read-again", lambda: self.state.replay(frames), "quiet")
