"""A missed step comes back with the same idea, and new cards."""

import pytest

from trainer.course.lessons.library import shelf
from trainer.course.selection.similar import similar
from trainer.games import GAMES

PEDRO, ZANDARI = GAMES["pedro"], GAMES["zandari"]
each_seed = pytest.mark.parametrize("seed", "abc")


def step_and_retry(game, lesson_id, step_id, seed, **options):
    lesson, rules = shelf(game).find(game, lesson_id), game.rules.read(options)
    [missed] = [step.question(lesson.rules(rules)) for step in lesson.steps if step.id == step_id]
    again = similar(game, missed, seed)
    assert again.scene() != missed.scene() and again.rules == missed.rules
    return missed, again


@each_seed
def test_the_stuck_dealer_is_stuck_again(seed):
    _, again = step_and_retry(PEDRO, "auction", "forced", seed)
    assert again.bids == ("pass", "pass", "pass")
    assert not again.judge("pass").correct


@each_seed
@pytest.mark.parametrize("variant", PEDRO.presets)
def test_a_five_needs_its_guards_again(variant, seed):
    _, again = step_and_retry(PEDRO, "guarding-fives", "keep", seed, variant=variant)
    held = again.trumps.among(again.hand)
    assert [again.trumps.points(card) for card in held].count(5) == 1 < len(held)
    assert again.trick[0] not in again.trumps
    assert not set(again.solve()) & set(held)


@each_seed
def test_another_player_deals_when_you_sit_down_again(seed):
    missed, again = step_and_retry(ZANDARI, "first-ten-minutes", "seats", seed)
    assert again.who == missed.who and again.solve() != missed.solve()


@each_seed
def test_an_idea_that_lies_in_the_score_comes_back_with_another_score(seed):
    missed, again = step_and_retry(PEDRO, "bidding-by-the-score", "far-ahead", seed)
    assert again.solve()["winner"] == missed.solve()["winner"] == "defenders"


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("follow", ["or-trump", "free"])
def test_new_cards_can_be_answered_wrongly(follow, seed):
    _, again = step_and_retry(PEDRO, "test", "off-five", str(seed), follow=follow)
    assert not all(again.judge(card).correct for card in again.hand)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_step_of_the_test_comes_back_alike(game):
    rules = game.rules.read()
    for step in shelf(game).find(game, "test").steps_for(rules):
        missed, again = step_and_retry(game, "test", step.id, "seed")
        assert again.traits() == missed.traits() and again.pitfalls(), step.id
