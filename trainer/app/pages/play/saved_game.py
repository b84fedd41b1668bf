"""Keeps a game in the learner's store, and what a tab shows of it in the tab's memory."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any

from trainer.app.runtime.visit import Visit
from trainer.core.cards import Cards
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import BadInput, Reason
from trainer.playing.sitting import VERSION, Sitting
from trainer.progress.models.records import fingerprint


def _stamp() -> str:
    return secrets.token_hex(4)


@dataclass
class TurnState:
    """One turn as this tab has it. A reload loses it, and the game goes on from the turn."""

    place: tuple[int, int] | None  # the deal's seed, and how many moves are made
    frames: tuple[Frame, ...] = ()  # what led here, for the browser to play
    remark: Reason | None = None  # the coach's word on the learner's last move
    stamp: str = field(default_factory=_stamp)  # tells the browser that these frames are new
    tries: int = 0
    chosen: Cards = ()
    refused: Reason | None = None
    doubted: Any = None  # a move that the coach has warned of
    hints: int = 0
    looking_back: bool = False


class GameSaver:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._key = visit, f"play {visit.game.id}"
        self._saved = visit.me.state.saved_games.get(visit.game.id)
        self.sitting: Sitting | None = None
        self.problem: Reason | None = None  # why a saved game cannot go on
        try:
            if saved := self._saved:
                self.sitting = Sitting.read(visit.game, saved.version, saved.document)
        except BadInput as error:
            self.problem = error.reason
        place = _place(self.sitting) if self.sitting else None
        self.state = visit.remember(self._key, lambda: TurnState(place))
        if self.state.place != place:
            self._remember(TurnState(place))

    def save(
        self, sitting: Sitting, frames: tuple[Frame, ...] = (), remark: Reason | None = None
    ) -> None:
        """Raises BadInput if another tab has moved on since this one was drawn."""
        visit, game = self._visit, self._visit.game.id
        if visit.site.store.learner(visit.tab.token).state.saved_games.get(game) != self._saved:
            raise BadInput(Reason("play-moved-on"))
        visit.me.save_game(game, sitting.document(), VERSION)
        if frames:
            self._remember(TurnState(_place(sitting), frames, remark))

    def deal(self, sitting: Sitting) -> None:
        """Saves a new deal, and shows it from the cut."""
        self.save(sitting, narrated(sitting))
        self._visit.go(self._visit.link("play"), replace=True)

    def _remember(self, state: TurnState) -> None:
        self._visit.forget(self._key)
        self.state = self._visit.remember(self._key, lambda: state)


def narrated(sitting: Sitting, since: int | None = None) -> tuple[Frame, ...]:
    """Lessons hold up the play, so they are told only in a game's first deal, and on request."""
    frames = sitting.history.frames(since)
    if sitting.coaching == "talk" and sitting.number == 1:
        return tuple(frames)
    return tuple(replace(frame, lesson=()) for frame in frames)


def turn_name(sitting: Sitting) -> str:
    """For actions. A tap made during a restart still finds its turn, and a late one does not."""
    history = sitting.history
    return fingerprint(f"{history.deals[0].hands[LEARNER]} {sitting.number} {len(history.moves)}")


def _place(sitting: Sitting) -> tuple[int, int]:
    return sitting.seed, len(sitting.history.moves)
