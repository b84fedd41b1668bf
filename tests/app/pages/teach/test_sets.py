"""Making, keeping and printing sets, none of which needs a class."""

import json
from dataclasses import replace

import pytest

from tests.app.driver import Driver
from tests.app.teaching import TWO_PUZZLES, downloaded, load, start_class, submit, tables
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.file import read_puzzles
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES


@pytest.fixture
def teacher(site):
    return Driver(site).go("/teach")


def saved(teacher):
    file = downloaded(teacher.press("teach-download"))
    return [filed.puzzle for filed in read_puzzles(file, "")]


def test_puzzles_of_a_theme_are_picked_or_added_whole_and_outlast_a_restart(teacher):
    teacher.press("teach-new-set").press("teach-add-puzzles").press("theme-zandari-sums")
    first = tables(teacher)
    teacher.press("teach-in-set").press("teach-level", level="hard").press("teach-add-all")
    teacher.press("teach-add-all").press("teach-done-with")
    assert tables(teacher.reload())[0] == first[0]
    easy, *hard = [puzzle.question() for puzzle in saved(teacher)]
    assert len(hard) == 6
    assert all("sums" in q.points() and q.steps() > easy.steps() for q in hard)


def test_show_others_brings_no_puzzle_back(teacher):
    first = tables(
        teacher.press("teach-new-set").press("teach-add-puzzles").press("theme-zandari-jacks")
    )
    second = tables(teacher.press("teach-others"))
    assert len(second) == 6
    assert not [scene for scene in second if scene in first]


def test_a_position_from_the_ask_page_is_answered_under_the_class_rules(teacher):
    teacher.go("/teach?view=rules&game=zandari").send("set zandari ace-eleven True")
    teacher.go("/teach").press("teach-new-set").press("teach-add-position")
    built = Puzzle.read({"game": "zandari", "ask": "captures", "table": "6C 5D", "card": "AS"})
    teacher.go(f"{teacher.address}&p={puzzle_to_link(built)}").press("ask-use")
    assert "make 11" in teacher.text
    submit(teacher, "save", title="Eleven", note="Think <b>twice</b>")
    [puzzle] = saved(teacher)
    assert (puzzle.title, puzzle.note) == ("Eleven", "Think <b>twice</b>")
    assert puzzle.rules.changes() == {"ace_eleven": True}

    teacher.press("teach-edit").press("teach-change-cards").press("ask-use")
    submit(teacher, "save", title="Eleven", note="Shorter")
    assert [puzzle.note for puzzle in saved(teacher)] == ["Shorter"]


def test_a_downloaded_set_loads_again_with_its_lessons(teacher, site):
    load(teacher, TWO_PUZZLES).press("teach-add-lessons").press_text("The rules in short")
    teacher.press("teach-done-with")
    file = downloaded(teacher.press("teach-download"))
    other = load(Driver(site), file.decode().replace("\n", "\r\n").encode("utf-16"))
    assert "The rules in short" in other.text
    assert downloaded(other.press("teach-download")) == file


def test_a_set_of_lessons_alone_loads(teacher):
    assert "The rules in short" in load(teacher, "# Lesson: pedro/first-ten-minutes\n").text


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (TWO_PUZZLES.replace("KS", "7S"), "friday.yaml, line 3"),
        ("", "There is no puzzle here"),
        ("# lesson: pedro/nothing\n" + TWO_PUZZLES, "pedro/nothing"),
        ("#" * 1_000_001, "larger than 1 MB"),
    ],
    ids=["card twice", "empty", "unknown lesson", "too large"],
)
def test_a_bad_file_is_refused_whole_with_its_cause(teacher, text, told):
    assert told in load(teacher, text).text
    assert "A set is the lessons and puzzles" in teacher.text


def test_puzzles_move_and_a_removed_one_can_be_put_back(teacher):
    one, two = tables(load(teacher, TWO_PUZZLES))
    assert tables(teacher.press("teach-earlier", what="Puzzle 2")) == [two, one]
    assert tables(teacher.press("teach-remove", what="Puzzle 1")) == [one]
    assert tables(teacher.press("teach-put-back")) == [two, one]


def test_a_stale_window_cannot_undo_a_change(teacher, site):
    load(teacher, TWO_PUZZLES)
    stale = Driver(site, teacher.token).go(teacher.address)
    teacher.press("teach-remove", what="Puzzle 1")
    assert "another window" in stale.press("teach-remove", what="Puzzle 2").text
    assert len(tables(stale)) == 1


def test_a_puzzle_that_the_rules_forbid_is_kept_but_not_printed(teacher):
    bid = {"game": "pedro", "ask": "legal-bids", "bids": ["12"]}
    address = load(teacher, json.dumps([bid, bid | {"bids": ["8"]}])).address
    teacher.go("/teach?view=rules&game=pedro").send("set pedro variant pitch")
    assert "cannot occur" in teacher.go(address).text
    assert downloaded(teacher.press("teach-worksheet")).count(b'class="puzzle"') == 1
    assert len(saved(teacher)) == 2


def test_the_teachers_own_files_are_offered(site, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "mine.yaml").write_text(TWO_PUZZLES)
    teacher = Driver(replace(site, content=tmp_path / "own")).go("/teach")
    teacher.press("teach-new-set").press("teach-add-puzzles").press_text("mine.yaml")
    teacher.press("teach-add-all").press("teach-done-with")
    assert len(saved(teacher)) == 2


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_plan_prints_and_projects_with_no_class(teacher, game):
    assert not [one for one in shelf(game).course(game) if one.id in ("plan", "reminder")]
    teacher.go(f"/teach?view=plan&game={game.id}")
    minutes = [int(part.split()[-1]) for part in teacher.text.split(" minutes:")[:-1]]
    assert sum(minutes) == 45
    assert downloaded(teacher.press("teach-worksheet")).count(b'class="puzzle"') == 8
    assert downloaded(teacher.press("teach-key")).count(b'class="explanation"') == 8
    assert b"at a glance" in downloaded(teacher.send(f"reminder {game.id}"))
    teacher.press("teach-projector")
    while "Puzzle 8" not in teacher.text:
        assert "The solution" not in teacher.press("teach-next").text
        if tables(teacher):
            assert "The solution" in teacher.press("teach-reveal").text
    # Assigned, its answers would be on every phone before the worksheet is handed out.
    assert "Assigned" not in teacher.go("/teach").text


def test_sets_made_earlier_go_into_the_first_class_and_not_the_second(teacher):
    load(teacher, TWO_PUZZLES)
    start_class(teacher, "One")
    assert "2 puzzles" in teacher.go("/teach").text
    submit(teacher.press("teach-settings"), "start class", title="Two")
    assert "2 puzzles" not in teacher.go("/teach").text
    assert "2 puzzles" in teacher.press_text("One").text
