"""Where on the bidding chart a learner goes wrong."""

import json
from collections import Counter
from contextlib import suppress
from functools import lru_cache

from trainer.app.pages.puzzles.modes import BID
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.core.reason import BadInput
from trainer.course.puzzles.puzzle import Puzzle

LATEST_BIDS = 200


def missed_cells(visit: Visit) -> Counter[tuple[str, str]]:
    """The misses among their latest first answers to a bid, by holding and spot."""
    game = visit.game
    if game.chart is None:
        return Counter()
    themes = [theme.id for theme in game.questions[BID].themes]
    spots = {spot.id for spot in game.chart.spots(visit.rules)}
    answers = visit.progress.latest_answers(game.id, themes, LATEST_BIDS)
    cells = (_cell(game, json.dumps(one.puzzle)) for one in answers if not one.correct)
    return Counter(cell for cell in cells if cell and cell[1] in spots)


@lru_cache(maxsize=4096)
def _cell(game: Game, written: str) -> tuple[str, str] | None:
    with suppress(BadInput):  # an imported file can hold anything
        puzzle = Puzzle.read(json.loads(written))
        if game.chart and puzzle.kind is game.questions[BID]:
            return game.chart.cell_of(puzzle.question())
    return None
