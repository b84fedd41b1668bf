from dataclasses import replace

import pytest

from tests.matches.helpers import advised, begun, finished, turns
from trainer.games import GAMES
from trainer.language import language, language_codes
from trainer.matches.review import review
from trainer.matches.review_words import told_luck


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


@pytest.mark.parametrize(("game", "options"), [("pedro", {}), ("zandari", {"players": 6})])
def test_luck_is_told_with_the_cards_that_brought_it(game, options):
    told = []
    for seed in range(3, 6):
        history = finished(game, seed, **options)
        lucky = [d for d in review(history).decisions if d.fortune != "none"]
        told += [told_luck(history, decision) for decision in lucky]
    assert all(language(code).all(told) for code in language_codes())
    assert len(told) >= 3
    for reason in told:
        what = reason.facts["what"]
        assert what.cards or what.id in ("play-pedro-luck-unopposed", "play-pedro-luck-draw")


def test_a_match_passes_the_deal_left_and_carries_the_score():
    *_, end = turns(begun("zandari", is_match=True, players=3))
    after = end.next_deal().history.start
    assert after.dealer == (end.history.start.dealer + 1) % 3
    assert after.score == end.history.now.points
    assert after.pack != end.history.start.pack
    assert not end.match.finished
    assert replace(end.match, to_target=False).finished
