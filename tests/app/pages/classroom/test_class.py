"""A class from joining to the results, and who may see them."""

import csv
import io
import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.app.driver import Driver, nodes
from tests.app.teaching import (
    TWO_PUZZLES,
    attributes,
    downloaded,
    joined,
    load,
    start_class,
    submit,
    tables,
    take,
)
from tests.stores import exported, imported
from trainer.app.pages.teach.spreadsheet import spreadsheet
from trainer.app.runtime.host import Lan
from trainer.app.runtime.site import Site
from trainer.classroom.keyring import Keyring
from trainer.classroom.teacher import Teacher
from trainer.core.reason import Reason
from trainer.storage.database import Unavailable
from trainer.store import Store

RESULTS = "/teach?view=results"


@pytest.fixture
def room(site):
    teacher = Driver(replace(site, lan=Lan(lambda: ["192.168.1.5"], 8501, is_open=True)))
    link, code = start_class(teacher)
    page = load(teacher, TWO_PUZZLES).address
    link = link.removeprefix(teacher.site.lan_address)
    return SimpleNamespace(teacher=teacher, link=link, code=code, page=page)


def rows(teacher):
    text = downloaded(teacher.go(RESULTS).press("teach-csv")).decode("utf-8-sig")
    return [row[:10] for row in csv.reader(io.StringIO(text))][1:]  # the rest is about deals


def test_a_member_gets_the_rules_and_assigned_sets_and_can_leave(site, room):
    room.teacher.go("/teach?view=rules").send("set zandari ace-eleven True")
    assert "What your teacher sees" in Driver(site).go("/class").text
    ana = joined(site, room.code.lower(), "Ana")
    assert "Class: An ace counts 1 or 11" in ana.text
    assert "friday" not in ana.text
    room.teacher.go(room.page).press("teach-assign")
    take(ana.go("/").press_text("Friday").press("class-done", done=0, total=2), "9H AS")
    assert rows(room.teacher) == [["Ana", "friday", "2", "1", "1", "No", "", "0", "0", "0"]]
    assert "Standard rules" in ana.go("/class").press("class-leave-yes").text
    assert "Ana" not in room.teacher.go(RESULTS).text


def test_someone_who_comes_back_can_finish_again(site, room):
    room.teacher.press("teach-assign")
    ana = joined(site, room.code, "Ana")
    for _ in range(3):
        take(ana.reload("/class").press("class-done", done=0, total=2), "9H AS")
        assert rows(room.teacher)[0][3] == "1"
        submit(ana.go("/class").press("class-leave-yes"), "join", code=room.code, nickname="Ana")


def test_phones_follow_the_projector_across_processes(site, room, tmp_path):
    other = Store(tmp_path / "progress.db")
    ana, ben = (joined(Site(other), room.code, name) for name in ("Ana", "Benedikt"))
    wall = room.teacher.press("teach-projector")
    assert room.code in wall.text
    assert "2 learners have joined" in wall.text
    wall.press("teach-next")
    take(ana.send("follow"), "AS 9H")
    take(ben.send("follow"), "9H AS AD")
    for screen in (wall.reload(), ana.reload(), ben):
        assert not {"Correct!", "Not quite", "The solution"} & {*attributes(screen, "aria-label")}
        assert "make" not in screen.text
        assert screen.table["action"] is None
    assert "Answered: 2 of 2" in wall.text
    assert wall.table["shown"] == []
    assert "Right: 1" in wall.press("teach-reveal").text
    assert "Benedikt" not in json.dumps(wall.data)
    assert "Correct!" in ana.send("follow").text
    assert "Not quite" in ben.reload().text

    assert "Answered: 0 of 2" in wall.press("teach-next").text
    ana.send("follow")
    wall.press("teach-reveal")
    assert "too late" in take(ana, "4D 3H").text
    wall.press("teach-finish")
    assert "When your teacher shows a puzzle" in ana.send("follow").text
    assert [row[3:5] for row in rows(wall)] == [["1", "1"], ["1", "0"]]
    other.close()


def test_a_new_slide_calls_a_learner_out_of_a_set(site, room):
    room.teacher.press("teach-assign")
    ana = joined(site, room.code, "Ana").press("class-done", done=0, total=2)
    room.teacher.press("teach-projector").press("teach-next").press("teach-next")
    assert "Puzzle 2" in ana.send("follow").text
    assert "0 of 2 done" in ana.press("class-to-sets").send("follow").text


def test_misses_in_puzzles_and_lessons_make_a_new_set(site, room):
    teacher = room.teacher
    teacher.press("teach-add-lessons").press_text("The rules in short").press("teach-done-with")
    teacher.press("teach-assign")
    ana, ben = (joined(site, room.code, name) for name in ("Ana", "Ben"))
    take(ana.go("/learn?lesson=first-ten-minutes&step=pictures"), "8D 4S")
    assert "Kings and queens" in teacher.go(RESULTS).text
    for learner in (ana, ben):
        take(learner.go("/class").press("class-done", done=0, total=2), "9H AS AD")
    text = teacher.go(RESULTS).text
    assert text.index("Missed by 2 of 2") < text.index("Kings and queens")
    teacher.press("teach-practise", count=2)
    assert "More practice" in teacher.text
    assert len(tables(teacher)) == 6


def test_a_finished_set_is_told_as_finished(site, room):
    room.teacher.press("teach-assign")
    maryam = joined(site, room.code, "مریم\u200cجان")
    take(maryam.press("class-done", done=0, total=2), "9H")
    take(maryam.press("exercise-again"), "9H AD")
    assert "Finished" in take(maryam.press("learn-next"), "4D 3H").press("class-back").text
    [row] = rows(room.teacher)
    assert row[:6] == ["مریم\u200cجان", "friday", "2", "2", "1", "Yes"]
    assert row[6]


