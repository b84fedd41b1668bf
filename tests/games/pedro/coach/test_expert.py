from random import Random

from trainer.core.advice import Level
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase

COACH = load_coach()


def test_the_expert_plays_cards_that_the_coach_calls_good_and_never_blunders_a_call():
    deal, choices = Deal.shuffled(PedroRules(), Random(3)), 0
    while not deal.over:
        view = deal.view(deal.turn)
        move = COACH.bot_move(view, Level.EXPERT, 0)
        assert COACH.grade(view, move).loss < (1.5 if view.phase is Phase.BID else 0.5)
        choices += COACH.advise(view).moves[-1].loss > 1.5
        deal = deal.play(move)
    assert choices > 5
