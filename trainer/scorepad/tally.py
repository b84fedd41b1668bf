"""How many matches each side has won, of those that the same players had in a row."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.scorepad.models import Scorepad
from trainer.scorepad.scoresheet import Scoresheet


def matches_won(pads: Iterable[Scorepad], sides: int) -> list[int]:
    winners = [_winner(pad.model_dump_json()) for pad in pads]
    return [winners.count(side) for side in range(sides)]


@lru_cache(maxsize=1024)
def _winner(text: str) -> int | None:
    pad = Scorepad.model_validate_json(text)
    with suppress(BadInput):  # an imported file can hold anything
        game = GAMES[pad.game]
        return Scoresheet.of(game, game.rules.read(pad.rules), pad.players, pad.lines).winner
    return None
