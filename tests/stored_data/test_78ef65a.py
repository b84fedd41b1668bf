"""A database and a progress file made through the pages of the second release still open whole."""

import json

import pytest

from tests.app.conftest import site  # noqa: F401
from tests.app.driver import Driver
from tests.app.pages.table.party import can_move, plain
from tests.app.solver import on_table, solve
from tests.app.teaching import downloaded, upload
from tests.matches import helpers
from tests.stored_data.releases import KINDS, export_of, facts_of, released_site
from tests.stores import exported, imported
from trainer.progress_file.importing import Imported

RELEASE = "78ef65a"
FACTS, EXPORT = facts_of(RELEASE), export_of(RELEASE)
COOKIES = FACTS["cookies"]


def hand(driver):
    [row] = [row for row in driver.table["scene"]["rows"] if row["kind"] == "hand"]
    return sorted(row["cards"])


def check_learner(old):
    totals = FACTS["zandari"]
    assert round(old.state.practice("zandari").rating) == totals["rating"]
    shown = f"Right first try {totals['right']} of {totals['answered']}"
    assert shown in old.go("/progress?game=zandari").text
    assert f"{totals['mistakes']} to go" in old.go("/puzzles?game=zandari&mode=mistakes").text
    assert old.state.steps("zandari/first-ten-minutes") == FACTS["lesson_steps"]

    puzzle = on_table(old.go(FACTS["open_puzzle_address"])).position()
    assert [*puzzle["table"].split(), puzzle["card"]] == FACTS["open_puzzle"]
    assert solve(old).state.practice("zandari").answered == totals["answered"] + 1

    pad = FACTS["scorepad"]
    assert plain(old.go(pad["address"]).data["announce"]) == pad["announce"]

    assert hand(old.go("/play?game=pedro")) == sorted(FACTS["saved_pedro_hand"])
    solo = helpers.saved(old, "pedro")
    assert (list(solo.history.start.score), solo.match.to_target) == (FACTS["match_score"], True)
    for taps in helpers.steps(solo, move := helpers.plain_move(solo)):
        old.tap(taps)
    assert helpers.saved(old, "pedro") == solo.then(move)


def check_class(site):  # noqa: F811
    facts = FACTS["class"]
    by_link = Driver(site).go(facts["teacher_link"])
    for teacher in (Driver(site, COOKIES["teacher"]).go("/teach"), by_link):
        assert facts["title"] in teacher.text and facts["code"] in teacher.text
        results = teacher.go("/teach?view=results").send("csv")
        assert downloaded(results).decode("utf-8-sig") == facts["csv"]
    pupil = Driver(site, COOKIES["pupil"]).go("/class")
    assert facts["title"] in pupil.text and facts["nickname"] in pupil.text


def check_table(site):  # noqa: F811
    players = FACTS["table"]["players"]
    phones = [Driver(site, one["cookie"]).go(FACTS["table"]["address"]) for one in players]
    for player, phone in zip(players, phones, strict=True):
        assert hand(phone) == sorted(player["hand"]) and player["name"] in phone.text
    [table] = site.store.tables.of_learner(phones[0].data["learner"])
    assert [can_move(phone) for phone in phones] == [table.turn == 0, table.turn == 1]
    assert [len(table.deal.moves_of(player.id)) for player in table.players] == [2, 3]


@pytest.mark.parametrize("kind", KINDS)
def test_the_database_opens_whole(kind, tmp_path, request):
    with released_site(RELEASE, kind, tmp_path, request) as released:
        assert imported(released.store, COOKIES["learner"], EXPORT) == Imported()
        check_learner(Driver(released, COOKIES["learner"]))
        watcher = Driver(released).go(FACTS["scorepad"]["link"])
        assert "Ana and Cy" in plain(watcher.text) and "31" in watcher.text
        check_class(released)
        check_table(released)


def test_the_progress_file_opens_whole(site):  # noqa: F811
    check_learner(upload(Driver(site).go("/progress"), "import", EXPORT))


def test_the_progress_file_comes_back_with_every_value(store, token):
    imported(store, token, EXPORT)
    old = json.loads(EXPORT)
    old["state"] |= {"drafts": {}, "first_deals": {}}
    for deal in old["state"]["games"]["pedro"]["deals"].values():
        deal |= {"repeat": False, "play": None}
    for practice in old["state"]["games"].values():
        practice |= {"checked_up": False, "habits": {}}
    for pad in old["state"]["scorepads"].values():
        pad |= {"earlier": [], "lines": [line | {"own": None} for line in pad["lines"]]}
    old["attempts"] = [attempt | {"guess": 0} for attempt in old["attempts"]]
    assert json.loads(exported(store, token)) == old | {"version": 4}
