"""`backup` and `restore`, and the manual's commands for PostgreSQL."""

import errno
import gzip
import os
import re
import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest
from typer.testing import CliRunner

from tests.stored_data.releases import facts_of
from tests.stores import Stored, connect, eventually, exported, refused, sql
from trainer.cli import app
from trainer.language import language, language_codes
from trainer.progress.lessons import Lessons
from trainer.storage import backup as backups
from trainer.storage import connect as connecting
from trainer.store import Store

TESTS = Path(__file__).parents[1]
RELEASED = sorted(TESTS.glob("stored_data/**/*.sql"))
FACTS = facts_of("0c8019c")
COOKIES = (
    "old cookie",
    "a-learner-of-version-five-000000",
    "a-learner-of-version-six-0000000",
    "a-learner-of-version-seven-00000",
    "a-phone-of-version-eight-0000000",
    FACTS["cookies"]["learner"],
    facts_of("78ef65a")["cookies"]["learner"],
)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def learn(database, step):
    with closing(Store(database)) as store:
        Lessons(store.learner("ana")).finish_step("lesson", step)


def steps(database):
    with closing(Store(database)) as store:
        return list(Stored(store, "ana").steps("lesson"))


def rows(database):
    tables = sql(str(database), "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        name: sorted(sql(str(database), f"SELECT * FROM {name}"), key=repr) for (name,) in tables
    }


def files(folder):
    return {one.name: one.read_bytes() for one in folder.iterdir() if "-lock" not in one.name}


def mode(file):
    return stat.S_IMODE(file.stat().st_mode)


