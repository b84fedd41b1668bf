"""Shows a line of play with the cards face up. The coach does the same, so the code is there."""

from trainer.games.pedro.coach.lines import SEAT_NAMES, line_scenes, on_table, open_table

__all__ = ["SEAT_NAMES", "line_scenes", "on_table", "open_table"]
