"""A game's coach, told once how the other players at this table bid.

Its work goes through the coach's queue, so views and moves must be hashable.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, cast

from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.advice import Advice, Explanation, HabitCheck, Level, Valued
from trainer.core.game import Game
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene

_Request = tuple[Hashable, Callable[[], Any]]


class TableCoach:
    def __init__(self, game: Game, opponents: str | None = None) -> None:
        self._game, self._opponents = game, opponents
        # A game whose players have no styles takes no such argument.
        self._table = {"opponents": opponents} if opponents else {}

    def advise(self, view: Any) -> Advice[Any]:
        return cast(Advice[Any], self._ask("advise", view))

    def advise_ahead(self, view: Any) -> None:
        """Returns at once. The coach thinks while the player does, so a grade needs no wait."""
        if self._game.has_coach:
            COACH_QUEUE.submit(*self._request("advise", view))

    def grade(self, view: Any, move: Any) -> Valued[Any]:
        return cast(Valued[Any], COACH_QUEUE.run(*self._grading(view, move)))

    def grade_ahead(self, view: Any, move: Any) -> None:
        """Returns at once. The move is then ready for the review, if the coach has time."""
        if self._game.has_coach:
            COACH_QUEUE.submit(*self._reviewing(view, move))

    def grade_all(self, views: Sequence[Any], moves: Sequence[Any]) -> list[Valued[Any]]:
        """For a review, which gives way to moves that are waited for."""
        requests = [self._reviewing(view, move) for view, move in zip(views, moves, strict=True)]
        for request in requests:
            COACH_QUEUE.submit(*request, Priority.REVIEW)
        return [COACH_QUEUE.run(*request, Priority.REVIEW) for request in requests]

    def explanation(self, view: Any, move: Any) -> Explanation:
        return cast(Explanation, self._ask("explanation", view, move))

    def explain(self, view: Any, move: Any) -> Reasons:
        return cast(Reasons, self._ask("explain", view, move))

    def habit_checks(self, view: Any, move: Any) -> tuple[HabitCheck, ...]:
        return cast(tuple[HabitCheck, ...], self._ask("habit_checks", view, move))

    def hint(self, view: Any) -> Reason:
        return cast(Reason, self._ask("hint", view))

    def demonstrate(self, view: Any, move: Any) -> tuple[Scene, ...]:
        """Empty for a good move, and for a coach that gives no demonstrations."""
        return cast(tuple[Scene, ...], self._ask("demonstrate", view, move))

    def bot_move(self, view: Any, level: Level, seed: int) -> Any:
        if self._table:
            key, work = self._request("bot_move", view, level, seed)
        else:  # the game may have bots and no coach
            key = (self._game, None, "bot_move", (view, level, seed))
            work = partial(self._game.bot_move, view, level, seed)
        # The other levels are too quick to be worth a place in the queue.
        return COACH_QUEUE.run(key, work) if level is Level.EXPERT else work()

    def _ask(self, method: str, *arguments: Any) -> Any:
        return COACH_QUEUE.run(*self._request(method, *arguments))

    def _request(self, method: str, *arguments: Any) -> _Request:
        work = partial(getattr(self._game.coach, method), *arguments, **self._table)
        return (self._game, self._opponents, method, arguments), work

    def _grading(self, view: Any, move: Any) -> _Request:
        key, grade = self._request("grade", view, move)

        def work() -> Any:
            self.advise(view)  # shared by the grades of all moves, and kept for the review
            return grade()

        return key, work

    def _reviewing(self, view: Any, move: Any) -> _Request:
        """A grade, with all else that a review will ask of this move."""

        def work() -> Valued[Any]:
            valued = self.grade(view, move)
            if self._game.habits:
                self.habit_checks(view, move)
            if not valued.grade.good:
                self.explanation(view, move)
            return valued

        return (self._game, self._opponents, "review", (view, move)), work
