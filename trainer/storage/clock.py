"""Stored times. The computer's clock may have been far out when one was written or is read."""

import time
from datetime import UTC, datetime

from sqlalchemy import Column, ColumnElement, Connection, or_

DAY = 24 * 3600  # seconds
DRIFT = 60  # seconds by which the clocks of two servers may differ
_LONGEST_GAP = 300 * DAY


def now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


def is_recent(moment: float, seconds: float) -> bool:
    """A moment in the future is not."""
    return -DRIFT < time.time() - moment < seconds


def not_recent(column: Column[float], seconds: float) -> ColumnElement[bool]:
    moment = time.time()
    return or_(column < moment - seconds, column > moment + DRIFT)


def restart_implausible(connection: Connection, column: Column[float]) -> None:
    """Sets times that only a wrong clock explains to the present, so that they expire nothing."""
    wrong = not_recent(column, _LONGEST_GAP)
    connection.execute(column.table.update().where(wrong).values({column: time.time()}))
