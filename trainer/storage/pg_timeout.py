"""A PostgreSQL connection that gives up on a server that has frozen.

libpq's own timeouts notice a dead machine, but not a hung server on a live one.
"""

from collections.abc import Generator
from time import monotonic
from typing import Any

import psycopg

SILENCE = 4.0  # seconds with no reply


class TimeoutConnection(psycopg.Connection[Any]):
    no_timeout = False  # for migrations, which may rightly take long

    def wait(self, gen: Generator[Any, Any, Any], *args: Any, **options: Any) -> Any:
        try:
            return super().wait(gen if self.no_timeout else _limited(gen), *args, **options)
        except TimeoutError:
            self.pgconn.finish()
            raise psycopg.OperationalError("the server does not answer") from None


def _limited(steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
    """Raises TimeoutError after SILENCE. psycopg sends 0 each time that it polls in vain."""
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
