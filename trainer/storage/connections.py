"""Lends a connection for one transaction, which commits unless its block raises."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Lock
from typing import Any, Literal

from sqlalchemy import Connection, Engine, exc
from tenacity import Retrying, retry_if_exception, stop_after_delay

# An unsynced write outlives the process, but a power cut before the next write may undo it.
Purpose = Literal["one query", "reading", "writing", "unsynced writing"]

PATIENCE = 1.0  # seconds to wait for a lock
LONGEST_QUEUE = 30  # seconds to wait behind this process's own transactions
_MOST_SPARE = 5


def driver_of(connection: Connection) -> Any:
    return connection.connection.dbapi_connection


class PostgresConnections:
    def __init__(self, engine: Engine, is_out: Callable[[], object]) -> None:
        self._engine, self._is_out = engine, is_out

    @contextmanager
    def lend(self, purpose: Purpose) -> Iterator[Connection]:
        with ExitStack() as held:
            connection = self._begin(held)
            if purpose == "reading":
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    def empty_log(self) -> bool:
        return True  # the server's own log is its administrator's

    def close(self) -> None:
        self._engine.dispose()

    def _begin(self, held: ExitStack) -> Connection:
        """A long queue is no outage. If there is one, those ahead find it."""
        queueing = Retrying(
            retry=retry_if_exception(
                lambda f: isinstance(f, exc.TimeoutError) and not self._is_out()
            ),
            stop=stop_after_delay(LONGEST_QUEUE),
            reraise=True,
        )
        return queueing(lambda: held.enter_context(self._engine.begin()))


class SqliteConnections:
    """Keeps a few open, since taking one from the pool costs more than a tap's queries."""

    def __init__(self, engine: Engine, is_out: Callable[[], object]) -> None:
        self._engine, self._is_out = engine, is_out
        self._spare: deque[Connection] = deque()
        self._writer = Lock()  # SQLite waits for its one writer by sleeping, so threads queue here
        self._closed = False
        with engine.connect() as connection:  # with any other journal, a power cut could corrupt
            self._is_wal = connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"

    @contextmanager
    def lend(self, purpose: Purpose) -> Iterator[Connection]:
        writing, connection = purpose.endswith("writing"), None
        if writing:
            self._queue_to_write()
        try:
            connection = self._take()
            driver = driver_of(connection)
            if writing:
                unsynced = self._is_wal and purpose == "unsynced writing"
                driver.execute(f"PRAGMA synchronous={'NORMAL' if unsynced else 'FULL'}")
            if purpose != "one query":
                driver.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
            driver.commit()
        except BaseException:
            if connection:
                driver_of(connection).rollback()
                connection.close()
            raise
        else:
            self._give_back(connection)
        finally:
            if writing:
                self._writer.release()

    def empty_log(self) -> bool:
        """Says whether it could. A reader, such as a backup, prevents it."""
        with suppress(exc.SQLAlchemyError), self._writer, self._engine.connect() as connection:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        return False

    def close(self) -> None:
        self._closed = True
        with suppress(IndexError):
            while True:
                self._spare.pop().close()
        self._engine.dispose()

    def _queue_to_write(self) -> None:
        """A long queue is no outage. If there is one, those ahead find it."""
        deadline = time.monotonic() + LONGEST_QUEUE
        while not self._writer.acquire(timeout=2 * PATIENCE):
            if self._is_out() or time.monotonic() > deadline:
                raise exc.TimeoutError

    def _take(self) -> Connection:
        try:
            return self._spare.pop()
        except IndexError:
            return self._engine.connect()

    def _give_back(self, connection: Connection) -> None:
        if self._closed or len(self._spare) >= _MOST_SPARE:
            connection.close()
        else:
            self._spare.append(connection)
