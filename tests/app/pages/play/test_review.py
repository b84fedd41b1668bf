import re

from tests.matches.helpers import finished, near_the_end
from trainer.matches import record


def opened(learner, history):
    return learner.go(f"/play?game={history.game.id}&deal={record.to_link(history)}")


def test_near_the_end_of_a_match_the_review_tells_the_chance_to_win(learner):
    text = opened(learner, near_the_end()).text
    assert re.search(r"You bid 14\. \w+ \(−[\d.]+% to win the match\)", text)
    assert not re.search(r"−[\d.]+ points|Our points", text.partition("How it was scored")[0])
    start, cost, luck, end = re.findall(r"[+−]?\d+", text.partition("Skill or luck?")[2])[:4]
    assert sum(int(figure.replace("−", "-")) for figure in (start, cost, luck)) == int(end)


def test_three_players_are_compared_with_the_others_average(learner):
    assert "minus the others’ average" in opened(learner, finished("zandari", players=3)).text
    assert "minus theirs" in opened(learner, finished("zandari", players=12)).text


def test_a_poor_move_is_shown_on_a_typical_deal_and_the_review_goes_on(learner):
    verdict = opened(learner, near_the_end()).press("play-review-move", number=1).text
    assert "With your move" in learner.press("play-show-me").text
    assert "With the best move" in learner.press("coach-other-branch", best=True).text
    second = learner.press("play-review-on").text
    assert learner.reload().text == second
    assert learner.press("play-demonstration-done").text == verdict
    assert learner.go(learner.address + "&show=999").text == verdict


def test_a_bid_made_into_a_puzzle_keeps_its_table(learner):
    opened(learner, near_the_end()).go(learner.address + "&opponents=bold").press("play-puzzle")
    [mistake] = learner.state.practice("pedro").mistakes.values()
    assert mistake.puzzle["opponents"] == "bold"


def test_a_typical_deal_says_which_bot_is_left_and_which_right(learner):
    opened(learner, near_the_end()).press("play-review-move", number=1).press("play-show-me")
    _, fox, owl, bear = learner.table["scene"]["seats"]
    assert (fox["label"], fox["notes"][0]) == ("Fox", "Left")
    assert (bear["label"], bear["notes"][0]) == ("Bear", "Right")
    assert owl["face"] == "owl"
