"""Databases of each version, and the progress files of their first learners, open whole."""

import time
from pathlib import Path

import pytest

from tests.matches.helpers import saved
from tests.stores import (
    Stored,
    connect,
    imported,
    member_of,
)
from trainer.classroom.keyring import Keyring
from trainer.scorepad.pads import open_link
from trainer.store import Store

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
