import pytest

from tests.app.driver import Driver
from tests.app.solver import on_table
from trainer.app.runtime.site import Site
from trainer.storage import connect, connections
from trainer.store import Store

NORMAL, FULL = 1, 2


@pytest.mark.parametrize(("on_network", "dealing"), [(False, NORMAL), (True, FULL)])
def test_an_answer_waits_for_the_disk_and_dealing_does_not(
    tmp_path, monkeypatch, on_network, dealing
):
    monkeypatch.setattr(connect, "is_on_network", lambda _: on_network)
    store, levels = Store(tmp_path / "progress.db"), []
    learner = Driver(Site(store)).go("/puzzles?game=zandari&theme=sums")
    give_back = connections.SqliteConnections._give_back

    def note_level(self, connection):
        if self._writer.locked():
            levels.append(connection.exec_driver_sql("PRAGMA synchronous").scalar())
        give_back(self, connection)

    monkeypatch.setattr(connections.SqliteConnections, "_give_back", note_level)
    learner.press("practice-skip")
    learner.tap(on_table(learner).right_taps())
    store.close()
    assert levels == [dealing, FULL]
