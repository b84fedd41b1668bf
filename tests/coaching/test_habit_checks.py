from random import Random

import pytest

from benchmarks.judged_deals import views_of_deal
from trainer.games import GAMES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_checks_agree_with_the_playbook_and_the_values(game):
    rng, seen = Random(1), set()
    for view in rng.sample(list(views_of_deal(game.rules.read(), 5)), 10):
        advice = game.coach.advise(view)
        for valued in advice.moves:
            checks = game.coach.habit_checks(view, valued.move)
            broken = [check for check in checks if not check.kept]
            assert broken in ([], list(checks[-1:]))
            for check in checks:
                seen.add(check.kept)
                assert (check.evidence < 0) == check.kept and 0 <= check.cost <= valued.loss + 0.01
            if broken:
                assert broken[0].habit == game.playbook.broken(view, valued.move).id
                assert valued is not advice.best
    assert seen == {True, False}