@pytest.fixture
def database(tmp_path, monkeypatch):
    """The usual database, with one step done."""
    monkeypatch.setenv("CARD_TRAINER_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("CARD_TRAINER_DB", raising=False)
    learn(file := tmp_path / "data" / "progress.sqlite3", "first")
    return file


@pytest.fixture
def copy(database, tmp_path):
    """A backup of that step, after which the database got a second."""
    file = tmp_path / "moja kopija 100%?.bak"
    assert run("backup", file).exit_code == 0
    learn(database, "second")
    return file


def is_refused(words, database, *arguments):
    before, done = files(database.parent), run(*arguments)
    assert (done.exit_code, done.stdout) == (1, "") and words in done.stderr, done.output
    return files(database.parent) == before


def test_a_restore_keeps_what_it_replaces_and_can_be_undone(database, copy):
    database.chmod(0o640)
    Path(f"{database}.unfinished-left-by-a-kill").mkdir()
    written, told = copy.read_bytes(), run("restore", copy).stdout
    [kept] = database.parent.glob("*.replaced-*")
    assert str(kept) in told and steps(database) == ["first"] and copy.read_bytes() == written
    assert (mode(copy), mode(kept), mode(database)) == (0o600, 0o600, 0o640)
    assert run("restore", kept).exit_code == 0
    assert steps(database) == ["first", "second"]
    assert len(files(database.parent)) == 3


def test_a_restore_needs_no_database_and_follows_every_way_to_name_one(copy, tmp_path, monkeypatch):
    one, two, three = (tmp_path / "new" / name for name in "123")
    assert "kept" not in run("restore", copy, "--db", f"sqlite:///{one}").stdout
    run("--db", two, "restore", copy)
    monkeypatch.setenv("CARD_TRAINER_DB", str(three))
    run("restore", copy)
    assert [(mode(file), steps(file)) for file in (one, two, three)] == [(0o600, ["first"])] * 3


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_by_root_leaves_the_files_to_their_owner(database, copy):
    os.chown(database, 1234, 1234)
    run("restore", copy)
    assert {file.stat().st_uid for file in database.parent.iterdir()} == {1234}


@pytest.mark.parametrize("script", RELEASED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_backup_of_an_older_release_is_restored_whole(database, tmp_path, script):
    with connect(old := str(tmp_path / "old.sqlite3")) as connection:
        connection.executescript(script.read_text(encoding="utf-8"))
    before = rows(old)
    assert run("backup", copy := tmp_path / "old.bak", "--db", old).exit_code == 0
    assert rows(old) == rows(copy) == before  # so the older release can still use both
    assert run("restore", copy).exit_code == 0
    with closing(Store(old)) as upgraded, closing(Store(database)) as restored:
        cookie = next(one for one in COOKIES if restored.learner(one).id)
        assert Stored(restored, cookie).practice("zandari").answered
        assert Stored(restored, cookie) == Stored(upgraded, cookie)
    assert rows(database)["attempts"] == rows(old)["attempts"]
    assert list(map(len, rows(database).values())) == list(map(len, rows(old).values()))


def test_a_backup_of_a_large_database_ends_under_steady_writes(database, tmp_path):
    with connect(str(database)) as connection:
        connection.execute("CREATE TABLE ballast (data BLOB)")
        connection.execute("INSERT INTO ballast VALUES (zeroblob(110000000))")
        connection.execute("CREATE TABLE pairs (number INTEGER)")
    stop, written = Event(), []

    def write():
        with connect(str(database)) as connection:
            while not stop.wait(0.005):
                connection.execute("INSERT INTO pairs VALUES (?), (?)", [len(written)] * 2)
                written.append(True)

    with closing(Store(database)), ThreadPoolExecutor() as pool:
        writer = pool.submit(write)
        eventually(lambda: written)
        first, done, last = len(written), run("backup", copy := tmp_path / "big.bak"), len(written)
        stop.set()
        writer.result()
    assert done.exit_code == 0 and last > first and copy.stat().st_size > 100e6
    numbers = [number for (number,) in sql(str(copy), "SELECT * FROM pairs")]
    assert len(numbers) >= 2 * first and numbers == [n // 2 for n in range(len(numbers) // 2 * 2)]
    assert steps(copy) == ["first"]
    for file in (copy, database):
        file.unlink()


def test_a_backup_overwrites_nothing_and_makes_no_database(database, copy, tmp_path):
    written = copy.read_bytes()
    for taken in (copy, database, tmp_path):
        assert is_refused("already exists", database, "backup", taken)
    assert copy.read_bytes() == written
    assert is_refused("cannot be written", database, "backup", tmp_path / "no" / "such.bak")
    assert is_refused("name of a file", database, "backup", "-")
    new, missing = database.with_name("new.bak"), database.with_name("missing")
    assert is_refused("no database", database, "backup", new, "--db", missing)
    database.write_bytes(database.read_bytes()[:20_000])
    assert is_refused("is damaged", database, "backup", new)


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_full_disk_leaves_no_half_written_file(database, copy, monkeypatch, command):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    file = copy if command == "restore" else database.with_name("new.bak")
    assert is_refused("no room", database, command, file)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: b"", "not a backup"),
        (lambda data: b'{"version": 2}', "Progress page"),
        (gzip.compress, "unpack it"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:-1], "damaged"),
        (lambda data: data[:16] + bytes(len(data) - 16), "damaged"),
        (lambda data: data[:12288] + b"\xff" * 8192 + data[20480:], "damaged"),
        ("DROP TABLE attempts", "damaged"),
        ("DROP TABLE alembic_version", "not a backup"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer Card Trainer"),
        ("UPDATE alembic_version SET version_num = '0001'", "could not be updated"),
    ],
)
def test_a_bad_file_replaces_nothing(database, copy, change, words):
    if isinstance(change, str):
        sql(str(copy), change)
    else:
        copy.write_bytes(change(copy.read_bytes()))
    assert is_refused(words, database, "restore", copy)
    assert str(copy) in run("restore", copy).stderr


def test_a_restore_refuses_the_wrong_files(database, copy, tmp_path):
    assert is_refused("cannot be read", database, "restore", tmp_path / "missing")
    assert is_refused("database itself", database, "restore", database)
    sql(str(other := database.with_name("recipes.db")), "CREATE TABLE recipes (name TEXT)")
    assert is_refused("another program", database, "restore", copy, "--db", other)


@pytest.mark.parametrize("state", ["damaged", "newer"])
def test_a_database_that_cannot_be_opened_is_replaced_and_kept(database, copy, state):
    if state == "newer":
        sql(str(database), "UPDATE alembic_version SET version_num = '9999'")
    else:
        database.write_bytes(b"not a database " * 500)
    before = database.read_bytes()
    assert run("restore", copy).exit_code == 0 and steps(database) == ["first"]
    assert [kept.read_bytes() for kept in database.parent.glob("*.replaced-*")] == [before]


