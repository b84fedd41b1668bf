"""What the app says is saved, is saved, and nothing is dropped in silence."""

import json
import time
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from benchmarks.veteran import veteran_file
from tests.app.driver import Driver
from tests.app.pages.play.table import make, seated
from tests.app.pages.play.test_entry import notes, tap
from tests.app.pages.play.test_what_if import opened as opened_review
from tests.app.pages.scorepad.test_page import NAMES, score, taps
from tests.app.pages.table.party import Party
from tests.app.solver import miss, practice, solve
from tests.app.teaching import (
    TWO_PUZZLES,
    attributes,
    downloaded,
    load,
    start_class,
    submit,
    upload,
)
from tests.matches import helpers
from tests.stores import eventually, exported, imported, locked
from trainer.accounts import codes
from trainer.app.runtime.site import Site
from trainer.matches import saving_results
from trainer.progress_file.file import read_file
from trainer.scorepad import pads
from trainer.storage import connect, database
from trainer.storage.clock import DAY, now

SUMS = "/puzzles?game=zandari&theme=sums"


def file_of(site):
    return site.store.database.engine.url.database


def with_pad(learner):
    return submit(learner.go("/scorepad?game=pedro&new=match"), "start", **NAMES)


def delete_everything(learner):
    return learner.go("/progress").press("progress-delete-ask").press("progress-delete-yes")


def import_here(learner, data):
    upload(learner.go("/progress"), "import", data)
    return (
        learner.press("progress-import-here") if learner.offers("progress-import-here") else learner
    )


@pytest.fixture
def impatient(tmp_path, monkeypatch, opened):
    """A site that gives up on a lock at once."""
    monkeypatch.setattr(connect, "PATIENCE", 0.02)
    monkeypatch.setattr(database, "RETRY", 0.02)
    return Site(opened(tmp_path / "impatient.db"))


# Teaching is apart from progress


@pytest.mark.parametrize("with_class", [True, False])
def test_deleting_ones_progress_keeps_ones_classes_and_sets(learner, with_class):
    load(solve(learner.go(SUMS)), TWO_PUZZLES)
    if with_class:
        start_class(learner, "Monday")
    assert "classes and sets that you teach with stay" in learner.go("/progress").text
    assert not practice(delete_everything(learner)).answered
    assert "friday" in learner.reload("/teach").text and ("Monday" in learner.text) == with_class


def test_a_class_is_still_there_after_a_name_is_added(learner):
    start_class(learner, "Monday")
    page = learner.address
    submit(learner.go("/progress"), "add", name="Ben")
    assert "Monday" in learner.go(page).text


# An outage


def test_nothing_shows_as_done_until_it_is_stored(impatient, opened, caplog):
    learner = solve(Driver(impatient).go(SUMS)).press("practice-next")
    keeper = taps(with_pad(learner.second_tab()), 1, 8)
    with locked(file_of(impatient)):
        assert solve(learner).data["unsaved"] and "Correct!" not in learner.text
        assert taps(keeper, 6).data["unsaved"] and ": 8." not in score(keeper)
        assert "The database is busy" in learner.send_again().text and learner.unsaved
        shown = (
            "Right first try 1 of 1"
            in Driver(impatient, learner.token).go("/progress?game=zandari").text
        )
        file = downloaded(keeper.second_tab("/progress").press("progress-export"))
        assert shown and len(read_file(file).attempts) == 1
    assert "database is locked" in caplog.text
    restarted = Site(opened(file_of(impatient)))
    for tab in (learner, keeper):
        tab.survive_restart(restarted)
        assert not tab.send_again().unsaved
    assert "Correct!" in learner.text and practice(learner).answered == 2
    assert score(keeper).startswith("Ana and <b>Cy: 8.")


def test_reading_and_ask_go_on_while_a_tap_waits(impatient):
    learner = Driver(impatient).go(SUMS)
    with locked(file_of(impatient)):
        solve(learner)
        for page in ("/", "/learn", "/rules?game=pedro&lang=bs", "/ask?game=pedro", "/more"):
            assert "paused" not in learner.go(page).text and learner.send_again().unsaved
        assert learner.go("/rules?lang=bs").reload().data["language"] == "bs"
        first = learner.go("/learn?game=zandari&lesson=first-ten-minutes").address
        second = learner.press("learn-next").address
        assert second != first and learner.send_again().address == second
    eventually(lambda: not learner.send_again().unsaved)
    assert (learner.address, practice(learner).answered) == (second, 1)
    assert len(learner.state.steps("zandari/first-ten-minutes")) == 1


