"""Databases as other people have them: odd paths and encodings, a pooler, a network folder."""

from contextlib import ExitStack, closing
from pathlib import PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

from tests.storage.pgbouncer import pooled
from tests.stores import Stored, answer, connect, fill, member_of, new_class, record, refused, sql
from trainer.storage.connect import open_database
from trainer.storage.network_folder import is_on_network
from trainer.store import Store


@pytest.mark.parametrize("form", ["{folder}/{name}", "./{name}", "sqlite:///{folder}/{name}"])
@pytest.mark.parametrize("name", ["a@school.org/p.sqlite3", "year=5/p.sqlite3"])
def test_a_path_may_hold_the_signs_of_a_servers_address(tmp_path, monkeypatch, form, name):
    monkeypatch.chdir(tmp_path)
    Store(form.format(folder=tmp_path, name=name)).close()
    assert (tmp_path / name).stat().st_size


@pytest.mark.parametrize("address", ["me:hunter2@host/cards", "postgresql:/me:hunter2@host/cards"])
def test_a_mistyped_server_does_not_become_a_file(tmp_path, monkeypatch, address):
    monkeypatch.chdir(tmp_path)
    with refused("store-bad-address"):
        Store(address)
    assert not list(tmp_path.iterdir())


def test_postgres_in_sql_ascii_keeps_every_letter(postgres, opened, token):
    address, title = postgres.new_database("SQL_ASCII"), "Petak Ž – جمعه"
    fill(store := opened(address), token)
    state = Stored(store, token)
    secret = new_class(store, title)
    member_of(store, token).join(store.teacher(secret).classroom().code, "ژ" * 20, token)
    other = opened(address)
    assert Stored(other, token) == state
    assert other.teacher(secret).classroom().title == title
    assert other.teacher(secret).results().members[0].nickname == "ژ" * 20


def test_postgres_in_latin1_is_refused_and_left_empty(postgres):
    address = postgres.new_database("LATIN1")
    with refused("store-open-encoding"):
        Store(address)
    assert sql(address, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


def test_two_processes_share_a_pooler_in_transaction_mode(postgres, token):
    with pooled(postgres) as address, closing(Store(address)) as one:
        with closing(Store(address)) as other:
            for number in range(20):  # psycopg would prepare a statement at its sixth use
                record((one, other)[number % 2].learner(token), answer(number))
        assert Stored(one, token).practice("zandari").answered == 20


def test_the_lock_timeout_follows_a_transaction_through_a_pooler(postgres):
    with pooled(postgres) as address, closing(open_database(address)) as ours, ExitStack() as held:
        stranger = held.enter_context(connect(address))
        stranger.execute("BEGIN")  # takes the server connection that was ours
        assert stranger.execute("SHOW lock_timeout").fetchone() == ("0",)
        with ours.writing() as connection:
            assert connection.exec_driver_sql("SHOW lock_timeout").scalar() == "1s"


@pytest.mark.parametrize(
    ("system", "journal"),
    [("nfs4", "delete"), ("smbfs", "delete"), ("fuse.sshfs", "delete"), ("ext4", "wal")],
)
def test_sqlite_uses_no_wal_on_a_network_folder(tmp_path, monkeypatch, token, system, journal):
    address = str(tmp_path / "share" / "progress.sqlite3")
    with closing(Store(address)) as store:
        fill(store, token)
    mounts = [("/", "nfs"), (tmp_path / "share", "autofs"), (tmp_path / "share", system)]
    listed = [SimpleNamespace(mountpoint=str(place), fstype=kind) for place, kind in mounts]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: listed)
    with closing(Store(address)) as store:
        record(store.learner(token), answer("new"))
        assert Stored(store, token).practice("zandari").answered == 3
    assert sql(address, "PRAGMA journal_mode") == [(journal,)]


def test_a_drive_that_windows_maps_to_a_share_is_on_the_network():
    mapped = SimpleNamespace(resolve=lambda: PureWindowsPath(r"\\school\home\progress.sqlite3"))
    assert is_on_network(mapped)
