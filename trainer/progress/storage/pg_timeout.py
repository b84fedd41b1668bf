"""A PostgreSQL connection that gives up on a server that has frozen.

No libpq setting covers a server whose machine still answers while it does not.
"""

from collections.abc import Generator
from time import monotonic
from typing import Any

import psycopg

SILENCE = 4.0  # seconds


class TimeoutConnection(psycopg.Connection[Any]):
    no_timeout = False  # for migrations, which may rightly take long

    def wait(self, gen: Generator[Any, Any, Any], *args: Any, **options: Any) -> Any:
        try:
            return super().wait(gen if self.no_timeout else _limited(gen), *args, **options)
        except TimeoutError:
            self.pgconn.finish()
            raise psycopg.OperationalError("the server does not answer") from None


def _limited(steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
    """psycopg resumes a step several times a second, with nothing ready if it only waited."""
    heard = monotonic()
    try:
        wanted = next(steps)
        while True:
            if ready := (yield wanted):
                heard = monotonic()
            elif monotonic() - heard > SILENCE:
                raise TimeoutError
            wanted = steps.send(ready)
    except StopIteration as done:
        return done.value
