"""Finds the database, checks that it is ours and undamaged, and brings it up to date."""

import os
import re
import sqlite3
import sys
from pathlib import Path
from threading import Lock
from typing import Any

from filelock import ReadWriteLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect, make_url
from tenacity import retry, retry_if_exception, stop_after_delay, wait_fixed

from trainer.core.reason import Reason, Refusal
from trainer.storage.connections import PATIENCE, driver_of
from trainer.storage.database import Database, cause
from trainer.storage.network_folder import is_on_network
from trainer.storage.schema import REVISION, metadata

MIGRATIONS = Path(__file__).with_name("migrations")
FILE_NAME = "progress.sqlite3"
LARGEST_CHECKED = 20_000_000  # bytes; reading a larger file whole would delay every start
_MIGRATION_LOCK = 0x43415244  # any number, the same in every process
_MIGRATION_WAIT = 30  # seconds
_alembic = Lock()  # it keeps its context in module globals
# A server's address that lacks its `://`: `user@host/name`, `host=...` or `postgresql:/user@...`.
_MISTYPED_SERVER = re.compile(r"([^/\\]*|\w{2,}:.*)[=@]")


def data_folder() -> Path:
    if folder := os.environ.get("CARD_TRAINER_DATA"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("card-trainer", appauthor=False)


def sqlite_file(address: str | Path | None) -> Path | None:
    """None for a server's address."""
    url = _read_address(address)
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def lock_file(database: Path) -> Path:
    return Path(f"{database.resolve()}-lock")


def use_lock(database: Path) -> ReadWriteLock:
    """Every process with this SQLite file open holds it to read, and a restore to write."""
    return ReadWriteLock(lock_file(database), is_singleton=False)


def open_database(address: str | Path | None) -> Database:
    url = _read_address(address)
    sqlite = url.drivername == "sqlite"
    engine = _sqlite(url) if sqlite else _postgres(url)
    # Built from its parts, because a password may also be in the query.
    where = str(url.database) if sqlite else _server(url)
    try:
        with engine.connect() as connection:
            if sqlite:
                _check_file(connection, where)
            else:
                _check_encoding(connection, where)
            if read_revision(connection, where) != REVISION:
                connection.rollback()
                _migrate(connection, where)
                connection.detach()  # it has no timeout now, so the pool must not reuse it
            _check_tables(connection, where)
            if sqlite:
                _set_journal(connection, Path(where))
    except (exc.SQLAlchemyError, Refusal) as failure:
        engine.dispose()
        if isinstance(failure, Refusal):
            raise
        raise Refusal(Reason(_message_id(failure, sqlite), where=where)) from None
    return Database(engine)


def _read_address(address: str | Path | None) -> URL:
    address = address or data_folder() / FILE_NAME
    if isinstance(address, Path) or not ("://" in address or _MISTYPED_SERVER.match(address)):
        return URL.create("sqlite", database=str(Path(address).expanduser().absolute()))
    try:
        url = make_url(address.strip())
    except (exc.ArgumentError, ValueError):
        raise Refusal(Reason("store-bad-address")) from None
    kind = url.drivername.lower().partition("+")[0]
    if kind == "sqlite" and url.database and url.database != ":memory:":
        return _read_address(Path(url.database))
    # An @ left over belongs to a password that was not escaped.
    if kind in ("postgresql", "postgres") and "@" not in f"{url.host}{url.database}":
        return url.set(drivername="postgresql+psycopg")
    raise Refusal(Reason("store-bad-address"))


def _server(url: URL) -> str:
    host = url.host or url.query.get("host") or "localhost"
    return f"{host}{f':{url.port}' if url.port else ''}/{url.database or ''}"


def _sqlite(url: URL) -> Engine:
    path = Path(str(url.database))
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        writable = all(os.access(p, os.W_OK) for p in (path.parent, path) if p.exists())
    except OSError:
        writable = False
    if not writable:
        raise Refusal(Reason("store-open-unwritable", where=str(path)))
    # With no isolation level the driver begins no transaction of its own.
    options = {"timeout": PATIENCE, "isolation_level": None, "check_same_thread": False}
    engine = create_engine(url, connect_args=options, max_overflow=-1, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        for setting in ("foreign_keys=ON", "synchronous=FULL", "secure_delete=ON"):
            connection.execute(f"PRAGMA {setting}")

    _hold_use_lock(engine, path)
    return engine


def _hold_use_lock(engine: Engine, path: Path) -> None:
    try:
        lock = use_lock(path)
        lock.acquire_read(_MIGRATION_WAIT)
    except Timeout:
        raise Refusal(Reason("store-open-locked", where=str(path))) from None
    except (OSError, ValueError, sqlite3.Error):
        return  # no reason to keep learners out: a restore that cannot have the lock refuses
    event.listen(engine, "engine_disposed", lambda _: lock.close())


def _postgres(url: URL) -> Engine:
    limits = {"connect_timeout": "2", "tcp_user_timeout": "3000", "keepalives_idle": "5"}
    try:
        engine = create_engine(
            url.update_query_dict({k: v for k, v in limits.items() if k not in url.query}),
            # A pooler such as PgBouncer gives each transaction any of its connections, so none
            # may keep a prepared statement or a setting.
            connect_args={"prepare_threshold": None, "client_encoding": "utf8"},
            pool_pre_ping=True,
            pool_size=10,
            max_overflow=5,
            pool_timeout=2 * PATIENCE,
            hide_parameters=True,
        )
    except ImportError:
        raise Refusal(Reason("store-no-driver", python=sys.executable)) from None
    except (exc.ArgumentError, ValueError):
        raise Refusal(Reason("store-bad-address")) from None

    @event.listens_for(engine, "do_connect")
    def connect(dialect: Any, record: Any, arguments: Any, options: Any) -> Any:
        from trainer.storage.pg_timeout import TimeoutConnection

        return TimeoutConnection.connect(*arguments, **options)

    @event.listens_for(engine, "begin")
    def limit_lock_waits(connection: Connection) -> None:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {PATIENCE * 1000:.0f}")

    return engine


def _message_id(failure: Exception, sqlite: bool) -> str:
    otherwise = "store-open-unwritable" if sqlite else "store-open-unreachable"
    return {
        "store-damaged": "store-open-damaged",
        "store-locked": "store-open-locked",
        "store-full": "store-open-full",
        "store-read-only": "store-open-unwritable" if sqlite else "store-open-no-rights",
    }.get(cause(failure), otherwise)


def _check_file(connection: Connection, where: str) -> None:
    small = Path(where).stat().st_size <= LARGEST_CHECKED
    if small and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise Refusal(Reason("store-open-damaged", where=where))


def _check_encoding(connection: Connection, where: str) -> None:
    """SQL_ASCII stores whatever bytes it is given, so it too can hold every name."""
    encoding = str(connection.exec_driver_sql("SHOW server_encoding").scalar())
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise Refusal(Reason("store-open-encoding", where=where, encoding=encoding))


def read_revision(connection: Connection, where: str) -> str | None:
    """None for an empty database."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    found = None
    if "alembic_version" in tables:
        found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if not (isinstance(found, str) and len(found) == len(REVISION) and found.isdecimal()):
        raise Refusal(Reason("store-open-foreign", where=where))
    if found > REVISION:
        raise Refusal(Reason("store-open-newer", where=where))
    return found


def _check_tables(connection: Connection, where: str) -> None:
    if not set(metadata.tables) <= set(inspect(connection).get_table_names()):
        raise Refusal(Reason("store-open-damaged", where=where))


def _migrate(connection: Connection, where: str) -> None:
    """All or nothing, and in one process at a time."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "sqlite":
        _run_when_unlocked(connection, "BEGIN IMMEDIATE")
    else:
        driver_of(connection).no_timeout = True
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_MIGRATION_WAIT}s'")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    if read_revision(connection, where) != REVISION:  # another process may have been first
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        try:
            with _alembic:
                command.upgrade(config, REVISION)
        except Exception as failure:
            if connection.invalidated or cause(failure) != "store-down":
                raise  # a lost connection or a full disk has its own message
            detail = str(getattr(failure, "orig", None) or repr(failure)).partition("\n")[0]
            raise Refusal(Reason("store-open-migration", where=where, detail=detail)) from None
    connection.commit()


def _set_journal(connection: Connection, file: Path) -> None:
    """This changes the file, so it follows the checks."""
    # WAL lets readers go on beside a writer, but needs memory that a network folder cannot share.
    mode = "delete" if is_on_network(file) else "wal"
    if connection.exec_driver_sql("PRAGMA journal_mode").scalar() != mode:
        _run_when_unlocked(connection, f"PRAGMA journal_mode={mode}")


@retry(
    retry=retry_if_exception(lambda failure: cause(failure) == "store-locked"),
    stop=stop_after_delay(_MIGRATION_WAIT),
    wait=wait_fixed(0.05),
    reraise=True,
)
def _run_when_unlocked(connection: Connection, statement: str) -> None:
    connection.exec_driver_sql(statement).close()
