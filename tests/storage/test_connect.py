import os
import subprocess
import sys
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from tests.stores import (
    Stored,
    answer,
    connect,
    exported,
    fill,
    imported,
    member_of,
    record,
    refused,
    sql,
)
from trainer.language import language
from trainer.storage.connect import MIGRATIONS, open_database
from trainer.storage.schema import REVISION, metadata
from trainer.store import Store

FORMATS = Path(__file__).parents[1] / "stored_data" / "formats"


def test_migrations_make_the_tables_that_the_code_expects(address):
    assert ScriptDirectory(MIGRATIONS).get_current_head() == REVISION
    database = open_database(address)
    with database.reading() as link:
        assert compare_metadata(MigrationContext.configure(link), metadata) == []
    database.close()


def test_two_processes_start_together(new_address):
    address = new_address()
    script = (
        "import sys, alembic.command, trainer.store as p; print(flush=True); input();"
        "from trainer.progress.lessons import Lessons;"
        "Lessons(p.Store(sys.argv[1]).learner('same')).finish_step('lesson', sys.argv[2])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    both = [subprocess.Popen([sys.executable, "-c", script, address, n], **pipes) for n in "12"]
    for process in both:
        process.stdout.readline()
    for process in both:
        process.stdin.write(b"\n")
    for process in both:
        process.communicate()
    assert [process.returncode for process in both] == [0, 0]
    [(state,)] = sql(address, "SELECT value FROM lesson_progress")
    assert '"1":true' in state and '"2":true' in state


def test_a_later_start_imports_neither_alembic_nor_fsrs(tmp_path, monkeypatch):
    monkeypatch.setenv("CARD_TRAINER_DATA", str(tmp_path / "new" / "folder"))
    Store().close()
    assert (tmp_path / "new/folder/progress.sqlite3").exists()
    script = (
        "import sys, trainer.store as p; p.Store().learner('t');"
        "assert not {'alembic', 'fsrs', 'psycopg'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_newer_database_is_refused(new_address):
    address = new_address()
    Store(address).close()
    sql(address, "UPDATE alembic_version SET version_num = '9999'")
    with refused("store-open-newer"):
        Store(address)
    assert sql(address, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_failed_migration_names_its_cause_and_changes_nothing(new_address):
    """As `pg_restore --clean` leaves it: an older release's number, and a newer one's tables."""
    address = new_address()
    Store(address).close()
    sql(address, "UPDATE alembic_version SET version_num = '0003'")
    with refused("store-open-migration") as caught:
        Store(address)
    said = language().fact(caught.value.reason)
    assert "already exists" in said and "password" not in said and "\n" not in said
    assert sql(address, "SELECT * FROM alembic_version") == [("0003",)]


def test_another_programs_database_is_left_alone(new_address):
    address = new_address()
    sql(address, "CREATE TABLE recipes (name TEXT)")
    with refused("store-open-foreign"):
        Store(address)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database " * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:12288] + b"\xff" * 8192 + data[20480:],
    ],
)
def test_a_damaged_file_is_left_as_it_is(tmp_path, damage):
    path = tmp_path / "progress.sqlite3"
    Store(path).close()
    path.write_bytes(damaged := damage(path.read_bytes()))
    with refused("store-open-damaged"):
        Store(path)
    assert path.read_bytes() == damaged


def test_a_damaged_learner_is_not_overwritten(store, address, token):
    mine = f"WHERE id = '{fill(store, token).id}'"
    sql(address, f"UPDATE learners SET settings = '{{\"games' {mine}")
    me = store.learner(token)
    assert me.problem.id == "store-damaged"
    with refused("store-damaged"):
        record(me, answer("new"))
    assert sql(address, f"SELECT settings FROM learners {mine}") == [('{"games',)]


def test_an_unwritable_folder_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    with refused("store-open-unwritable"):
        Store(tmp_path / "file" / "progress.sqlite3")
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anywhere
    with refused("store-open-unwritable"):
        Store(f"sqlite:///{tmp_path}/progress.sqlite3")


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("postgresql://me:hunter2@/cards?host={}", "store-open-unreachable"),
        ("postgres:///cards?host={}&password=hunter2", "store-open-unreachable"),
        ("postgresql://me:x@hunter2@/cards?host={}", "store-bad-address"),
        ("postgresql://me:hunter2/cards?host={}", "store-bad-address"),
        ("mysql://me:hunter2@/cards", "store-bad-address"),
        ("host={} password=hunter2", "store-bad-address"),
        ("sqlite://", "store-bad-address"),
    ],
)
def test_a_bad_address_gets_one_line_without_the_password(tmp_path, address, message):
    with refused(message) as caught:
        Store(address.format(tmp_path))
    said = language().fact(caught.value.reason)
    assert "hunter2" not in said and "\n" not in said


def test_a_database_of_version_1_opens_whole(tmp_path, opened):
    address = str(tmp_path / "old.sqlite3")
    with connect(address) as link:
        link.executescript((FORMATS / "database-1.sql").read_text(encoding="utf-8"))
    store = opened(address)
    assert Stored(store, "old cookie").practice("zandari").rating == 825.6
    assert exported(store, "old cookie").count(b'"correct"') == 4
    imported(store, "new cookie", (FORMATS / "export-1.json").read_bytes())
    old, new = (Stored(store, cookie) for cookie in ("old cookie", "new cookie"))
    assert old == new
    teacher = store.teacher("old secret")
    assert [member.nickname for member in teacher.results().members] == ["ژاله"]
    assert teacher.results().missed[0].rule == "one-set-only"
    assert teacher.tally().answered == 1
    assert member_of(store, "old cookie").sets()[0].name == "Captures"
