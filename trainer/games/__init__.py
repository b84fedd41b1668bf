"""The games on offer."""

from trainer.core.game import Game
from trainer.core.rules import Rules
from trainer.games.pedro import PEDRO
from trainer.games.zandari import ZANDARI

GAMES: dict[str, Game] = {game.id: game for game in (ZANDARI, PEDRO)}


def game_of(rules: Rules) -> Game:
    return next(game for game in GAMES.values() if isinstance(rules, game.rules))
