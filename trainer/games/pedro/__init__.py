"""Pedro, the American bidding and trick-taking game."""

from trainer.core.fields import read_cards
from trainer.core.game import Game
from trainer.games.pedro.rules.options import OPTIONS, PRESETS, PedroRules

PEDRO = Game("pedro", __name__, PedroRules, OPTIONS, PRESETS, read_cards("5D AS 5H"))
