"""Duel: two players, three tricks, no trumps and no coach. It exists only for the tests."""

from tests.third_game.duel.rules import DuelRules
from trainer.core.fields import read_cards
from trainer.core.game import Game
from trainer.core.rules import Option

OPTIONS = (Option("follow", ("strict", "free")), Option("target", (3, 5), any_number=True))
DUEL = Game("duel", __name__, DuelRules, OPTIONS, {"standard": {}}, read_cards("AS KS"))
