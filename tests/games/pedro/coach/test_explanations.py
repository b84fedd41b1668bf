"""A verdict gives the reason that decides, and its parts add up."""

from random import Random

import pytest

from benchmarks.pedro_verdicts import contradictions
from tests.solving import solve
from trainer.core.fields import read_cards
from trainer.games.pedro import PEDRO
from trainer.games.pedro.rules.options import PedroRules
from trainer.language import language

say = language()
SETTING_TEN = {"trump": "S", "hand": "QS 10S 3S JH JC 4D", "trick": "2S 5C 7S", "bid": 9}
PARTNER_DEALS = {"hand": "10S 2S AH 7H JC 8C JD 5D 2D", "bids": ["pass"]}
TOP_THREE = {"hand": "AS KS QS 7S 9H 4H 8D 3D 6C"}
RUBBISH = {"hand": "7S 8S 2D 9H 8H 7D 6D 3C 4C", "bids": [8]}
LOW_TWO = {"trump": "S", "hand": "2S 9D 8D 4H 7H", "earlier": ["AS 4S 3S 6S"], "trick": "KC 7C 8C"}
ENDING = {"trump": "C", "trick": "4C 10C", "hands": ["AC 5C 2C", "QS 5H 8D", "8C AH", "5S KH"]}


def answer(ask, position, tried, **more):
    return solve({"game": "pedro", "ask": ask, "try": tried} | position | more)


def first_factor(result):
    return result["verdict"]["because"][0]["factor"]


def test_the_point_that_sets_their_bid():
    result = answer("best-card", SETTING_TEN, "QS")
    assert result["explanation"].startswith("10♠ brings your team to 6, so they can take only 8")
    assert result["verdict"]["explanation"].startswith("They bid 9, so 6 for your team sets them")
    assert "only to 5. This trick" in result["verdict"]["explanation"]
    assert first_factor(result) == "contract"


def test_a_bid_that_makes_where_passing_is_better_still():
    result = answer("bid", PARTNER_DEALS, 7, opponents="usual")
    told = result["verdict"]["explanation"]
    assert told.startswith("You would usually make 7, but passing is better. Partner deals")
    assert "top trump" not in told
    assert first_factor(result) == "partner"


def test_a_close_pass_is_told_what_a_bid_would_gain():
    position = {"rules": "catch-five", "hand": "9H 4H 8D 3D 7S 6C", "bids": "pass pass"}
    result = answer("bid", position, "pass")
    assert result["verdict"]["correct"]
    assert "It is close" in result["verdict"]["explanation"]
    assert result["answer"][0] == "pass" or "name trumps" in result["explanation"]


def test_the_two_saves_low():
    result = answer("best-card", LOW_TWO, "4H", rules="catch-five", bid=3)
    assert "sure of this trick" in result["explanation"]
    assert "saves the point for low" in result["explanation"]
    assert first_factor(result) == "low"


def test_a_two_that_goes_with_its_trick_is_a_point_to_save():
    position = LOW_TWO | {"hand": "2S 7S 8D 4H 7H", "rules": {"two_scores_for": "winner"}}
    result = answer("best-card", position, "4H")
    assert result["answer"][0] == "2S"
    assert first_factor(result) == "two"


def test_a_team_past_the_target_has_not_won_if_it_must_bid_to_win():
    result = answer("bid", TOP_THREE, "pass", rules={"ending": "must-bid"}, score=[64, 40])
    assert "already won" not in result["explanation"]
    assert "made its own bid" in result["verdict"]["explanation"]


def test_a_weak_bid_is_told_its_weakness():
    result = answer("bid", RUBBISH, 9)
    assert first_factor(result) == "contract"
    assert "no ace, king or queen" in result["verdict"]["explanation"]


@pytest.mark.parametrize(
    ("ask", "position", "tried"),
    [
        ("bid", TOP_THREE, 7),
        ("bid", TOP_THREE | {"opponents": "bold"}, "pass"),
        ("bid", TOP_THREE | {"score": [56, 58]}, 14),
        ("name-suit", TOP_THREE, "H"),
        ("best-card", SETTING_TEN, "3S"),
        ("best-card", SETTING_TEN | {"score": [50, 56]}, "QS"),
        ("endgame", ENDING, "5C"),
    ],
)
def test_the_parts_add_up_to_the_gap(ask, position, tried):
    result = answer(ask, position, tried)
    best, figure = result["values"][0], "win" if "score" in position else "value"
    [ours] = [entry for entry in result["values"] if entry["move"] == tried]
    amounts = [part["amount"] for part in result["verdict"]["because"]]
    assert sum(amounts) == pytest.approx(best[figure] - ours[figure], abs=1e-6)
    assert amounts == sorted(amounts, reverse=True)
    assert "because" not in answer(ask, position, best["move"])["verdict"]


@pytest.mark.parametrize(
    ("ask", "position", "tried"),
    [
        ("bid", TOP_THREE, 7),
        ("bid", RUBBISH, 9),
        ("name-suit", TOP_THREE, "H"),
        ("best-card", SETTING_TEN, "QS"),
    ],
)
def test_show_me_plays_one_deal_twice_and_the_best_move_scores_more(ask, position, tried):
    question = PEDRO.questions[ask].read(position, PedroRules())
    scenes = question.refutation(question.read_try(tried))
    assert all(say.fact(scene.prompt) for scene in scenes)
    starts = [scene for scene in scenes if scene.prompt.id == "pedro-show-start"]
    hands = [[scene.rows[0].cards, *(seat.cards for seat in scene.seats)] for scene in starts]
    assert hands[0] == hands[1]
    assert set(hands[0][0]) == set(read_cards(position["hand"]))
    ends = [scene.prompt.facts for scene in scenes if scene.prompt.id == "pedro-show-result"]
    worse, better = (end["us"].value - end["them"].value for end in ends)
    assert worse < better
    assert question.refutation(question.solve()[0]) == ()


def test_no_sentence_contradicts_the_values(hasty):
    assert [fault for seed in range(12) for fault in contradictions(Random(seed))] == []


def test_a_suit_is_not_blamed_for_what_the_best_suit_lacks_too():
    no_fives = {"hand": "10C 3S 4S 8C 8D 9D 9S AD KC", "bids": [7, "pass", "pass"]}
    told = answer("name-suit", no_fives, "S")["verdict"]["explanation"]
    assert "no ace, king or queen of spades" in told and "no five" not in told


def test_a_call_that_is_only_fine_is_not_told_as_an_order():
    close = {"hand": "3H 4C 4H 5H 7D 8H AC KS QC", "opponents": "cautious"}
    told = answer("bid", close, "pass")["verdict"]["explanation"]
    assert told.startswith("Passing is fine. It is close: the coach slightly prefers a bid of 7.")
