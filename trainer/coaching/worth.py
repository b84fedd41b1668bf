"""What each habit is worth. That takes minutes to measure: `benchmarks.habit_worth` does."""

import json
from functools import cache
from pathlib import Path

from trainer.core.game import Game
from trainer.core.reason import Reason, Signed


def worth_file(game: Game) -> Path:
    return game.folder / "habit_worth.json"


@cache
def habit_worths(game: Game) -> dict[str, float]:
    """By id: the points that leaving a habit out costs a side in a deal."""
    figures = json.loads(worth_file(game).read_bytes())
    return {habit: figure["worth"] for habit, figure in figures.items()}


def worth_told(game: Game, habit: str) -> Reason:
    return Reason("habits-worth", points=Signed(habit_worths(game)[habit], 2))
