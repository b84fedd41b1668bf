"""A verdict gives the reason that decides, and its parts add up."""

import pytest

from tests.solving import solve
from trainer.core.fields import read_cards
from trainer.games.pedro import PEDRO
from trainer.games.pedro.rules.moves import read_move
from trainer.games.pedro.rules.options import PedroRules
from trainer.language import language
from trainer.matches.names import among_bots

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
    assert result["explanation"].startswith("Just 6 more sets their 9.")
    assert "Q♠ does not secure that. 10♠ does" in result["verdict"]["explanation"]
    assert first_factor(result) == "contract"


def test_a_call_by_the_rule_of_thumb_is_an_exception_and_breaks_no_habit():
    result = answer("bid", PARTNER_DEALS, 7, opponents="usual")
    verdict = result["verdict"]
    assert verdict["explanation"].startswith("Usually right, and close. Your best suit is hearts")
    assert "Partner robs the pack" in verdict["explanation"]
    assert (verdict["correct"], verdict["habit"], first_factor(result)) == (False, None, "partner")


def test_a_jump_by_the_rule_of_thumb_is_not_told_beside_a_lower_limit():
    position = {"hand": "8S AH KH QH 10H 2H AC 8C 4C", "bids": [7, "pass"]}
    told = answer("bid", position, 12, opponents="usual")["verdict"]["explanation"]
    assert told.startswith("Usually right, and close. 12 needs both fives")


def test_a_card_is_judged_by_the_draw():
    position = {"trump": "H", "hand": "3H QS KC 10D", "earlier": ["9H 10H QH 2H", "KH 3C 4H 6H"]}
    position |= {"drew": [4, 5, 1, 4], "dealer": "you", "bids": ["pass", 7, "pass", "pass"]}
    verdict = answer("best-card", position, "10D")["verdict"]
    assert verdict["explanation"].startswith("Known trumps: us 4, them 2. 10♦ lets opponents")
    assert (verdict["rule"], verdict["habit"]) == ("pedro-lead-trump", "draw-trumps")
    assert verdict["details"][0]["event"] == "You make your bid"


def test_an_ending_is_told_card_by_card():
    assert answer("endgame", ENDING, "5C")["verdict"]["explanation"].startswith(
        "You play 5♣, followed by "
    )


def test_the_two_saves_low():
    result = answer("best-card", LOW_TWO, "4H", rules="catch-five", bid=3)
    assert "2♠ scores 1 safely now" in result["explanation"]
    assert first_factor(result) == "low"


def test_a_two_that_goes_with_its_trick_is_a_point_to_save():
    position = LOW_TWO | {"hand": "2S 7S 8D 4H 7H", "rules": {"two_scores_for": "winner"}}
    result = answer("best-card", position, "4H")
    assert result["answer"][0] == "2S"
    assert first_factor(result) == "two"


def test_a_team_past_the_target_has_not_won_if_it_must_bid_to_win():
    result = answer("bid", TOP_THREE, "pass", rules={"ending": "must-bid"}, score=[64, 40])
    assert "already reached" not in result["explanation"]
    assert "only a made bid can win it" in result["explanation"]


def test_a_weak_bid_is_told_its_weakness():
    result = answer("bid", RUBBISH, 9)
    assert first_factor(result) == "contract"
    told = result["verdict"]["explanation"]
    assert "counts for 4. 9 needs a five and 4 more points, and you lack A♦, K♦ and Q♦" in told
    assert result["verdict"]["habit"] == "bid-limit"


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


def test_a_suit_is_set_against_the_best_by_its_count():
    no_fives = {"hand": "10C 3S 4S 8C 8D 9D 9S AD KC", "bids": [7, "pass", "pass"]}
    told = answer("name-suit", no_fives, "S")["verdict"]["explanation"]
    assert told.startswith("In spades, 9♠, 4♠ and 3♠ count for 3. In diamonds, A♦")


def test_a_call_that_is_only_fine_is_told_the_better_one():
    close = {"hand": "3H 4C 4H 5H 7D 8H AC KS QC", "opponents": "cautious"}
    assert "Slightly better: 7." in answer("bid", close, "pass")["verdict"]["explanation"]


def test_a_point_that_the_better_card_risks_is_weighed():
    position = {"trump": "S", "hand": "KS JS 10S 9S 10H 8H", "trick": "2C", "drew": [3, 3, 2, 3]}
    position |= {"dealer": "left", "bids": [7, 8, "pass", "pass"]}
    told = answer("best-card", position, "8H")["verdict"]["explanation"]
    assert told.endswith("10♠ shuts both out. 10♠ is no safer later.")


def test_a_call_is_set_against_the_good_one_that_the_count_suggests():
    told = answer("bid", {"hand": "AH 6H 3H KC QC 10C 5C 3C AD", "opponents": "usual"}, 10)
    assert "counts for 8" in told["verdict"]["explanation"]
    assert [chance["move"] for chance in told["verdict"]["details"][0]["chances"]] == ["10", "7"]


def test_an_ending_with_no_point_left_is_told_to_the_end_of_its_trick():
    result = answer("endgame", {"trump": "C", "hands": ["3C", "QS", "8C", "KH"]}, "3C")
    assert result["explanation"].startswith("You play 3♣, followed by Q♠, 8♣ and K♥: partner wins.")


def test_a_good_pass_with_a_hand_that_counts_enough_does_not_contradict_itself():
    position = {"hand": "AS 9S 5S 2S 6H 4C 2C 6D 5D", "bids": ["pass", 7, 8]}
    verdict = answer("bid", position, "pass")["verdict"]
    assert "so a pass is sound too" in verdict["explanation"]
    assert verdict["grade"] == "best" and "Slightly better" not in verdict["explanation"]


def test_a_verdict_among_named_bots_speaks_of_places_alone():
    position = {"trump": "H", "hand": "8H 3H QS 10S 10D 7C", "trick": "AS QC", "drew": "4 3 3 4"}
    question = PEDRO.questions["best-card"].read(position, PedroRules())
    told = PEDRO.coach.explanation(question.view, read_move("play 10S")).text
    assert among_bots(say, PEDRO, PedroRules()).all(told).startswith("Left has 3 known trumps.")
