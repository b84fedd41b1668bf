import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import exc

from tests.stores import Stored, answer, eventually, fill, locked, new_class, record, refused, sql
from trainer.classroom.member import Member
from trainer.progress.lessons import Lessons
from trainer.progress.progress import Progress
from trainer.storage import connect as connecting
from trainer.storage import connections, database
from trainer.storage.connections import SqliteConnections


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(connecting, "PATIENCE", 0.1)
    monkeypatch.setattr(database, "RETRY", 0.05)


def stores_nothing_and_recovers(store, address, token, outage, message, caplog):
    me = fill(store, token)
    teacher = store.teacher(new_class(store, "Class"))
    Member(me).join(teacher.classroom().code, "Nick", token)
    before, big = Stored(store, token), {"table": "x" * 9000}
    assert Member(me).membership() and Progress(me).practice("zandari").answered == 2
    with outage:
        for key in "xyz":
            with refused(message):
                record(me, answer(key, puzzle=big | {"key": key}))
        me.refresh()
        assert (me.name, me.settings.language) == ("Željka", "fa")
        assert Member(me).membership().nickname == "Nick"
        assert Progress(me).practice("zandari").answered == 2
    eventually(lambda: me.problem is None)
    assert Stored(store, token) == before
    record(me, answer("x"))
    keys = sql(address, f"SELECT key FROM attempts WHERE learner = '{me.id}' ORDER BY id")
    assert keys == [(key,) for key in "abcx"]
    told = [one.getMessage() for one in caplog.records if one.name == "trainer"]
    assert [line.partition(":")[0] for line in told] == [
        "The database cannot be used, so nothing is being saved",
        "The database saves again.",
    ]


def test_a_locked_database(address, opened, token, caplog):
    stores_nothing_and_recovers(
        opened(address), address, token, locked(address), "store-locked", caplog
    )


def test_a_stopped_server(postgres, opened, token, caplog):
    @contextmanager
    def stopped():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    address = postgres.new_database()
    stores_nothing_and_recovers(opened(address), address, token, stopped(), "store-down", caplog)


def test_a_frozen_server_is_given_up_on(postgres, opened, token, monkeypatch):
    monkeypatch.setattr("trainer.storage.pg_timeout.SILENCE", 0.2)
    store = opened(postgres.new_database())
    with refused("store-down"), store.database.reading() as link:
        link.exec_driver_sql("SELECT pg_sleep(20)")
    monkeypatch.undo()
    eventually(lambda: store.learner(token).problem is None)
    record(store.learner(token), answer(1))
    assert Stored(store, token).practice("zandari").answered == 1


def test_a_full_disk(tmp_path, opened, token, caplog, monkeypatch):
    address, pages = str(tmp_path / "full.sqlite3"), [10**9]
    store = opened(address)

    take = SqliteConnections._take

    def limited(connections):
        connection = take(connections)
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages[0]}").close()
        return connection

    monkeypatch.setattr(SqliteConnections, "_take", limited)

    @contextmanager
    def full():
        pages[0] = 1
        yield
        pages[0] = 10**9

    stores_nothing_and_recovers(store, address, token, full(), "store-full", caplog)


def test_taps_do_not_wait_on_a_database_known_to_be_out(address, opened, token, monkeypatch):
    monkeypatch.setattr(database, "RETRY", 60)
    store, tries = opened(address), []
    me = fill(store, token)
    with locked(address):
        with refused("store-locked"):
            record(me, answer(0))
        monkeypatch.setattr(store.database._connections, "lend", tries.append)
        with refused("store-locked"):
            record(me, answer(1))
    assert tries == []


def test_a_burst_is_not_taken_for_an_outage(address, opened, monkeypatch):
    monkeypatch.setattr(connecting, "PATIENCE", 0.005)
    monkeypatch.setattr(connections, "PATIENCE", 0.005)
    own = opened(address).database

    def write(_):
        with own.writing():
            time.sleep(0.03)

    with ThreadPoolExecutor(40) as pages:
        list(pages.map(write, range(40)))
    assert own.fault is None


def test_a_learner_unknown_to_this_tab_loses_nothing(postgres, opened, token):
    store = opened(postgres.new_database())
    fill(store, token)
    postgres.stop()
    try:
        me = store.learner(token)
        assert (me.id, me.problem.id, Lessons(me).all_steps()) == (None, "store-down", {})
    finally:
        postgres.start()
    eventually(lambda: me.problem is None)
    record(me, answer("new"))
    state = Stored(store, token)
    assert (state.language, state.practice("zandari").answered) == ("fa", 3)


def test_a_commit_whose_reply_was_lost_counts_once(address, opened, token, monkeypatch):
    store = opened(address)
    lender, me = store.database._connections, store.learner(token)
    lend = lender.lend

    @contextmanager
    def lose_reply(purpose):
        monkeypatch.setattr(lender, "lend", lend)
        with lend(purpose) as connection:
            yield connection
        raise exc.OperationalError("COMMIT", None, OSError())

    monkeypatch.setattr(lender, "lend", lose_reply)
    with refused("store-down"):
        record(me, answer(1))
    eventually(lambda: me.problem is None)
    record(me, answer(1))
    assert Stored(store, token).practice("zandari").answered == 1
