"""A page acts on the person and the class that it shows."""

import json
import re
import time

import pytest

from tests.app.driver import Driver
from tests.app.solver import me, practice, solve
from tests.app.teaching import (
    attributes,
    downloaded,
    joined,
    results,
    start_class,
    submit,
    take,
    upload,
)
from tests.stores import device_of, exported, sql
from trainer.app.runtime.site import Site
from trainer.store import Store

PUZZLE = "/puzzles?game=zandari"


@pytest.fixture
def shared(learner):
    """Ana, with one answer, is current. Ben has none."""
    submit(learner.go("/progress"), "rename", name="Ben")
    return solve(submit(learner, "add", name="Ana").go(PUZZLE)).go("/progress")


def names(learner):
    return [one.name for one in device_of(learner.site.store, learner.token).learners()]


def move_code(learner):
    return re.search(
        r"\w{5}-\w{5}", learner.go("/progress").press("progress-get-code", again=False).text
    )[0]


def test_a_deleted_learner_comes_back_from_their_file(shared):
    file = downloaded(shared.press("progress-export"))
    shared.press("progress-delete-ask").press("progress-delete-yes")
    assert "Whose progress is it?" in upload(shared, "import", file).text
    assert practice(shared).answered == 0
    shared.press("progress-import-as", name="Ana")
    assert (me(shared).name, practice(shared).answered) == ("Ana", 1)
    assert practice(shared.press_text("Ben")).answered == 0


def test_a_file_with_no_name_can_be_kept_apart_merged_or_left(shared, site):
    file = downloaded(
        solve(Driver(site).go(f"{PUZZLE}&theme=jacks")).go("/progress").press("progress-export")
    )
    assert "Import a file" in upload(shared, "import", file).press("progress-import-cancel").text
    submit(upload(shared, "import", file), "import under", name="Cvijeta")
    assert (me(shared).name, practice(shared).answered) == ("Cvijeta", 1)
    upload(shared.press_text("Ana"), "import", file).press(
        "progress-import-here", named=True, name="Ana"
    )
    assert practice(shared).answered == 2


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("act", ["download", "rename", "answer", "delete", "move"])
def test_a_tab_that_shows_another_player_does_nothing(shared, act, restarts):
    if act == "answer":
        shared.go(f"{PUZZLE}&theme=jacks")
    if act == "delete":
        shared.press("progress-delete-ask")
    shared.second_tab("/").press_text("Ben")
    if restarts:
        shared.survive_restart(shared.site)
    {
        "download": lambda: shared.press("progress-export"),
        "rename": lambda: submit(shared, "rename", name="Anna"),
        "answer": lambda: solve(shared),
        "delete": lambda: shared.press("progress-delete-yes"),
        "move": lambda: shared.press("progress-get-code", again=False),
    }[act]()
    assert "The player was changed in another tab" in shared.text
    assert (shared.data["effects"], names(shared)) == ([], ["Ana", "Ben"])
    assert practice(shared).answered == 0


def test_a_verdict_is_not_shown_to_the_next_player(shared):
    assert "More puzzles" in solve(shared.go(f"{PUZZLE}&mode=daily")).text
    shared.second_tab("/").press_text("Ben")
    assert shared.go(shared.address).table["action"]
    assert "Now playing: Ben" in shared.text


@pytest.mark.parametrize("page", ["", "learn", "puzzles", "ask", "rules", "teach", "class", "more"])
def test_every_page_shows_who_is_playing_one_tap_from_switching(shared, page):
    assert me(shared.go(f"/{page}").press_text("Ben")).name == "Ben"


def test_a_class_stays_when_a_move_code_is_used(learner, site):
    code = move_code(solve(learner.go(PUZZLE)))
    laptop = Driver(site)
    start_class(laptop)
    submit(laptop.go("/progress"), "claim", code=code)
    assert practice(laptop).answered == 1
    assert "Friday" in laptop.go("/teach").text
    assert "Friday" not in learner.go("/teach").text
    assert code not in learner.go("/progress").text