@pytest.mark.parametrize(
    "opening",
    [
        "from trainer.store import Store; held = Store(sys.argv[1])",
        "from trainer.storage import connect; connect.is_on_network = lambda file: True;"
        "held = connect.open_database(sys.argv[1])",
        "import sqlite3; held = sqlite3.connect(sys.argv[1]); held.execute('PRAGMA user_version')",
    ],
    ids=["the app", "the app on a network folder", "an older release"],
)
@pytest.mark.slow
def test_a_restore_refuses_until_the_app_has_ended_even_by_a_kill(database, copy, opening):
    command = [sys.executable, "-c", f"import sys; {opening}; print(flush=True); input()", database]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as running:
        running.stdout.readline()
        (link := copy.with_name("link")).symlink_to(database)
        assert is_refused("Stop it", database, "restore", copy, "--db", link)
        running.kill()
    assert run("restore", copy).exit_code == 0 and steps(database) == ["first"]


def test_the_app_does_not_start_in_mid_restore(database, copy, monkeypatch):
    keep = backups._keep

    def start_meanwhile(file):
        with refused("store-open-locked"):
            Store(database)
        return keep(file)

    monkeypatch.setattr(connecting, "_MIGRATION_WAIT", 0.1)
    monkeypatch.setattr(backups, "_keep", start_meanwhile)
    assert "is kept" in run("restore", copy).stdout


def test_changes_left_in_a_journal_stay_with_their_own_database(database, copy, tmp_path):
    with closing(Store(database)) as store:
        Lessons(store.learner("ana")).finish_step("lesson", "third")
        shutil.copytree(database.parent, killed := tmp_path / "killed")
    crashed = killed / database.name
    assert Path(f"{crashed}-wal").stat().st_size
    run("restore", crashed, "--db", other := tmp_path / "other")
    run("restore", copy, "--db", crashed)
    [kept] = killed.glob("*.replaced-*")
    assert steps(crashed) == ["first"]
    assert steps(kept) == steps(other) == ["first", "second", "third"]


@pytest.mark.parametrize("code", language_codes())
def test_they_speak_each_language_and_name_postgresqls_own_programs(database, copy, code):
    assert (
        language(code)("backup-exists", file=str(copy))
        in run("backup", copy, "--lang", code).stderr
    )
    for command, program in (("backup", "pg_dump"), ("restore", "pg_restore")):
        done = run(command, copy, "--db", "postgresql://me:hunter2@/cards", "--lang", code)
        assert done.exit_code == 1 and program in done.stderr and "hunter2" not in done.stderr


def test_the_manual_puts_an_older_dump_over_a_newer_schema(postgres, tmp_path, monkeypatch):
    manual = (TESTS.parent / "docs" / "hosting.md").read_text(encoding="utf-8")
    back_up, restore = (one for one in re.findall("(?s)```sh\n(.*?)```", manual) if "pg_" in one)
    path = f"{postgres.programs}{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "PGHOST": str(postgres.folder), "PGUSER": "trainer"}

    def works(command):
        return subprocess.run(command, shell=True, env=env, cwd=tmp_path).returncode == 0

    assert works("createuser cards && createdb -O cards cards")
    address = postgres.url("cards").replace("trainer@", "cards@")
    with monkeypatch.context() as first_release:
        first_release.setattr(connecting, "REVISION", "0001")
        first_release.setattr(connecting, "_check_tables", lambda *_: None)
        connecting.open_database(address).close()
    with connect(old := str(tmp_path / "old.sqlite3")) as connection:
        connection.executescript((TESTS / "stored_data/formats/database-1.sql").read_text("utf-8"))
    with connect(address) as connection:
        for table in ("learners", "devices", "names", "attempts"):
            for row in sql(old, f"SELECT * FROM {table}"):
                values = [None if value is None else str(value) for value in row]
                marks = ",".join(["%s"] * len(row))
                connection.execute(f"INSERT INTO {table} VALUES ({marks})", values)
    assert works(back_up) and mode(tmp_path / "cards.dump") == 0o600

    learn(address, "after the upgrade")
    with closing(Store(address)):
        assert not works(restore)  # the app is still running
    assert steps(address) == ["after the upgrade"]
    assert works("dropdb cards_new") and works(restore)
    with closing(Store(address)) as store:
        assert Stored(store, "old cookie").practice("zandari").rating == 825.6
        assert exported(store, "old cookie").count(b'"correct"') == 4
    learn(address, "after the restore")
    assert steps(address) == ["after the restore"]
    assert steps(postgres.url("cards_old")) == ["after the upgrade"]
