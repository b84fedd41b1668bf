"""One deal, as far as it has gone: how it began and every move since."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random
from typing import Any, Self

from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.core.play import LEARNER, Deal, Frame, Outcome, Play, Start
from trainer.matches.table_coach import TableCoach


@dataclass(frozen=True, eq=False)  # each equals only itself, and so is a cheap key for a cache
class History:
    game: Game
    play: Play[Any, Any]
    deals: tuple[Deal, ...]  # before each move, and after the last
    moves: tuple[Any, ...] = ()
    opponents: str | None = None  # one of `Play.styles`, for the bots and the coach

    @classmethod
    def begin(cls, game: Game, start: Start, opponents: str | None = None) -> Self:
        play = game.play(start)
        return cls(game, play, (play.dealt(),), (), opponents)

    @property
    def coach(self) -> TableCoach:
        return TableCoach(self.game, self.opponents)

    @property
    def start(self) -> Start:
        return self.play.start

    @property
    def now(self) -> Deal:
        return self.deals[-1]

    @cached_property
    def outcome(self) -> Outcome:
        return self.play.outcome(self.now)

    @property
    def last_own_move(self) -> int | None:
        """Its place in `moves`; None before the learner's first."""
        places = reversed(range(len(self.moves)))
        return next((at for at in places if self.deals[at].turn == LEARNER), None)

    def against(self, opponents: str | None) -> "History":
        return self if opponents == self.opponents else _against(self, opponents)

    def then(self, move: Any) -> Self:
        """Raises Illegal."""
        return replace(self, deals=(*self.deals, self.now.play(move)), moves=(*self.moves, move))

    def with_bots(self, level: Level, seed: int, people: Container[int] = (LEARNER,)) -> Self:
        """On to the next turn of a seat among `people`, or to the end."""
        history = self
        while not history.now.over and history.now.turn not in people:
            view, rng = history.now.view(history.now.turn), Random(f"{seed} {len(history.moves)}")
            history = history.then(self.coach.bot_move(view, level, rng.getrandbits(32)))
        return history

    def frames(self, since: int | None = None) -> Iterator[Frame]:
        """What the learner saw from the move `since` onward; without it, from the cut."""
        if since is None:
            yield from self.play.opening(self.deals[0])
        for at in range(since or 0, len(self.moves)):
            yield from self._frames_of(at)

    def last_frame(self) -> Frame:
        return list(self.frames(len(self.moves) - 1 if self.moves else None))[-1]

    def last_won(self) -> Frame | None:
        """The latest trick or capture."""
        backwards = (self._frames_of(at) for at in reversed(range(len(self.moves))))
        return next((frame for frames in backwards for frame in frames if frame.gathers), None)

    def _frames_of(self, at: int) -> Iterator[Frame]:
        return self.play.frames(self.deals[at], self.moves[at], self.deals[at + 1])


@lru_cache(maxsize=128)  # so that what is known of it, such as its outcome, is worked out once
def _against(history: History, opponents: str | None) -> History:
    return replace(history, opponents=opponents)