def test_a_move_between_two_with_no_name_asks_for_one(learner, site):
    code, other = move_code(solve(learner.go(PUZZLE))), solve(Driver(site).go(PUZZLE))
    assert "Type a name" in submit(other.go("/progress"), "claim", code=code).text
    assert names(submit(other, "claim", code=code, name="Ana")) == ["", "Ana"]


def test_a_borrowed_device_can_be_left_with_nothing_deleted(shared, site):
    assert "Remove from this device" not in shared.text
    borrowed = submit(Driver(site).go("/progress"), "claim", code=move_code(shared))
    assert "You are off this device" in borrowed.press("progress-remove").text
    assert (names(borrowed), practice(shared).answered) == ([], 1)


def test_open_teacher_pages_stay_with_their_class(friday):
    wall = friday.teacher.press("teach-projector").press("teach-next")
    listed = wall.second_tab("/teach?view=results")
    submit(wall.second_tab("/teach?view=class"), "start class", title="Monday")
    assert "Puzzle 1" in wall.wait().reload().text
    assert "Results: Friday" in listed.wait().reload().text
    assert "friday" in wall.second_tab(re.sub("class=\\w+", "", friday.page)).text


def test_a_nickname_can_be_handed_back_without_the_private_progress(friday, site):
    take(friday.ana.press("class-done", done=0, total=2), "9H AS")
    solve(friday.ana.go(f"{PUZZLE}&theme=jacks"))
    before = results(friday.teacher)
    assert "ask your teacher to hand it back" in joined(site, friday.code, "ana").text
    submit(friday.teacher, "hand back", nickname="Ana")
    again = joined(site, friday.code, "Ana")
    assert "1 of 2 done" in again.text
    assert results(friday.teacher) == before
    assert (practice(again).answered, practice(friday.ana).answered) == (0, 2)
    assert "is now used on another device" in friday.ana.go("/").text
    assert "already called" in joined(site, friday.code, "Ana").text


def test_a_teacher_link_can_be_replaced(friday, site):
    thief = Driver(site).go(friday.link).go("/teach?view=results")
    [link] = attributes(friday.teacher.go("/teach?view=class").press("teach-new-link-yes"), "copy")
    assert "Ana" not in thief.wait().text
    assert "opens no class" in Driver(site).go(friday.link).text
    assert "Friday" in Driver(site).go(link).text
    assert "Friday" in friday.teacher.reload().text


@pytest.mark.parametrize("why", ["removed you from", "deleted"])
def test_a_learner_is_told_why_they_are_out(friday, why):
    if why == "deleted":
        friday.teacher.go("/teach?view=class").press("teach-delete-class-yes")
    else:
        submit(friday.teacher.go("/teach?view=results"), "remove member", nickname="Ana")
    assert f"Your teacher {why} the class “Friday”" in friday.ana.wait().reload("/learn").text
    assert "Your teacher" not in friday.ana.press("class-understood").go("/").text


def test_someone_who_only_looked_around_is_forgotten(site, tmp_path, monkeypatch):
    Driver(site).go("/learn?game=pedro&lesson=tricks&lang=fa").go("/puzzles")
    worker, teacher = solve(Driver(site).go(PUZZLE)), Driver(site)
    start_class(teacher)
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 31 * 24 * 3600)
    later = Store(database := str(tmp_path / "progress.db"))
    Driver(Site(later))
    later.close()
    assert (
        sql(database, "SELECT count(*) FROM learners")
        == sql(database, "SELECT count(*) FROM devices")
        == [(2,)]
    )
    assert json.loads(exported(site.store, worker.token))["attempts"]


def test_a_tab_that_shows_someone_else_is_told_on_reload_and_its_names_switch(learner):
    submit(submit(learner.go("/progress"), "rename", name="Ana"), "add", name="Ben")
    ana, other = learner.press_text("Ana").data["learner"], learner.second_tab()
    other.press_text("Ben")
    assert me(learner.press_text("Ana")).name == "Ana" and "nothing was done" not in learner.text
    other.reload().press_text("Ben")
    assert "Now playing: Ben" in learner.reload().send("reloaded", ana).text
