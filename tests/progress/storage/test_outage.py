import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import event, exc

from tests.progress.helpers import answer, connect, eventually, fill, refused, sql
from trainer.progress import Saved, new_token
from trainer.progress.storage import connect as connecting
from trainer.progress.storage import database, outbox


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(connecting, "PATIENCE", 0.1)
    monkeypatch.setattr(database, "RETRY", 0.05)


@contextmanager
def locked(address):
    with connect(address) as link:
        postgres = address.startswith("postgresql")
        link.execute("BEGIN; LOCK TABLE learners" if postgres else "BEGIN EXCLUSIVE")
        yield


def goes_on_and_catches_up(store, address, token, outage, message):
    teacher = store.teacher(store.create_class("Class"))
    teacher.assign(teacher.save_set("Set"))
    fill(store, token)
    store.member(token).join(teacher.classroom().code, "Nick", token)
    store.member(token).sets()
    newcomer, big = new_token(), {"table": "x" * 9000}
    with outage:
        for key in "xxyz":
            assert store.learner(token).record(answer(key, puzzle=big)) is Saved.WAITING
        for step in "123":
            assert not store.learner(token).set_place("pedro", "lesson", step)
        assert store.learner(newcomer).finish_step("lesson", "1").reason.id == "store-waiting"
        during = store.learner(token)
        assert during.state.practice("zandari").answered == 5
        assert (during.state.language, during.state.place().step) == ("fa", "3")
        assert (during.problem.id, store.waiting(token), store.waiting()) == ("store-waiting", 6, 7)
        assert store.learner(newcomer).state.steps("lesson") == {"1": True}
        assert [one.name for one in store.member(token).sets()] == ["Set"]
        with refused(message):
            store.device(token).delete(during.id)
    eventually(lambda: store.waiting() == 0)
    assert (store.learner(token).state, store.learner(token).problem) == (during.state, None)
    assert store.learner(newcomer).id
    keys = sql(address, f"SELECT key FROM attempts WHERE learner = '{during.id}' ORDER BY id")
    assert keys == [(key,) for key in "abcxyz"]


def test_a_locked_database(address, opened, token):
    goes_on_and_catches_up(opened(address), address, token, locked(address), "store-locked")


def test_a_stopped_server(postgres, opened, token):
    @contextmanager
    def stopped():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    address = postgres.new_database()
    goes_on_and_catches_up(opened(address), address, token, stopped(), "store-down")


def test_a_frozen_server_is_given_up_on(postgres, opened, token, monkeypatch):
    monkeypatch.setattr("trainer.progress.storage.pg_timeout.SILENCE", 0.2)
    store = opened(postgres.new_database())
    with refused("store-down"), store._repository.database.reading() as link:
        link.exec_driver_sql("SELECT pg_sleep(20)")
    monkeypatch.undo()
    eventually(lambda: store.learner(token).problem is None)
    assert store.learner(token).record(answer(1)) is Saved.STORED


def test_a_full_disk(tmp_path, opened, token):
    address, pages = str(tmp_path / "full.sqlite3"), [10**9]
    store = opened(address)

    @event.listens_for(store._repository.database.engine, "checkout")
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages[0]}")

    @contextmanager
    def full():
        pages[0] = 1
        yield
        pages[0] = 10**9

    goes_on_and_catches_up(store, address, token, full(), "store-full")


def test_taps_do_not_wait_on_a_database_known_to_be_out(address, opened, token, monkeypatch):
    monkeypatch.setattr(database, "RETRY", 60)
    store, tries = opened(address), []
    me = store.learner(token)
    with locked(address):
        me.record(answer(0))
        event.listen(store._repository.database.engine, "checkout", lambda *_: tries.append(1))
        assert store.learner(token).record(answer(1)) is Saved.WAITING
    assert tries == []


def test_a_burst_is_not_taken_for_an_outage(address, opened, monkeypatch):
    monkeypatch.setattr(connecting, "PATIENCE", 0.005)
    monkeypatch.setattr(database, "PATIENCE", 0.005)
    own = opened(address)._repository.database

    def write(_):
        with own.writing():
            time.sleep(0.03)

    with ThreadPoolExecutor(40) as pages:
        list(pages.map(write, range(40)))
    assert own.fault is None


def test_the_queue_is_bounded(address, opened, token, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_WAITING_EACH", 2)
    monkeypatch.setattr(outbox, "MOST_WAITING", 3)
    store = opened(address)
    one, other = store.learner(token), store.learner(new_token())
    with locked(address):
        saved = [me.record(answer(n)).name for me in (one, other) for n in range(3)]
    assert saved == ["WAITING", "WAITING", "LOST", "WAITING", "LOST", "LOST"]
    eventually(lambda: store.waiting() == 0)
    assert store.learner(token).state.practice("zandari").answered == 2


def test_a_returning_learner_unknown_to_this_process_loses_nothing(store, address, opened, token):
    fill(store, token)
    other = opened(address)
    with locked(address):
        other.learner(token).record(answer("new"))
    eventually(lambda: other.waiting() == 0)
    state = store.learner(token).state
    assert (state.language, state.practice("zandari").answered) == ("fa", 3)


def test_a_commit_whose_reply_was_lost_counts_once(address, opened, token, monkeypatch):
    store = opened(address)
    dialect = store._repository.database.engine.dialect
    commit, me = dialect.do_commit, store.learner(token)

    def lose_reply(connection):
        commit(connection)
        monkeypatch.setattr(dialect, "do_commit", commit)
        raise exc.OperationalError("COMMIT", None, OSError())

    monkeypatch.setattr(dialect, "do_commit", lose_reply)
    assert me.record(answer(1)) is Saved.WAITING
    eventually(lambda: store.waiting() == 0)
    assert store.learner(token).state.practice("zandari").answered == 1
