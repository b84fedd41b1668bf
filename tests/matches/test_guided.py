from dataclasses import replace

import pytest

from tests.matches.helpers import advised, turns
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.matches import guided
from trainer.matches.narration import narration
from trainer.matches.review import review
from trainer.matches.solo import SoloMatch


def followed(game, guide="deal", **options):
    """Every turn of a guided deal in which the learner does as the coach says."""
    first = SoloMatch.guided(GAMES[game], GAMES[game].rules.read(options), guide)
    return list(turns(first, advised))


def lessons(turns_played):
    return {told.id for at in turns_played for frame in narration(at) for told in frame.lesson}


@pytest.mark.parametrize("game", GAMES)
def test_the_first_deal_is_won_by_following_the_coach(game):
    first, *_, end = followed(game)
    assert not first.history.moves
    assert end.history.outcome.lead > 0


@pytest.mark.parametrize(
    ("guide", "bidders", "lesson"),
    [
        ("deal", {0}, "play-pedro-about-bidding"),
        ("defender", {1, 3}, "play-pedro-about-defending"),
        ("dealer", {0}, "play-pedro-about-robbing"),
    ],
)
def test_pedros_guided_hands_are_ordinary_and_owe_little_to_luck(guide, bidders, lesson):
    turns_played = followed("pedro", guide)
    history = turns_played[-1].history
    deal = history.now
    assert deal.bidder in bidders
    assert (deal.dealer == 0) == (guide == "dealer")
    assert deal.bid <= 9
    assert deal.result.made
    assert min(deal.taken) > 0
    assert abs(review(history).luck) <= 3
    assert lesson in lessons(turns_played)


def test_rules_that_allow_no_ordinary_hand_still_give_one():
    *_, end = followed("pedro", min_bid=14)
    assert end.history.now.bid == 14


def test_a_guided_deal_follows_the_learners_rules():
    rules = GAMES["zandari"].rules.read({"ace_eleven": True, "players": 4})
    assert SoloMatch.guided(GAMES["zandari"], rules, "deal").history.now.rules == rules


def test_a_game_has_only_its_own_guided_deals():
    with pytest.raises(BadInput):
        SoloMatch.guided(GAMES["zandari"], GAMES["zandari"].rules(), "defender")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_chosen_shuffle_suits_its_guide_as_one_found_by_search_does(game):
    """If a change to the bots or the coach fails this, give the guide another `seed`."""
    chosen = game.play.guides[0]
    for guide in (chosen, replace(chosen, seed=None)):
        history = guided.guided_deal(game, game.rules.read(), guide)
        luck = guided._luck_with_coach(history, guide)
        assert luck <= guide.most_luck and luck < float("inf")
