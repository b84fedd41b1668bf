"""Keeps a match in its slot, and what a tab shows of it in the tab's memory."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from trainer.app.runtime.visit import Visit
from trainer.core.cards import Cards
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import BadInput, Illegal, Reason
from trainer.core.scene import Taps
from trainer.matches.history import History
from trainer.matches.narration import narration
from trainer.matches.saved import OWN, Slot, read_solo
from trainer.matches.solo import SoloMatch
from trainer.storage.keys import fingerprint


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

    def legal_move(self, history: History, taps: Taps) -> Any:
        """The move that was tapped. None if it is `refused`, or only its first part is `chosen`."""
        self.refused = None
        try:
            move = history.play.read_taps(history.now, self.chosen, taps)
            if move is None:
                self.chosen, self.tries = () if self.chosen else taps.cards, self.tries + 1
            else:
                history.now.play(move)
        except Illegal as illegal:
            self.refused = illegal.reason
            return None
        return move


class SavedGame:
    """A slot as one drawing found it."""

    def __init__(self, visit: Visit, slot: Slot | str = OWN) -> None:
        self.slot = Slot(visit.me, visit.game, slot) if isinstance(slot, str) else slot
        self._visit, self._saved = visit, self.slot.saved
        self._key = f"play {visit.game.id} {self.slot.scope} {self.slot.name}"
        self.solo: SoloMatch | None = None
        self.problem: Reason | None = None  # why a saved game cannot go on
        try:
            if self._saved:
                self.solo = read_solo(visit.game, self._saved)
        except BadInput as error:
            self.problem = error.reason

    @property
    def is_under_way(self) -> bool:
        return self.solo is not None and not self.solo.match.finished

    @property
    def is_own(self) -> bool:
        """Whether it is the learner's main game, and no side match or homework."""
        return self.slot.name == OWN and not self.slot.scope

    @property
    def link(self) -> str:
        return match_link(self._visit, self.slot.name)

    @property
    def state(self) -> TurnState:
        state = self._visit.remember(self._key, self._resumed)
        if state.turn != (turn_name(self.solo) if self.solo else None):
            state = self._remember(self._resumed())
        return state

    def save(self, solo: SoloMatch) -> None:
        """Raises Refusal if another tab has moved on since this one was drawn."""
        self.slot.save(self._saved, solo)

    def move_on(self, solo: SoloMatch) -> None:
        """Saves a new turn, and shows what led to it."""
        self.save(solo)
        self._remember(TurnState(turn_name(solo), narration(solo)))

    def deal(self, solo: SoloMatch) -> None:
        self.move_on(solo)
        self._visit.go(self.link, replace=True)

    def _resumed(self) -> TurnState:
        """Plain moves are not shown again, but a lesson may not have been read yet."""
        if self.solo is None:
            return TurnState(None)
        return TurnState(turn_name(self.solo), with_lessons(self.solo), resumed=True)

    def _remember(self, state: TurnState) -> TurnState:
        self._visit.forget(self._key)
        return self._visit.remember(self._key, lambda: state)


def match_link(visit: Visit, slot: str) -> str:
    return visit.link("play", match=None if slot == OWN else slot)


def with_lessons(solo: SoloMatch) -> tuple[Frame, ...]:
    """The frames that led to this turn, if they hold something to read."""
    frames = narration(solo)
    return frames if any(frame.lesson for frame in frames) else ()


def turn_name(solo: SoloMatch) -> str:
    """Goes into the names of actions, so that a late tap cannot act on a later turn.

    It is the same after a restart, and holds nothing that the learner has not seen.
    """
    history = solo.history
    hands = (history.deals[0].hands[LEARNER], history.now.hands[LEARNER])
    return fingerprint(f"{hands} {solo.match.deal.number} {len(history.moves)}")
