"""A database of version 5, and the progress file of its first learner, open whole."""

from pathlib import Path

import pytest

from tests.progress.helpers import connect
from trainer.progress import Store
from trainer.tables.tables import Tables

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
    state = stored.learner(COOKIE).state
    pedro = state.practice("pedro")
    assert (pedro.answered, pedro.right, len(state.practice("zandari").mistakes)) == (1, 1, 1)
    assert [(deal.cost, deal.bid_made) for deal in pedro.deals.values()] == [(1.5, True)]
    assert len(state.days) == len(state.saved_games) == 1
    assert stored.restore("another", (FORMATS / "export-2.json").read_bytes()).attempts == 2
    assert stored.learner("another").state == state


def test_the_class_the_scorepads_link_and_the_table_are_there(stored):
    assert stored.learner(COOKIE).in_class
    _, pad = stored.scorepad_links.open("w7LTY7IbMUADQ2VmdKceABFRyOFEUVWD")
    assert [line.answers for line in pad.lines] == [{"bidder": "0", "bid": "7", "taken": "9"}]
    table = Tables(stored).by_id("2f6c3591b913fa0023583585")
    assert [player.nickname for player in table.players] == ["Ana", "Ben"]
    assert table.in_play
