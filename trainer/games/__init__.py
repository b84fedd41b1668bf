"""The games on offer."""

from trainer.core.game import Game
from trainer.games.pedro import PEDRO
from trainer.games.zandari import ZANDARI

GAMES: dict[str, Game] = {game.id: game for game in (ZANDARI, PEDRO)}
