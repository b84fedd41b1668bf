from datetime import timedelta

import pytest

from tests.app.driver import Driver
from tests.app.solver import dealt, me, miss, on_table, practice, solve
from trainer.course.puzzles.difficulty import measured
from trainer.course.puzzles.packs import pack
from trainer.games import GAMES
from trainer.progress.attempts import Attempt
from trainer.progress.progress import Progress
from trainer.progress.scheduling import reviews
from trainer.storage.clock import now

ZANDARI, PEDRO = GAMES["zandari"], GAMES["pedro"]
MIX = "/puzzles?game=zandari"


@pytest.fixture
def reviews_at_once(monkeypatch):
    monkeypatch.setattr(reviews, "FIRST_WAIT", timedelta(0))
    monkeypatch.setattr(reviews, "_scheduler", reviews._scheduler.__wrapped__)


def test_a_miss_comes_back_as_a_labelled_review_with_other_cards(learner, reviews_at_once):
    assert "Nothing to review" in learner.go(f"{MIX}&mode=review").text
    missed = on_table(learner.go("/puzzles?game=zandari&theme=read-the-table"))
    miss(learner).go(f"{MIX}&mode=themes").press_text("Practice: one skill to review")
    assert "Review: " in learner.text
    assert on_table(learner).shape() != missed.shape()
    assert "Nothing to review" in solve(learner).press("practice-next").text


def test_a_skill_from_other_rules_is_reviewed_under_them(learner):
    long_ago = now() - timedelta(days=1)
    Progress(me(learner)).answer(
        Attempt(key="1", game="zandari", theme="ace-eleven", correct=False, at=long_ago)
    )
    assert on_table(learner.go(f"{MIX}&mode=review")).rules.ace_eleven
    assert "Rules here" in learner.text
    assert not practice(solve(learner)).due()


def test_mistakes_come_round_until_solved_and_are_not_rated(learner):
    missed = on_table(learner.go(MIX))
    rating = practice(miss(learner)).rating
    played = pack(ZANDARI, "leave-no-ten")[0].question()
    Progress(me(learner)).add_mistake(ZANDARI, played)
    assert on_table(learner.go(f"{MIX}&mode=mistakes")) == missed
    assert on_table(miss(learner).press("practice-skip")) == played
    met = []
    while "No mistakes" not in learner.text:
        met.append(on_table(learner))
        assert ("From a game" in learner.text) == (met[-1] == played)
        solve(learner).press("practice-next")
    assert met == [played, missed]
    assert practice(learner).rating == rating


def test_the_daily_puzzle_is_the_same_for_everyone_whatever_their_rules(learner):
    other = Driver(learner.site)
    me(other).set_rules("zandari", ZANDARI.rules.read({"ace_eleven": True}))
    daily = f"{MIX}&mode=daily"
    assert on_table(other.go(daily)) == on_table(learner.go(daily))
    assert "Rules here: Standard rules" in other.text
    assert practice(solve(learner)).daily == now().date()


def test_a_streak_gets_harder_and_ends_at_the_first_miss(learner):
    met = []
    learner.go(f"{MIX}&mode=streak")
    for _ in range(10):
        assert "Hint" not in learner.text and "Next puzzle" not in learner.text
        met.append(measured(GAMES["zandari"], on_table(learner)).difficulty)
        solve(learner).press("practice-next").reload()
    assert sum(met[:3]) < sum(met[-3:])
    other = Driver(learner.site, learner.token).go(learner.address)
    assert "ends with 10 right" in miss(learner).text
    assert "ends with 10 right" in solve(other).text
    assert "Streak: 0" in learner.press("practice-new-streak").text
    assert practice(learner).best_streak == 10


def test_a_learner_at_a_bold_table_is_asked_about_bold_tables(learner):
    learner.go("/house-rules?game=pedro").press("pedro-opponents", style="bold").go(
        "/puzzles?game=pedro&mode=bidding"
    )
    for _ in range(4):
        assert on_table(learner).opponents == "bold"
        learner.press("practice-skip")


@pytest.mark.parametrize(("mode", "count"), [("streak", "Streak: 3"), ("check-up", "4 of 15")])
@pytest.mark.parametrize("change", ["style", "rules"])
def test_a_run_of_puzzles_outlasts_a_change_of_settings(learner, mode, count, change):
    address = dealt(learner.go(f"/puzzles?game=pedro&mode={mode}")).address
    for _ in range(3):
        dealt(solve(learner).press("practice-next"))
    question, rules = (
        on_table(learner),
        PEDRO.rules.read({"target": 91} if change == "rules" else {}),
    )
    learner.go("/house-rules?game=pedro")
    if change == "rules":
        me(learner).set_rules("pedro", rules)
    else:
        learner.press("pedro-opponents", style="bold")
    assert count in learner.go(address).text and count in learner.reload().text
    assert on_table(learner) == question
    if mode == "streak":
        assert "Streak: 4" in solve(learner).press("practice-next").text
        assert on_table(learner).rules == rules


def test_progress_says_how_an_answer_after_a_hint_counts(learner):
    rating = practice(solve(learner.go(MIX))).rating
    solve(learner.press("practice-next").press("exercise-hint"))
    assert practice(learner).rating == rating
    assert "Right first try 1 of 2" in learner.go("/progress").text
    assert "After a hint it is not counted as right, and your rating stays" in learner.text
