"""Databases of each version, and the progress files of their first learners, open whole."""

import time
from pathlib import Path

import pytest

from tests.matches.helpers import saved
from tests.stores import (
    Stored,
    connect,
    exported,
    imported,
    member_of,
)
from trainer import directory
from trainer.accounts import handover
from trainer.classroom.keyring import Keyring
from trainer.progress.habits.store import HabitStore
from trainer.progress_file.file import VERSION, read_file
from trainer.scorepad.pads import open_link
from trainer.storage.schema import REVISION
from trainer.store import Store
from trainer.tables.one_device import players_on

FORMATS = Path(__file__).parent / "formats"
COOKIE = "a-learner-of-version-five-000000"


@pytest.fixture
def stored(tmp_path):
    with connect(address := str(tmp_path / "five.sqlite3")) as connection:
        connection.executescript((FORMATS / "database-5.sql").read_text(encoding="utf-8"))
    store = Store(address)
    yield store
    store.close()


def test_the_learner_is_the_same_in_the_database_and_the_file(stored):
    state = Stored(stored, COOKIE)
    pedro = state.practice("pedro")
    assert (pedro.answered, pedro.right, len(state.practice("zandari").mistakes)) == (1, 1, 1)
    assert [(deal.cost, deal.bid_made) for deal in pedro.deals.values()] == [(1.5, True)]
    assert len(state.days) == len(state.saved_games) == 1
    assert (
        imported(stored, "another", (FORMATS / "export-2.json").read_bytes()).added["answers"] == 2
    )
    assert Stored(stored, "another") == state


def test_the_class_the_scorepads_link_and_the_table_are_there(stored):
    assert member_of(stored, COOKIE).membership()
    _, pad, _ = open_link(stored.database, "w7LTY7IbMUADQ2VmdKceABFRyOFEUVWD")
    assert [line.answers for line in pad.lines] == [{"bidder": "0", "bid": "7", "taken": "9"}]
    table = stored.tables.by_id("2f6c3591b913fa0023583585")
    assert [player.nickname for player in table.players] == ["Ana", "Ben"]
    assert table.in_play


def test_a_database_of_version_6_and_a_progress_file_of_version_3(tmp_path, opened):
    with connect(address := str(tmp_path / "six.sqlite3")) as connection:
        connection.executescript((FORMATS / "database-6.sql").read_text(encoding="utf-8"))
        connection.execute("UPDATE game_tables SET touched = ?", [time.time()])
    store, cookie = opened(address), "a-learner-of-version-six-0000000"
    added = imported(store, "another", (FORMATS / "export-3.json").read_bytes()).added
    assert added == {"answers": 2, "deals": 1, "games": 2, "scorepads": 1}
    state = Stored(store, cookie)
    assert state == Stored(store, "another")
    [deal] = state.practice("pedro").deals.values()
    assert deal.play.history().moves == saved(store.learner(cookie), "pedro").history.moves
    [secret] = Keyring(store.learner(cookie), cookie).secrets()
    assert store.teacher(secret).results().nicknames == ("Ana",)
    assert all(store.tables.by_id("c2202eb47dc52494516879d7").deal.played_by)


def test_a_database_of_version_7_and_a_progress_file_of_version_4(tmp_path, opened):
    with connect(address := str(tmp_path / "seven.sqlite3")) as connection:
        connection.executescript((FORMATS / "database-7.sql").read_text(encoding="utf-8"))
        connection.execute("UPDATE game_tables SET touched = ?", [time.time()])
    store, cookie = opened(address), "a-learner-of-version-seven-00000"
    added = imported(store, "another", (FORMATS / "export-4.json").read_bytes()).added
    assert added == {"answers": 11, "deals": 1}
    assert Stored(store, cookie) == Stored(store, "another")
    for token in (cookie, "another"):
        jack = HabitStore(store.learner(token), "zandari").record("keep-the-jack")
        assert [chance.kept for chance in jack.chances] == [True] * 6 + [False]
        assert (jack.passed, jack.trained_in, jack.review.due.day) == (True, 1, 3)
        assert jack.examples[0].taps == "play|JC 2H 6H"
        [bid] = HabitStore(store.learner(token), "pedro").record("bid-limit").chances
        assert (bid.case, bid.in_deal) == ("bid", True)
        assert read_file(exported(store, token)).attempts[0].guess == 0.25
    [secret] = Keyring(store.learner(cookie), cookie).secrets()
    costs = [(total.habit, total.cost) for total in store.teacher(secret).habits()]
    assert costs == [("keep-top", 1.42), ("keep-the-jack", 1.01), ("draw-trumps", 0.24)]
    sharing = players_on(store.learner(cookie), store.tables.by_id("842fea7b9c63e352a9601d80"))
    assert [player.nickname for player in sharing] == ["Ana", "Ben"]


def test_a_database_of_version_8_with_a_learner_handed_back(tmp_path, opened):
    with connect(address := str(tmp_path / "eight.sqlite3")) as connection:
        connection.executescript((FORMATS / "database-8.sql").read_text(encoding="utf-8"))
        connection.execute("UPDATE handover_codes SET since = ?", [time.time()])
    store, phone = opened(address), "a-phone-of-version-eight-0000000"
    assert handover.own_code(store.learner("a-waiting-phone-of-version-eight")) == "J49WF"
    imported(store, "another", (FORMATS / "export-4.json").read_bytes())
    assert Stored(store, phone) == Stored(store, "another")
    [done] = handover.latest(store.database, 0, 10)
    ana = directory.describe_learners(store.database, [done.learner])[done.learner]
    assert (ana.names, ana.answers, round(ana.seen)) == (("Ana",), 11, 1798845190)
    handover.undo(store.database, done)
    assert Stored(store, phone).practice("zandari").answered == 1


def test_the_newest_versions_have_fixtures():
    assert (FORMATS / f"database-{int(REVISION)}.sql").is_file()
    assert (FORMATS / f"export-{VERSION}.json").is_file()
