"""“Show me” opens where the two moves part, in any game."""

import pytest

import trainer
from benchmarks.judged_deals import views_of_deal
from trainer.core.scene import deciding_moments
from trainer.games import GAMES
from trainer.language import language


@pytest.mark.parametrize(("name", "seed"), [("zandari", 1), ("pedro", 1), ("pedro", 2)])
@pytest.mark.slow
def test_each_branch_has_one_deciding_moment(name, seed):
    coach, say, shown = GAMES[name].coach, language().of(GAMES[name]), 0
    for view in views_of_deal(trainer.rules(name), seed):
        worst = coach.advise(view).moves[-1]
        if worst.grade.good or not (scenes := coach.demonstrate(view, worst.move)):
            continue
        ours, best = (scenes[at] for at in deciding_moments(scenes))
        assert say.fact(ours.branch).startswith("With your move")
        assert say.fact(best.branch).startswith("With the best move")
        shown += 1
    assert shown > 3


def test_a_five_thrown_away_opens_on_the_trick_that_takes_it():
    position = {"trump": "S", "hand": "5S 3S 8S 9H 4D 2C", "trick": "AS"}
    question = GAMES["pedro"].questions["best-card"].read(position, trainer.rules("pedro"))
    (five,) = trainer.cards("5S")
    scenes = question.refutation(five)
    lost, saved = ([seat.played for seat in scenes[at].seats] for at in deciding_moments(scenes))
    assert {five, *trainer.cards("AS")} <= set(lost)
    assert five in saved and saved != lost
