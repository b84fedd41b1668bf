"""Transactions that fail fast, and stop trying while the database is out."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from threading import Event, Lock, Thread
from typing import Any

from sqlalchemy import Connection, Engine, Executable, Table, exc, select

from trainer.core.reason import BadInput, Reason, Refusal
from trainer.progress.storage.tables import learners
from trainer.progress.storage.topics import saving_bumps

PATIENCE = 1.0  # seconds to wait for a lock
LONGEST_QUEUE = 30  # seconds to wait behind this process's own transactions
RETRY = 0.5  # seconds between looks at a database that is out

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


def cause(failure: Exception) -> str:
    """The id of the message for a database's error."""
    inner = getattr(failure, "orig", None)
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


@contextmanager
def _acquired(lock: Lock) -> Iterator[None]:
    """SQLite waits for its one writer by sleeping, so threads queue here instead."""
    if not lock.acquire(timeout=2 * PATIENCE):
        raise exc.TimeoutError
    try:
        yield
    finally:
        lock.release()


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.closed = Event()
        self.on_bump: Callable[[], None] = lambda: None  # after a commit that changed a topic
        self._sqlite = engine.dialect.name == "sqlite"
        self._writer = Lock()
        self._guard = Lock()
        # By whether it is writing that fails: a locked or full database can still be read.
        self._faults: dict[bool, Reason] = {}

    @property
    def fault(self) -> Reason | None:
        return self._faults.get(True) or self._faults.get(False)

    def reading(self) -> AbstractContextManager[Connection]:
        return self._guarded(writing=False)

    def read_one(self) -> AbstractContextManager[Connection]:
        """For a single query, which needs no transaction round it."""
        return self._guarded(writing=False, single=True)

    def writing(self) -> AbstractContextManager[Connection]:
        """One transaction. Rows that it reads in order to change must be read FOR UPDATE."""
        return self._guarded(writing=True)

    def close(self) -> None:
        self.closed.set()
        self.engine.dispose()

    @contextmanager
    def _guarded(self, writing: bool, single: bool = False) -> Iterator[Connection]:
        if fault := self._faults.get(writing) or self._faults.get(False):
            raise Unavailable(fault)
        try:
            with self._connected(writing, single) as connection:
                yield connection
        except (exc.DataError, UnicodeEncodeError):  # such as a NUL in an id from an address
            raise BadInput(Reason("store-not-plain-data")) from None
        except exc.IntegrityError:
            raise  # the fault of one statement, which no waiting would mend
        except (exc.DBAPIError, exc.TimeoutError) as failure:
            fault = Reason("store-locked" if type(failure) is exc.TimeoutError else cause(failure))
            with self._guard:
                if writing not in self._faults:
                    self._faults[writing] = fault
                    Thread(target=self._watch, args=[writing], daemon=True).start()
            raise Unavailable(fault) from failure

    @contextmanager
    def _connected(self, writing: bool, single: bool = False) -> Iterator[Connection]:
        with ExitStack() as held:
            connection = self._begin(held, writing)
            if self._sqlite and not single:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            bumped = held.enter_context(saving_bumps(connection)) if writing else None
            yield connection
        if bumped:
            self.on_bump()

    def _begin(self, held: ExitStack, writing: bool) -> Connection:
        """A long queue is no outage. If there is one, those ahead find it."""
        deadline = time.monotonic() + LONGEST_QUEUE
        while True:
            try:
                if writing and self._sqlite:
                    held.enter_context(_acquired(self._writer))
                return held.enter_context(self.engine.begin())
            except exc.TimeoutError:
                if self.fault or time.monotonic() > deadline:
                    raise

    def _watch(self, writing: bool) -> None:
        while not self.closed.wait(RETRY):
            with suppress(exc.SQLAlchemyError):
                with self._connected(writing) as connection:
                    connection.execute(select(learners.c.id).limit(1))
                with self._guard:
                    del self._faults[writing]
                return
