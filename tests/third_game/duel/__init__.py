"""Duel: two players, three tricks, and no trumps. It exists only for the tests."""

from tests.third_game.duel.coach import PLAYBOOK, DuelCoach, DuelExplainer
from tests.third_game.duel.play.seat import DuelPlay
from tests.third_game.duel.rules import DuelRules
from trainer.core.fields import read_cards
from trainer.core.game import Game
from trainer.core.rules import Option

OPTIONS = (Option("follow", ("strict", "free")), Option("target", (3, 5), any_number=True))
DUEL = Game(
    id="duel",
    package=__name__,
    rules=DuelRules,
    options=OPTIONS,
    presets={"standard": {}},
    emblem=read_cards("AS KS"),
    load_play=lambda: DuelPlay,
    load_coach=lambda: DuelCoach(DuelExplainer(), PLAYBOOK),
    load_playbook=lambda: PLAYBOOK,
)
