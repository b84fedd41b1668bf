"""Lends a connection for one transaction, which commits unless its block raises."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Lock
from typing import Any, Literal, TypeVar

from sqlalchemy import Connection, Engine, exc
from tenacity import Retrying, retry_if_exception, stop_after_delay

T = TypeVar("T")
# An unsynced write outlives the process, but a power cut before the next write may undo it.
Purpose = Literal["one query", "reading", "writing", "unsynced writing"]

PATIENCE = 1.0  # seconds to wait for a lock
LONGEST_QUEUE = 30  # seconds to wait behind this process's own transactions
_MOST_SPARE = 5


def driver_of(connection: Connection) -> Any:
    return connection.connection.dbapi_connection


def _queue_for(take: Callable[[], T], is_out: Callable[[], object]) -> T:
    """Tries again when `take` times out. A long queue is no outage: those ahead would find one."""
    queueing = Retrying(
        retry=retry_if_exception(lambda f: isinstance(f, exc.TimeoutError) and not is_out()),
        stop=stop_after_delay(LONGEST_QUEUE),
        reraise=True,
    )
    return queueing(take)


class PostgresConnections:
    def __init__(self, engine: Engine, is_out: Callable[[], object]) -> None:
        self._engine, self._is_out = engine, is_out

    @contextmanager
    def lend(self, purpose: Purpose) -> Iterator[Connection]:
        with ExitStack() as held:
            connection = _queue_for(lambda: held.enter_context(self._engine.begin()), self._is_out)
            if purpose == "reading":
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    def empty_log(self) -> bool:
        return True  # the server's own log is its administrator's

    def close(self) -> None:
        self._engine.dispose()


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
        unsynced = self._is_wal and purpose == "unsynced writing"
        if writing and not self._writer.acquire(blocking=False):
            _queue_for(self._take_writer, self._is_out)
        try:
            connection = self._take()
            driver = driver_of(connection)
            if unsynced:
                driver.execute("PRAGMA synchronous=NORMAL")
            if purpose != "one query":
                driver.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
            driver.commit()
            if unsynced:
                driver.execute("PRAGMA synchronous=FULL")
        except BaseException:
            if connection:
                driver_of(connection).rollback()
                if unsynced:
                    connection.invalidate()  # or the pool would lend it again, still unsynced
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

    def _take_writer(self) -> None:
        if not self._writer.acquire(timeout=2 * PATIENCE):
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
