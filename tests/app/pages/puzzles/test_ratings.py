from random import Random
from statistics import fmean

import pytest

from benchmarks.ratings import one_set
from benchmarks.simulated_learner import SimulatedLearner, any_move
from trainer.games import GAMES
from trainer.progress.scheduling.rating import START


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_simulated_learners_are_rated_in_the_order_of_their_strength(site, game):
    """Positions found in the background are not seeded, so it takes the mean of a few."""
    sets = [one_set(site, game, seed) for seed in range(3)]
    random, *others = [fmean(one[name].rating for one in sets) for name in sets[0]]
    assert random < START < others[0] < others[1] < others[2]


def test_guessing_between_two_answers_loses_rating(learner):
    guesser = SimulatedLearner(learner, any_move, Random(0), slips=1)
    guesser.go("/puzzles?game=pedro&theme=safe-fives").solve(30)
    practice = learner.state.practice("pedro")
    assert practice.right >= 10 and practice.rating < START - 100
