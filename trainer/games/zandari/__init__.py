"""Žandari, the fishing game of Bosnia and Herzegovina."""

from trainer.core.fields import read_cards
from trainer.core.game import Game
from trainer.games.zandari.rules.options import OPTIONS, PRESETS, ZandariRules

ZANDARI = Game("zandari", __name__, ZandariRules, OPTIONS, PRESETS, read_cards("2C JH 10D"))