def test_a_move_waits_and_a_tap_that_comes_too_late_is_told(impatient):
    solo = helpers.begun("zandari")
    first, second, *_ = helpers.some_moves(solo)
    learner = seated(Driver(impatient), solo)
    other, before = learner.second_tab(), learner.table["scene"]
    with locked(file_of(impatient)):
        assert make(learner, solo, first).table["scene"] == before
    eventually(lambda: not impatient.store.database.fault)
    make(other, solo, second)
    assert "was not used" in learner.send_again().text
    assert helpers.saved(learner, "zandari") == solo.then(second)


# Progress files


def test_a_scorepad_comes_back_with_the_lines_added_elsewhere(learner, site):
    page = taps(with_pad(learner), 1, 8, 6).address
    other = import_here(Driver(site), exported(site.store, learner.token))
    taps(other.go(page), 0, 7, 9, 2, 7, 10)
    file = exported(site.store, other.token)
    assert "scorepad lines (2)" in import_here(learner, file).text
    assert score(learner.go(page)) == score(other)
    assert "here already" in import_here(learner, file).text


def test_scorepads_that_went_different_ways_are_both_kept(learner, site):
    page = with_pad(learner).address
    other = import_here(Driver(site), exported(site.store, learner.token))
    taps(learner.go(page), 1, 8, 6), taps(other.go(page), 0, 7, 9)
    for _ in range(2):
        import_here(learner, exported(site.store, other.token))
    assert [pad.lines[0].answers["bid"] for pad in learner.state.scorepads.values()] == ["8", "7"]


def test_saved_games_that_differ_are_both_kept(learner, site):
    ours, theirs = helpers.begun("pedro", 1), helpers.begun("pedro", 2)
    file = exported(site.store, seated(Driver(site), theirs).token)
    assert "saved games (1)" in import_here(seated(learner, ours), file).text
    assert helpers.saved(learner, "pedro", "own") == ours
    learner.go("/play?game=pedro&new=game").press("play-side-match")
    assert helpers.saved(learner, "pedro", learner.address.partition("match=")[2]) == theirs


def test_no_scorepad_is_pushed_out(learner, site, monkeypatch):
    first = with_pad(learner).address
    imported(site.store, learner.token, veteran_file(answers=0, deals=0, scorepads=60))
    assert len(with_pad(learner).state.scorepads) == 62 and "Ana" in learner.go(first).text
    listed, page = set(), learner.go("/scorepad?game=pedro&new=match")
    while listed.update(attributes(page, "href")) or page.offers("app-older"):
        page.press("app-older")
    assert sum("pad=" in href for href in listed if href.startswith("/scorepad")) == 62
    monkeypatch.setattr(pads, "MOST_SCOREPADS", 62)
    assert "Delete one first" in with_pad(learner).text
    assert len(learner.state.scorepads) == 62


def test_a_file_with_no_name_is_not_merged_unasked(learner, site):
    file = exported(site.store, solve(Driver(site).go(SUMS)).token)
    upload(miss(learner.go(SUMS)).go("/progress"), "import", file)
    assert "Whose progress is it?" in learner.text and practice(learner).answered == 1


# Games


@pytest.mark.parametrize("page", ["progress", "review", "mistakes"])
def test_a_review_that_a_restart_dropped_is_worked_out_when_wanted(learner, monkeypatch, page):
    played = helpers.turns(helpers.begun("pedro", 3), lambda at: helpers.some_moves(at)[-1])
    *_, (last_turn, end) = pairwise(played)
    with monkeypatch.context() as stopped:
        stopped.setattr(saving_results, "_review_later", lambda *_: None)
        make(seated(learner, last_turn), last_turn, end.history.moves[len(last_turn.history.moves)])
    assert [deal.cost for deal in practice(learner, "pedro").deals.values()] == [None]
    if page == "review":
        learner.reload().press("play-review")
    else:
        learner.reload("/progress" if page == "progress" else "/puzzles?mode=mistakes")
    eventually(lambda: all(deal.cost for deal in practice(learner, "pedro").deals.values()))
    assert practice(learner, "pedro").mistakes
    assert "Points lost: " in learner.go("/progress").text
    assert "Review of the" in learner.press("deals-cost").text


