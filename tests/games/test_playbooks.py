"""What holds for the habits of every game."""

import json
from statistics import mean, stdev

import pytest
from typer.testing import CliRunner

import trainer
from benchmarks.habit_worth import FIRST_SEED, costs_in_deal
from benchmarks.judged_deals import judged_deal
from tests.app.conftest import learner, site  # noqa: F401
from tests.matches.helpers import finished
from trainer.cli import app
from trainer.coaching.worth import worth_file
from trainer.course.lessons.library import shelf
from trainer.games import GAMES
from trainer.matches import record

WITH_HABITS = [game for game in GAMES.values() if game.load_playbook]
pytestmark = pytest.mark.parametrize("game", WITH_HABITS, ids=lambda game: game.id)


def test_there_are_few_habits_and_each_is_short_and_worth_keeping(game):
    habits = trainer.habits(game.id)
    assert [habit.id for habit in habits] == list(json.loads(worth_file(game).read_bytes()))
    assert len({habit.id for habit in habits}) == len(habits) <= 15
    assert [habit.id for habit in habits if len(habit.text.split()) > 15] == []
    assert [habit.id for habit in habits if habit.worth <= 0] == []


@pytest.mark.slow
def test_the_stored_worth_agrees_with_fresh_deals(game):
    stored = json.loads(worth_file(game).read_bytes())
    standard = [habit for habit in stored if stored[habit]["preset"] == "standard"]
    deals = (judged_deal(game.rules.read(), FIRST_SEED - n) for n in range(1, 7))
    fresh = [sum(costs_in_deal(game, deal, standard).values()) for deal in deals]
    total = sum(stored[habit]["worth"] for habit in standard)
    assert 0 < mean(fresh) == pytest.approx(total, abs=3 * stdev(fresh) / len(fresh) ** 0.5)


def test_the_playbook_bot_finishes_a_deal_under_every_preset(game):
    for preset in game.presets:
        deal = trainer.deal(trainer.rules(game.id, preset), seed=1)
        assert deal.play_out(trainer.bot("playbook")).over


@pytest.mark.parametrize("lang", ["en", "bs", "fa"])
def test_the_command_prints_every_habit(game, lang, tmp_path):
    out = tmp_path / "habits.html"
    arguments = ["habits", "--game", game.id, "-o", str(out), "--lang", lang]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    assert out.read_text("utf-8").count("<li>") == len(game.habits)


def test_each_habit_has_its_lesson_and_the_page_links_to_it(game, learner):  # noqa: F811
    assert [one.id for one in game.habits if not shelf(game, None).teaching(game, one.id)] == []
    page = learner.go(f"/rules?game={game.id}&view=habits")
    assert all(habit.text in page.text for habit in trainer.habits(game.id))
    assert "lesson=" in page.press("exercise-lesson").address


def test_the_json_names_the_habit_broken_and_gives_the_odds(game, tmp_path):
    record_file, ids = tmp_path / "deal.txt", {habit.id for habit in game.habits}
    lines = []
    for seed in (1, 2):
        record_file.write_text(record.to_text(finished(game.id, seed)), "utf-8")
        result = CliRunner().invoke(app, ["review", str(record_file), "--json"])
        lines += map(json.loads, result.stdout.splitlines())
    right = [line for line in lines if line["grade"] in ("best", "fine")]
    assert {line["habit"] for line in right} == {None}
    assert set() < {line["habit"] for line in lines} - {None} <= ids
    chances = [bar for line in lines for odds in line["details"] for bar in odds["chances"]]
    assert chances and all(bar["move"] and 0 <= bar["chance"] <= 1 for bar in chances)
