from datetime import date, timedelta
from random import Random

import pytest

from tests.app.driver import nodes
from tests.app.solver import me, miss, on_table, practice, solve
from tests.app.teaching import attributes
from trainer.course.lessons.library import shelf
from trainer.games import GAMES
from trainer.progress.days import days_in_a_row, longest_run
from trainer.progress.progress import Progress
from trainer.storage.clock import now


def first_offer(learner):
    links = (node for node in nodes(learner.go("/").data["page"]) if node[0] == "a")
    return next(node[2] for node in links if "primary" in node[1].get("class", ""))


def test_home_follows_the_learner_from_the_lessons_to_the_days_practice(learner):
    assert first_offer(learner) == "Learn Žandari in ten minutes"
    learner.go("/puzzles?game=pedro&theme=off-five")
    for _ in range(10):
        solve(learner).press("practice-next")
    assert first_offer(learner).startswith("Today’s practice")
    assert "Learn Pedro in ten minutes" not in learner.text
    assert "One day of practice this week" in learner.text
    Progress(me(learner)).note_day(now().date() - timedelta(days=1))
    assert "2 days in a row" in learner.go("/").text
    assert "10 right at the first try" in learner.go("/progress?game=pedro").text


@pytest.mark.parametrize("game", GAMES)
def test_the_days_session_has_a_new_idea_ends_in_a_judgment_and_is_done_once(learner, game):
    learner.go(f"/puzzles?game={game}&mode=today")
    for place in range(1, 6):
        assert f"{place} of 5" in dealt(learner).reload().text
        assert ("Today’s idea" in learner.text) == (place == 4)
        question = on_table(learner)
        (miss if place == 1 else solve)(learner).press("practice-skip")
    assert question.slow
    assert "practice done" in learner.text
    assert "practice done" in learner.reload().text
    learner.utc_offset = timedelta(days=1)
    assert "practice done" not in learner.reload(f"/puzzles?game={game}&mode=today").text


def dealt(learner):
    while not any(node[0] == "x-table" for node in nodes(learner.data["page"])):
        learner.wait()
    return learner


def test_the_days_session_is_done_at_the_fifth_answer_and_not_by_skipping(learner):
    today = "/puzzles?game=zandari&mode=today"
    learner.go(today)
    for _ in range(6):
        assert "1 of 5" in dealt(learner).text
        learner.press("practice-skip")
    for _ in range(4):
        solve(dealt(learner)).press("practice-next")
    assert "5 of 5" in dealt(dealt(learner).press("practice-skip")).text
    assert practice(learner).session is None
    verdict = solve(learner).text
    assert practice(learner).session == now().date()
    assert "a call to make. Done" in learner.second_tab("/puzzles?mode=themes").text
    assert learner.reload().text == verdict
    assert "practice done" in learner.press("session-finish").text
    assert "practice done" in learner.reload(today).text


def test_runs_of_days_agree_with_a_count_of_letters():
    rng, today = Random(1), date(2024, 3, 5)
    for _ in range(300):
        marks = "".join(rng.choices("xxx.", k=20))  # today first
        days = [today - timedelta(days=ago) for ago, mark in enumerate(marks) if mark == "x"]
        assert longest_run(days) == max(map(len, marks.split(".")))
        assert days_in_a_row(days, today) == len(marks.removeprefix(".").split(".")[0])


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_sent_to_the_first_lesson_of_the_course(learner, game):
    first = shelf(GAMES[game]).course(GAMES[game])[0]
    assert f"/learn?game={game}&lesson={first.id}" in attributes(learner.go("/"), "href")