def test_half_a_deal_from_memory_waits(learner):
    learner.go("/play?game=pedro&enter=new").send("choice 1 0 ")
    tap(learner, *["AS", "KS", "5S", "2H", "3H", "4H", "9D", "10D", "JC"])
    typed = notes(learner)
    assert "AS" in typed
    assert notes(learner.reload("/play?game=pedro").press("play-new").press("notes-title")) == typed
    assert notes(learner.go("/play?game=pedro&enter=new").press("notes-resume")) == typed


def test_no_kind_of_match_displaces_another(learner):
    *_, between_hands = helpers.turns(helpers.begun("pedro", is_match=True))
    seated(learner, between_hands)
    opened_review(learner, "pedro-1", 12)
    pages = [learner.press("what-if-on").press("what-if-start", replacing=False).address]
    opened_review(learner, "pedro-1")
    [challenge] = [link for link in attributes(learner, "copy") if "challenge=" in link]
    pages.append(learner.go(challenge).press("what-if-start", replacing=False).address)
    pages.append(learner.go("/play?game=pedro&first=deal").address)
    assert len(set(pages)) == 3 and len(learner.state.saved_games) == 4
    assert learner.go("/play?game=pedro").offers("play-next-deal")
    assert set(pages) <= set(attributes(learner.press("play-new"), "href"))
    assert helpers.saved(learner, "pedro", "own") == between_hands


# Deleting


def test_deleting_everything_leaves_nothing_behind(site):
    party = Party(site, "zandari", people=1)
    host, screen = party.host, party.screen()
    submit(host.go("/progress"), "rename", name="Zlatoje")
    with_pad(host).press("pad-share-make")
    [link] = attributes(host, "copy")
    file, learner = exported(site.store, host.token), host.data["learner"]
    delete_everything(host)
    stored = b"".join(path.read_bytes() for path in Path(file_of(site)).parent.glob("*.db*"))
    assert b"Zlatoje" not in stored and learner.encode() not in stored
    assert party.table is None and "shows no table" in screen.reload().text
    import_here(host, file)
    assert "Ana" not in Driver(site).go(link).text


def test_a_deleted_scorepads_link_stays_dead_after_an_import(learner, site):
    with_pad(learner).press("pad-share-make")
    [link], file = attributes(learner, "copy"), exported(site.store, learner.token)
    assert "Ana" in Driver(site).go(link).text
    assert import_here(learner.press("pad-delete-yes"), file).state.scorepads
    assert "Ana" not in Driver(site).go(link).text


# A wrong clock


@pytest.mark.parametrize("clock", ["a year ahead", "1970"])
def test_a_wrong_clock_has_no_lasting_effect(learner, site, monkeypatch, clock):
    earlier, real = Party(site, "zandari"), time.time
    _, code = start_class(Driver(site))
    with monkeypatch.context() as wrong:
        shift = 365 * DAY if clock == "a year ahead" else 3600 - real()
        wrong.setattr(time, "time", lambda: real() + shift)
        wrong.setattr(site.store, "_clear_at", 0)
        miss(learner.go(SUMS))
        solve(learner.go("/puzzles?game=zandari&mode=daily"))
        pad, meanwhile = with_pad(learner).address, Party(site, "zandari")
        assert "Ana" in learner.text
        for _ in range(codes.TRIES_BY_DEVICE):
            submit(learner.go("/class"), "join", code="XXXXXX", nickname="Ana")
    site.store._clear_at = 0
    assert "Ana" in learner.go(pad).text and earlier.table and meanwhile.table
    assert "Friday" in submit(learner.go("/class"), "join", code=code, nickname="Ana").text
    assert practice(learner).due(now() + timedelta(minutes=11))
    assert len(json.loads(exported(site.store, learner.token))["attempts"]) == 2
    assert len(read_file(exported(site.store, learner.token)).attempts) == 2
    assert practice(solve(learner.go("/puzzles?game=zandari&mode=daily"))).daily == now().date()
    assert practice(learner).history[-1].at <= now()
