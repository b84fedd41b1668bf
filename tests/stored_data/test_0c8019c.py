"""A database and a progress file made through the pages of the first release still open whole."""

import json

import pytest

from tests.app.conftest import site  # noqa: F401
from tests.app.driver import Driver
from tests.app.solver import on_table, solve
from tests.app.teaching import downloaded, take, upload
from tests.stored_data.releases import KINDS, export_of, facts_of, released_site
from tests.stores import Stored, imported
from trainer.course.puzzles.puzzle import Puzzle
from trainer.progress.positions import position_key
from trainer.progress.progress import Progress

RELEASE = "0c8019c"
FACTS, EXPORT = facts_of(RELEASE), export_of(RELEASE)
LESSON = "/learn?game=zandari&lesson=first-ten-minutes&step="


@pytest.fixture
def released(tmp_path, request):
    with released_site(RELEASE, "sqlite", tmp_path, request) as opened:
        yield opened


@pytest.fixture(params=["database", "file"])
def old(request):
    if request.param == "database":
        return Driver(request.getfixturevalue("released"), FACTS["cookies"]["learner"])
    return upload(Driver(request.getfixturevalue("site")).go("/progress"), "import", EXPORT)


def totals(learner, game):
    practice = learner.state.practice(game)
    return [practice.answered, practice.right, round(practice.rating)]


def test_the_totals_mistakes_and_lessons_are_there(old):
    for game, (answered, right, rating) in FACTS["answered"].items():
        assert totals(old, game) == [answered, right, rating]
        assert f"Right first try {right} of {answered}" in old.go(f"/progress?game={game}").text
    assert (
        f"{FACTS['zandari_mistakes']} to go" in old.go("/puzzles?game=zandari&mode=mistakes").text
    )
    assert old.state.steps("zandari/first-ten-minutes") == FACTS["lesson_steps"]


def test_the_open_puzzle_is_on_the_table_with_its_hint(old):
    assert on_table(old.go("/puzzles?game=zandari")).position() == FACTS["open_puzzle"]
    assert "Show the solution" in old.text
    answered, right, rating = FACTS["answered"]["zandari"]
    assert totals(solve(old), "zandari") == [answered + 1, right, rating]
    assert old.state.open_puzzles["zandari mix"]["version"] == 2


def test_the_saved_match_goes_on(old):
    [hand] = [
        row for row in old.go("/play?game=pedro").table["scene"]["rows"] if row["kind"] == "hand"
    ]
    assert sorted(hand["cards"]) == sorted(FACTS["saved_pedro_hand"])


def test_an_answer_under_an_old_key_is_no_first_try_again(old):
    assert "Correct!" in take(old.go(LESSON + "match"), "7H").text
    assert "Correct!" in take(old.go(LESSON + "sum"), "6D 2S AH").text
    assert totals(old, "zandari") == FACTS["answered"]["zandari"]


def test_the_file_adds_nothing_to_the_database_that_it_came_from(released):
    old = Driver(released, FACTS["cookies"]["learner"]).go("/progress")
    assert "here already" in upload(old, "import", EXPORT).press("progress-import-here").text
    assert totals(old, "zandari") == FACTS["answered"]["zandari"]


def test_an_old_file_does_not_count_a_position_that_was_answered_since(site):  # noqa: F811
    new = take(Driver(site).go(LESSON + "match"), "7H")
    upload(new.go("/progress"), "import", EXPORT).press("progress-import-here")
    assert totals(new, "zandari")[:2] == FACTS["answered"]["zandari"][:2]


def test_the_class_opens_with_the_same_columns_first(released):
    teacher = Driver(released, FACTS["cookies"]["teacher"]).go("/teach?view=results")
    assert FACTS["class"] in teacher.text
    lines = downloaded(teacher.send("csv")).decode("utf-8-sig").splitlines()
    for line, before in zip(lines, FACTS["results_csv"].splitlines(), strict=True):
        assert line.startswith(before + ",")
    pupil = Driver(released, FACTS["cookies"]["pupil"]).go("/class")
    for words in (FACTS["class"], FACTS["nickname"], "1 of 2 done", "Class: An ace counts 1 or 11"):
        assert words in pupil.text


def test_the_link_to_a_deal_opens_its_review(site):  # noqa: F811
    assert "move=1" in json.dumps(Driver(site).go(FACTS["deal_link"]).data)


def test_the_keys_of_positions_never_change():
    for attempt in json.loads(EXPORT)["attempts"]:
        question = Puzzle.read(attempt["puzzle"]).question()
        assert question.shape() == attempt["shape"]
        assert question.position().items() <= attempt["puzzle"].items()
    puzzle = {"game": "zandari", "ask": "captures", "table": "KS 7H 3D", "card": "7S"}
    assert (
        position_key(puzzle) == position_key({"note": "x", "rules": {}} | puzzle) == "8f8b53aed5f1"
    )


@pytest.mark.parametrize("kind", KINDS)
def test_every_row_migrates(kind, tmp_path, request):
    with released_site(RELEASE, kind, tmp_path, request) as opened:
        store, cookies = opened.store, FACTS["cookies"]
        imported(store, "from the file", EXPORT)
        assert Stored(store, cookies["learner"]).games == Stored(store, "from the file").games
        first = {"game": "zandari", "ask": "captures", "table": "KS 7H 3D", "card": "7S"}
        assert Progress(store.learner(cookies["learner"])).position(position_key(first)).right_first
        old = Driver(opened, cookies["learner"])
        test_the_totals_mistakes_and_lessons_are_there(old)
        test_the_saved_match_goes_on(old)
        test_the_class_opens_with_the_same_columns_first(opened)