def test_a_large_class_is_shown_a_page_at_a_time_and_counted_whole(site, room):
    room.teacher.press("teach-assign")
    learners = [joined(site, room.code, f"Learner {number:02}") for number in range(23)]
    take(learners[-1].press("class-done", done=0, total=2), "9H")

    def listed():
        return [n[2] for n in nodes(room.teacher.data["page"]) if n[0] == "bdi"][2:]

    assert "Missed by 1 of 23" in room.teacher.go(RESULTS).text
    assert listed() == [f"Learner {number:02}" for number in range(20)]
    assert "Learners 21 to 23 of 23" in room.teacher.press("learn-next").text
    assert listed() == ["Learner 20", "Learner 21", "Learner 22"]
    assert "Learners 1 to 20" in room.teacher.go(f"{RESULTS}&page=9").text
    assert len(rows(room.teacher)) == 23


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", "＝x", "\u200c=x", "\t=x"])
def test_no_name_is_read_as_a_formula(name):
    assert spreadsheet([[name, 1]]) == f'\ufeff"\'{name}",1\r\n'.encode()


def test_only_the_holder_of_the_link_gets_results_or_changes_anything(site, room):
    room.teacher.press("teach-assign")
    actions = attributes(room.teacher, "click") + attributes(room.teacher, "submit")
    ana = joined(site, room.code, "Anastasija")
    rival = Driver(site)
    start_class(rival, "Rival")
    for stranger in (joined(site, room.code, "Ben"), rival, Driver(site)):
        for address in (RESULTS, room.page, f"/teach?key={room.code}", "/teach?view=class"):
            stranger.go(address.replace("view=set", "view=projector"))
            assert "Anastasija" not in json.dumps(stranger.data)
            assert room.code not in stranger.text
        for action in (*actions, "csv"):
            assert (
                b"Anastasija" not in json.dumps(stranger.go(room.page).send(action).data).encode()
            )
            assert not stranger.data["effects"]
    assert "0 of 2 done" in ana.reload().text
    colleague = Driver(site).go(room.link)
    assert "Anastasija" in colleague.go(RESULTS).text
    colleague.go("/teach?view=class").press("teach-forget-yes")
    assert "Anastasija" not in colleague.go(RESULTS).text


def test_the_secret_stays_off_screens_addresses_and_stored_data(site, room, tmp_path):
    secret, teacher = room.link.partition("key=")[2], Driver(site).reload(room.link)
    assert not teacher.data["push"]
    pages = [teacher.data, teacher.go(room.page).data, teacher.press("teach-add-position").data]
    pages += [teacher.go(room.page).press("teach-projector").data, teacher.press("teach-next").data]
    assert secret not in json.dumps(pages)
    assert secret not in teacher.go("/teach?view=class").text
    stored = [file.read_bytes() for file in tmp_path.glob("progress.db*")]
    assert secret.encode() not in b"".join([*stored, exported(site.store, teacher.token)])
    thief = Driver(site)
    imported(site.store, thief.token, exported(site.store, teacher.token))
    assert Keyring(site.store.learner(thief.token), thief.token).secrets() == []


def test_nobody_can_join_sets_that_have_no_class(site):
    teacher = load(Driver(site), TWO_PUZZLES)
    [secret] = Keyring(site.store.learner(teacher.token), teacher.token).secrets()
    code = site.store.teacher(secret).classroom().code
    assert "No class has that code" in joined(site, code, "Ana").text


def test_wrong_codes_are_limited(site, room):
    guesser = Driver(site).go("/class")
    for _ in range(8):
        submit(guesser, "join", code="AAAAAA", nickname="Ana")
    assert "too many wrong codes" in submit(guesser, "join", code=room.code, nickname="Ana").text


def test_a_deleted_class_leaves_every_browser(site, room):
    ana, colleague = joined(site, room.code, "Ana"), Driver(site).go(room.link)
    room.teacher.go("/teach?view=class").press("teach-delete-class-yes")
    assert "Join a class" in ana.send("follow").text
    assert "Start a class" in colleague.reload().text


def test_a_teacher_removes_a_learner(site, room):
    ana, _ = (joined(site, room.code, name) for name in ("Ana", "Ben"))
    submit(room.teacher.go(RESULTS), "remove member", nickname="Ana")
    assert [row[0] for row in rows(room.teacher)] == ["Ben"]
    assert "Join a class" in ana.send("follow").text


def test_rules_changed_in_the_menu_reach_the_class_only_when_the_teacher_says_so(site, room):
    ana = joined(site, room.code, "Ana")
    room.teacher.go("/house-rules").send("set zandari ace-eleven True")
    assert "Its rules: Standard rules" in room.teacher.go("/teach").text
    assert "Its rules" not in room.teacher.press("teach-rules-adopt").text
    assert "Class: An ace counts 1 or 11" in ana.reload().text


def test_the_projector_waits_out_an_outage_and_plans_still_print(site, room, monkeypatch):
    wall = room.teacher.press("teach-projector").press("teach-next")

    def down(teacher):
        raise Unavailable(Reason("store-down"))

    with monkeypatch.context() as outage:
        outage.setattr(Teacher, "classroom", down)
        assert "cannot be reached" in wall.wait().text
        printer = Driver(site, wall.token).go("/teach?view=plan")
        assert b"Circle" in downloaded(printer.press("teach-worksheet"))
        assert printer.press("teach-projector").unsaved
    assert "Puzzle 1" in wall.wait().text
