from datetime import date, timedelta
from random import Random

from tests.app.driver import nodes
from tests.app.solver import me, solve
from trainer.progress.days import days_in_a_row, longest_run
from trainer.progress.progress import Progress
from trainer.storage.clock import now


def first_offer(learner):
    links = (node for node in nodes(learner.go("/").data["page"]) if node[0] == "a")
    return next(node[2] for node in links if "primary" in node[1].get("class", ""))


def test_home_follows_the_learner_from_the_lessons_to_practice(learner):
    assert first_offer(learner) == "Learn Žandari"
    learner.go("/puzzles?game=pedro&theme=off-five")
    for _ in range(10):
        solve(learner).press("practice-next")
    assert first_offer(learner) == "Practice: something new"
    assert "Learn Pedro" not in learner.text
    assert "One day of practice this week" in learner.text
    Progress(me(learner)).note_day(now().date() - timedelta(days=1))
    assert "2 days in a row" in learner.go("/").text
    assert "10 right at the first try" in learner.go("/progress?game=pedro").text


def test_runs_of_days_agree_with_a_count_of_letters():
    rng, today = Random(1), date(2024, 3, 5)
    for _ in range(300):
        marks = "".join(rng.choices("xxx.", k=20))  # today first
        days = [today - timedelta(days=ago) for ago, mark in enumerate(marks) if mark == "x"]
        assert longest_run(days) == max(map(len, marks.split(".")))
        assert days_in_a_row(days, today) == len(marks.removeprefix(".").split(".")[0])


def test_a_newcomer_is_offered_the_two_games_and_playing_together(learner):
    main = next(node for node in nodes(learner.data["page"]) if node[0] == "main")
    links = [node[1]["href"].partition("?")[0] for node in nodes(main) if node[0] == "a"]
    assert links == ["/first-deal", "/first-deal", "/table"]
    assert learner.go("/more").offers("page-teach")
