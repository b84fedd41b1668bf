from random import Random

import pytest

from benchmarks.ratings import one_set
from benchmarks.simulated_learner import SimulatedLearner, any_move
from trainer.course.selection.prefetch import Prefetcher, Stock
from trainer.games import GAMES
from trainer.progress.scheduling.rating import START


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_simulated_learners_are_rated_in_the_order_of_their_strength(site, game, monkeypatch):
    # Packed puzzles only, since the search in the background is not seeded.
    monkeypatch.setattr(Prefetcher, "shared", lambda *_: Stock(iter(()), used_up=True))
    random, beginner, playbook, expert = (one.rating for one in one_set(site, game, 0).values())
    assert random < START < beginner < playbook < expert


def test_guessing_between_two_answers_loses_rating(learner):
    guesser = SimulatedLearner(learner, any_move, Random(0), slips=1)
    guesser.go("/puzzles?game=pedro&theme=safe-fives").solve(30)
    practice = learner.state.practice("pedro")
    assert practice.right >= 10 and practice.rating < START - 100
