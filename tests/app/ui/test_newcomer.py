from tests.app.pages.play.table import make, seated
from tests.app.solver import me, miss, practice, solve
from tests.matches.helpers import begun, finish_deals, plain_move, turns
from trainer.core.scene import Taps
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.matches import played_deals

HOPELESS = Puzzle.read({"game": "pedro", "ask": "bid", "hand": "3C 4C 6D 7D 8H 9H 3S 4S 6S"})


def test_blunders_and_the_rating_are_told_from_the_end_of_the_third_deal(learner):
    finish_deals(me(learner), 2)
    puzzle = f"/puzzles?game=pedro&p={puzzle_to_link(HOPELESS)}"
    fourteen = Taps(choice="8")  # the last of the calls
    told = learner.go(puzzle).tap(fourteen).press("exercise-figures").text
    assert "Mistake" in told
    assert "Blunder" not in told + learner.data["announce"]
    assert "Rating" not in told
    rating = str(round(practice(learner, "pedro").rating))
    assert rating not in learner.go("/progress?game=pedro").text

    *_, last, _ = turns(begun("zandari", seed=7))
    make(seated(learner, last), last, plain_move(last))
    assert "Blunder" in learner.go(puzzle).text
    assert f"Rating {rating}" in learner.text
    assert rating in learner.go("/progress?game=pedro").text


def test_a_tap_does_not_count_the_deals_again(learner, monkeypatch):
    solve(learner.go("/puzzles?game=zandari&theme=sums")).press("practice-next")
    monkeypatch.setattr(played_deals, "select", None)  # the page would then fail
    assert miss(learner).offers("exercise-again")
