"""SQL that runs on every tap. It goes straight to the driver, which takes a fifth of the time."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection

from trainer.storage.connections import driver_of


class Statement:
    """Written with `:name` for each value, in SQL that SQLite and PostgreSQL both read."""

    def __init__(self, sql: str) -> None:
        self._by_dialect = {"sqlite": sql, "postgresql": re.sub(r":(\w+)", r"%(\1)s", sql)}

    def rows(self, connection: Connection, **values: object) -> list[tuple[Any, ...]]:
        """SQLite gives a boolean as 0 or 1."""
        found: list[tuple[Any, ...]] = self._run(connection, values).fetchall()
        return found

    def change(self, connection: Connection, **values: object) -> int:
        """Gives the number of rows changed."""
        return int(self._run(connection, values).rowcount)

    def change_many(self, connection: Connection, rows: Iterable[Mapping[str, object]]) -> None:
        driver_of(connection).cursor().executemany(self._by_dialect[connection.dialect.name], rows)

    def _run(self, connection: Connection, values: dict[str, object]) -> Any:
        return driver_of(connection).execute(self._by_dialect[connection.dialect.name], values)
