"""Transactions that fail fast, and stop trying while the database is out."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import cache
from threading import Event, Lock, Thread, local
from typing import Any

from sqlalchemy import Connection, Engine, Executable, Table, exc, select

from trainer.core.reason import BadInput, Reason, Refusal
from trainer.storage.connections import PostgresConnections, Purpose, SqliteConnections
from trainer.storage.schema import topics
from trainer.storage.topics import saving_bumps

RETRY = 0.5  # seconds between looks at a database that is out
_ERASE_RETRY = 10  # seconds

log = logging.getLogger("trainer")

_CAUSES = {
    "SQLITE_BUSY": "store-locked",
    "SQLITE_LOCKED": "store-locked",
    "SQLITE_FULL": "store-full",
    "SQLITE_READONLY": "store-read-only",
    "SQLITE_CORRUPT": "store-damaged",
    "SQLITE_NOTADB": "store-damaged",
    "55P03": "store-locked",
    "53100": "store-full",
    "25006": "store-read-only",
    "42501": "store-read-only",
    "XX00": "store-damaged",
}


class Unavailable(Refusal):
    """The database cannot be used now, and nothing was changed."""


def cause(failure: BaseException) -> str:
    """The id of the message for a database's error."""
    inner = getattr(failure, "orig", failure)
    code = getattr(inner, "sqlite_errorname", None) or getattr(inner, "sqlstate", None) or ""
    return next((said for start, said in _CAUSES.items() if code.startswith(start)), "store-down")


def insert_new(connection: Connection, table: Table, **row: Any) -> bool:
    """Inserts a row unless one of its unique keys is taken; says whether it did."""
    sqlite = connection.dialect.name == "sqlite"
    result = connection.execute(_inserting(table, sqlite), row)
    return result.rowcount > 0 if sqlite else result.first() is not None


@cache
def _inserting(table: Table, sqlite: bool) -> Executable:
    if sqlite:
        return table.insert().prefix_with("OR IGNORE")
    from sqlalchemy.dialects.postgresql import insert

    return insert(table).on_conflict_do_nothing().returning(*table.primary_key)


@dataclass
class Transaction:
    connection: Connection
    if_stored: list[Callable[[], object]] = field(default_factory=list)
    if_not_stored: list[Callable[[], object]] = field(default_factory=list)


class _Open(local):
    """What one thread has open."""

    transaction: Transaction | None = None
    reader: Connection | None = None


class Database:
    """Whatever a thread does inside its own `reading` or `writing` block joins that transaction."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.closed = Event()
        self.on_bump: Callable[[], None] = lambda: None  # after a commit that changed a topic
        kind = SqliteConnections if engine.dialect.name == "sqlite" else PostgresConnections
        self._connections = kind(engine, lambda: self.fault)
        self._driver = engine.dialect.loaded_dbapi
        self._guard = Lock()
        self._thread = _Open()
        # By whether it is writing that fails: a locked or full database can still be read.
        self._faults: dict[bool, Reason] = {}
        self._logged: Reason | None = None  # the fault that the console last named
        self._erase_at: float | None = None  # when to try again to empty the log

    @property
    def fault(self) -> Reason | None:
        return self._faults.get(True) or self._faults.get(False)

    @property
    def transaction(self) -> Transaction | None:
        """The one that this thread is writing in."""
        return self._thread.transaction

    def reading(self) -> AbstractContextManager[Connection]:
        """Its queries see the database as it was at one moment."""
        return self._joined() or self._guarded("reading")

    def read_one(self) -> AbstractContextManager[Connection]:
        """For a single query, which needs no transaction round it."""
        return self._joined() or self._guarded("one query")

    def writing(self, synced: bool = True) -> AbstractContextManager[Connection]:
        """One transaction. Rows that it reads in order to change must be read FOR UPDATE.

        Only what is nobody's work may go unsynced, which spares the wait for the disk.
        """
        if transaction := self._thread.transaction:
            return nullcontext(transaction.connection)
        return self._guarded("writing" if synced else "unsynced writing")

    def if_stored(self, callback: Callable[[], object]) -> None:
        """Calls it once the open transaction has committed."""
        assert self._thread.transaction
        self._thread.transaction.if_stored.append(callback)

    def if_not_stored(self, callback: Callable[[], object]) -> None:
        assert self._thread.transaction
        self._thread.transaction.if_not_stored.append(callback)

    @contextmanager
    def erasing(self) -> Iterator[Connection]:
        """A transaction whose deleted rows are not left in SQLite's log either."""
        with self.writing() as connection:
            self.if_stored(self._empty_log)
            yield connection

    def close(self) -> None:
        self.closed.set()
        self._connections.close()

    def _joined(self) -> AbstractContextManager[Connection] | None:
        transaction = self._thread.transaction
        connection = transaction.connection if transaction else self._thread.reader
        return nullcontext(connection) if connection else None

    @contextmanager
    def _guarded(self, purpose: Purpose) -> Iterator[Connection]:
        writing, driver = purpose.endswith("writing"), self._driver
        if fault := self._faults.get(writing) or self._faults.get(False):
            raise Unavailable(fault)
        try:
            yield from self._write(purpose) if writing else self._read(purpose)
        except (exc.DataError, driver.DataError, UnicodeEncodeError):  # a NUL in an id, say
            raise BadInput(Reason("store-not-plain-data")) from None
        except (exc.IntegrityError, driver.IntegrityError):
            raise  # the fault of one statement, which no waiting would mend
        except (exc.DBAPIError, driver.Error, exc.TimeoutError) as failure:
            raise Unavailable(self._note_outage(writing, failure)) from failure

    def _read(self, purpose: Purpose) -> Iterator[Connection]:
        with self._connections.lend(purpose) as connection:
            self._thread.reader = connection if purpose == "reading" else None
            try:
                yield connection
            finally:
                self._thread.reader = None

    def _write(self, purpose: Purpose) -> Iterator[Connection]:
        transaction = None
        try:
            with self._connections.lend(purpose) as connection:
                transaction = self._thread.transaction = Transaction(connection)
                with saving_bumps(connection) as bumped:
                    yield connection
        except BaseException:
            for undo in transaction.if_not_stored if transaction else ():
                undo()
            raise
        finally:
            self._thread.transaction = None
        if bumped:
            self.on_bump()
        if self._logged:
            self._logged = None
            log.warning("The database saves again.")
        if self._erase_at is not None and time.monotonic() > self._erase_at:
            self._empty_log()
        for callback in transaction.if_stored:
            callback()

    def _empty_log(self) -> None:
        """If it cannot be done now, it is tried again after a later write."""
        done = self._connections.empty_log()
        self._erase_at = None if done else time.monotonic() + _ERASE_RETRY

    def _note_outage(self, writing: bool, failure: Exception) -> Reason:
        fault = Reason("store-locked" if type(failure) is exc.TimeoutError else cause(failure))
        with self._guard:
            if writing not in self._faults:
                self._faults[writing] = fault
                Thread(target=self._watch, args=[writing], daemon=True).start()
            if fault != self._logged:
                self._logged = fault
                told = str(getattr(failure, "orig", failure)).partition("\n")[0]
                log.warning("The database cannot be used, so nothing is being saved: %s", told)
        return fault

    def _watch(self, writing: bool) -> None:
        while not self.closed.wait(RETRY):
            with suppress(exc.SQLAlchemyError, self._driver.Error):
                with self._connections.lend("writing" if writing else "one query") as connection:
                    connection.execute(select(topics).limit(1))
                with self._guard:
                    del self._faults[writing]
                return
