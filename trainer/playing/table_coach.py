"""A game's coach, told once how the other players at this table bid."""

from typing import Any

from trainer.core.advice import Advice, Level, Valued
from trainer.core.game import Game
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene


class TableCoach:
    def __init__(self, game: Game, opponents: str | None = None) -> None:
        self._game = game
        # A game whose players have no styles takes no such argument.
        self._table = {"opponents": opponents} if opponents else {}

    def advise(self, view: Any) -> Advice[Any]:
        return self._game.coach.advise(view, **self._table)

    def grade(self, view: Any, move: Any) -> Valued[Any]:
        return self._game.coach.grade(view, move, **self._table)

    def explain(self, view: Any, move: Any) -> Reasons:
        return self._game.coach.explain(view, move, **self._table)

    def criticise(self, view: Any, move: Any) -> Reasons:
        return self._game.coach.criticise(view, move, **self._table)

    def hint(self, view: Any) -> Reason:
        return self._game.coach.hint(view, **self._table)

    def demonstrate(self, view: Any, move: Any) -> tuple[Scene, ...]:
        """Empty for a good move, and for a coach that gives no demonstrations."""
        coach = self._game.coach
        return coach.demonstrate(view, move, **self._table) if hasattr(coach, "demonstrate") else ()

    def bot_move(self, view: Any, level: Level, seed: int) -> Any:
        if self._table:
            return self._game.coach.bot_move(view, level, seed, **self._table)
        return self._game.bot_move(view, level, seed)
