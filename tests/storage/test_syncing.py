from contextlib import contextmanager

import pytest

from tests.app.driver import Driver
from tests.app.solver import on_table
from trainer.app.runtime.site import Site
from trainer.storage import connect, connections
from trainer.store import Store

NORMAL, FULL = 1, 2


def level(connection):
    return connections.driver_of(connection).execute("PRAGMA synchronous").fetchone()[0]


@pytest.mark.parametrize(("on_network", "dealing"), [(False, NORMAL), (True, FULL)])
def test_an_answer_waits_for_the_disk_and_dealing_does_not(
    tmp_path, monkeypatch, on_network, dealing
):
    monkeypatch.setattr(connect, "is_on_network", lambda _: on_network)
    store, levels = Store(tmp_path / "progress.db"), []
    learner = Driver(Site(store)).go("/puzzles?game=zandari&theme=sums")
    lend = connections.SqliteConnections.lend

    @contextmanager
    def note_level(self, purpose):
        with lend(self, purpose) as connection:
            if purpose.endswith("writing"):
                levels.append(level(connection))
            yield connection

    monkeypatch.setattr(connections.SqliteConnections, "lend", note_level)
    learner.press("practice-skip")
    learner.tap(on_table(learner).right_taps())
    store.close()
    assert levels == [dealing, FULL]


def test_a_write_after_a_failed_unsynced_one_waits_for_the_disk(tmp_path):
    store = Store(tmp_path / "progress.db")
    for _ in range(8):  # more than are kept open
        with pytest.raises(KeyError), store.database.writing(synced=False):
            raise KeyError
    with store.database.writing() as connection:
        assert level(connection) == FULL
    store.close()
