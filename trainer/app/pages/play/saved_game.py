"""Keeps a game in the learner's store, and what a tab shows of it in the tab's memory."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from trainer.app.pages.play.deal_log import log_deal
from trainer.app.runtime.visit import Visit
from trainer.core.cards import Cards
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import BadInput, Reason
from trainer.matches.narration import narration
from trainer.matches.sitting import VERSION, Sitting
from trainer.progress.models.records import SavedGame, fingerprint


def _stamp() -> str:
    return secrets.token_hex(4)


@dataclass
class TurnState:
    """One turn as this tab has it. After a reload it starts again from the saved game."""

    turn: str | None  # see `turn_name`
    frames: tuple[Frame, ...] = ()  # what led here, for the browser to play
    resumed: bool = False  # whether the browser may have played some of them already
    stamp: str = field(default_factory=_stamp)  # tells the browser that these frames are new
    tries: int = 0
    chosen: Cards = ()
    refused: Reason | None = None
    doubted: Any = None  # a move that the coach has warned of
    demonstrated: int | None = None  # the Scene of its demonstration that is on show
    hints: int = 0
    looking_back: bool = False
    quiz_answer: int | None = None
    quizzed: bool = False

    def replay(self, frames: tuple[Frame, ...]) -> None:
        self.frames, self.resumed, self.stamp = frames, False, _stamp()


class GameSaver:
    own = True  # False for a deal that a teacher set, which leads to no new game

    def __init__(self, visit: Visit, slot: str = "") -> None:
        self._visit, self._key = visit, f"play {slot or visit.game.id}"
        self._saved = self._stored()
        self._latest = visit.remember(f"{self._key} sitting", list[Sitting])
        self.sitting: Sitting | None = None
        self.problem: Reason | None = None  # why a saved game cannot go on
        try:
            if saved := self._saved:
                self.sitting = self._read(saved)
        except BadInput as error:
            self.problem = error.reason
        turn = turn_name(self.sitting) if self.sitting else None
        self.state = visit.remember(self._key, self._resumed)
        if self.state.turn != turn:
            self._remember(self._resumed())

    def save(self, sitting: Sitting) -> None:
        """Raises Refusal if another tab has moved on since this one was drawn."""
        visit = self._visit
        visit.me.replace_game(visit.game.id, self._saved, sitting.document(), VERSION)

    def move_on(self, sitting: Sitting) -> None:
        """Saves a new turn, and shows what led to it."""
        self.save(sitting)
        self._latest[:] = [sitting]
        if sitting.history.now.over and not sitting.guide:
            log_deal(self._visit, sitting.history)
        self._remember(TurnState(turn_name(sitting), narration(sitting)))

    def deal(self, sitting: Sitting) -> None:
        self.move_on(sitting)
        self._visit.go(self._visit.link("play"), replace=True)

    def _stored(self) -> SavedGame | None:
        return self._visit.me.state.saved_games.get(self._visit.game.id)

    def _read(self, saved: SavedGame) -> Sitting:
        """Replaying the record would be a third of a tap's work, so this tab's own is kept."""
        for sitting in self._latest:
            if (saved.version, saved.document) == (VERSION, sitting.document()):
                return sitting
        return Sitting.read(self._visit.game, saved.version, saved.document)

    def _resumed(self) -> TurnState:
        """Plain moves are not shown again, but a lesson may not have been read yet."""
        if self.sitting is None:
            return TurnState(None)
        return TurnState(turn_name(self.sitting), with_lessons(self.sitting), resumed=True)

    def _remember(self, state: TurnState) -> None:
        self._visit.forget(self._key)
        self.state = self._visit.remember(self._key, lambda: state)


def with_lessons(sitting: Sitting) -> tuple[Frame, ...]:
    """The frames that led to this turn, if they hold something to read."""
    frames = narration(sitting)
    return frames if any(frame.lesson for frame in frames) else ()


def turn_name(sitting: Sitting) -> str:
    """Goes into the names of actions, so that a late tap cannot act on a later turn.

    It is the same after a restart, and holds nothing that the learner has not seen.
    """
    history = sitting.history
    hands = (history.deals[0].hands[LEARNER], history.now.hands[LEARNER])
    return fingerprint(f"{hands} {sitting.number} {len(history.moves)}")
