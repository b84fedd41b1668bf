from dataclasses import replace

import pytest

from tests.playing.helpers import begun, finished, turns
from trainer.core.play import LEARNER
from trainer.games import GAMES
from trainer.playing.review import review
from trainer.playing.sitting import Sitting


def advised(sitting):
    history = sitting.history
    return history.game.coach.advise(history.now.view(LEARNER)).best.move


@pytest.mark.parametrize("game", GAMES)
def test_decisions_and_luck_add_up_to_the_result(game):
    judged = review(finished(game, seed=3))
    assert judged.expected - judged.cost + judged.luck == pytest.approx(judged.result)
    losses = [decision.valued.loss for decision in judged.errors]
    assert len(losses) > 1
    assert losses == sorted(losses, reverse=True)


def test_a_deal_lost_with_the_best_moves_is_bad_luck():
    ends = (list(turns(begun("zandari", seed, players=6), advised))[-1] for seed in range(40))
    judged = review(next(end.history for end in ends if end.history.outcome.lead <= -3))
    assert (judged.errors, judged.cost) == ([], 0)
    assert judged.luck < 0
    assert judged.unlucky


@pytest.mark.parametrize("game", GAMES)
def test_the_first_deal_is_won_by_following_the_coach(game):
    first = Sitting.first_deal(GAMES[game], GAMES[game].rules())
    assert not first.history.moves
    *_, end = turns(first, advised)
    assert end.history.outcome.lead > 0


def test_a_match_passes_the_deal_left_and_carries_the_score():
    *_, end = turns(begun("zandari", is_match=True, players=3))
    after = end.next_deal().history.start
    assert after.dealer == (end.history.start.dealer + 1) % 3
    assert after.score == end.history.now.points
    assert after.pack != end.history.start.pack
    assert not end.finished
    assert replace(end, is_match=False).finished
