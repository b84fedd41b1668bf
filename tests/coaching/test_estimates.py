import numpy as np
import pytest

from trainer.coaching.estimates import graded_advice
from trainer.coaching.grading import Grading
from trainer.coaching.racing import Batch, Race, Samples
from trainer.core.advice import Grade

BANDS = {"fine": 0.5, "doubtful": 1.5, "mistake": 4, "standard_errors": 2}


def test_the_allowance_for_luck_softens_a_large_loss_only_where_a_game_asks():
    assert Grading(**BANDS).grade(1.9, error=1) is Grade.FINE
    assert Grading(**BANDS).grade(2.1, error=1) is Grade.MISTAKE
    assert Grading(**BANDS, discounts_every_loss=True).grade(2.1, error=1) is Grade.FINE


def test_a_move_dropped_early_is_measured_on_the_deals_that_it_met():
    results = [np.array([9.0, 9.0]), np.array([10.0, 10.0, 0.0, 0.0])]
    best, dropped = graded_advice("ab", results, Grading(**BANDS)).moves
    assert (best.move, best.value) == ("b", 5)
    assert (dropped.loss, dropped.value, dropped.grade) == (1, 4, Grade.DOUBTFUL)


def test_likelier_deals_count_for_more_and_the_earlier_of_equals_leads():
    results = np.array([[0.0, 8.0], [4.0, 0.0], [4.0, 0.0]])
    advice = graded_advice("abc", results, Grading(**BANDS), weights=np.array([3.0, 1.0]))
    assert [valued.move for valued in advice.moves] == ["b", "c", "a"]
    assert advice.of("a").loss == pytest.approx(1)


def test_a_race_spends_its_later_batches_on_the_close_moves():
    worth, asked = {"poor": -5, "close": 0, "best": 0.1}, []

    def play_out(moves, batch):
        asked.append(set(moves))
        noise = np.random.default_rng(batch.seed).normal(size=(len(moves), batch.deals))
        return Samples(noise + [[worth[move]] for move in moves])

    batches = [Batch(10, 1), Batch(10_000, 2), Batch(10, 3)]
    assert Race(worth_finding=0.01).winner(list(worth), play_out, batches) == "best"
    assert asked == [set(worth), {"close", "best"}]
