"""A feature's table of small documents, each of one learner and under a key."""

from collections.abc import Collection, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import BigInteger, Column, Connection, Table, Text, select

from trainer.accounts.learner import DAMAGED, Learner
from trainer.accounts.schema import IS_WORK
from trainer.core.reason import Refusal
from trainer.storage.database import Unavailable
from trainer.storage.schema import metadata, part_of, required
from trainer.storage.statements import Statement

T = TypeVar("T")


@dataclass
class _Row(Generic[T]):
    text: str
    serial: int  # rises with each write, so that no clock decides the order
    value: T | None = None  # once it has been parsed


class LearnerTable(Generic[T]):
    """A learner's rows are read a scope at a time, and written one by one.

    Past `most` in a scope, the one longest unchanged goes. With `optional`, rows that an outage
    hides read as none, so that a page can go on without them.
    """

    def __init__(
        self,
        name: str,
        kind: Any,
        *,
        most: int | None = None,
        optional: bool = False,
        is_work: bool = True,
    ) -> None:
        self._kind, self.most, self.optional = kind, most, optional
        self.table = Table(
            name,
            metadata,
            part_of("learner", "learners.id", primary_key=True),
            Column("scope", Text, primary_key=True),
            Column("key", Text, primary_key=True),
            *required(Text, "value"),
            *required(BigInteger, "serial"),
            info=IS_WORK if is_work else {},
        )
        own = "learner = :learner AND scope = :scope"
        self.select = Statement(
            f"SELECT key, value, serial FROM {name} WHERE {own} ORDER BY serial"
        )
        self.delete = Statement(f"DELETE FROM {name} WHERE {own} AND key = :key")
        self.upsert = Statement(
            f"INSERT INTO {name} (learner, scope, key, value, serial)"
            " VALUES (:learner, :scope, :key, :value, :serial) ON CONFLICT (learner, scope, key)"
            " DO UPDATE SET value = excluded.value, serial = excluded.serial"
        )

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._kind)

    def of(self, me: Learner, scope: str = "") -> "Rows[T]":
        return Rows(self, me, scope)

    def of_many(
        self, connection: Connection, learners: Collection[str], keys: Collection[str]
    ) -> dict[str, dict[str, T]]:
        """By learner and key. One damaged row does not hide the rest."""
        found: dict[str, dict[str, T]] = {learner: {} for learner in learners}
        wanted = self.table.c.learner.in_(learners), self.table.c.key.in_(keys)
        for row in connection.execute(select(self.table).where(*wanted)) if keys else ():
            with suppress(ValidationError):
                found[row.learner][row.key] = self.adapter.validate_json(row.value)
        return found


class Rows(MutableMapping[str, T]):
    """In the order of their last change. Setting or deleting one stores that at once.

    To change a value, read it and set it inside one `Learner.writing`.
    """

    def __init__(self, table: LearnerTable[T], me: Learner, scope: str) -> None:
        self._table, self._me, self._scope = table, me, scope

    def __getitem__(self, key: str) -> T:
        row = self._rows[key]
        if row.value is None:
            try:
                row.value = self._table.adapter.validate_json(row.text)
            except ValidationError:
                raise Refusal(DAMAGED) from None
        return row.value

    def __setitem__(self, key: str, value: T) -> None:
        table, written = self._table, self._table.adapter.dump_json(value).decode()
        with self._me.writing() as connection:
            rows = self._rows
            serial = next(reversed(rows.values())).serial + 1 if rows else 1
            table.upsert.change(connection, **self._owner, key=key, value=written, serial=serial)
            rows.pop(key, None)
            rows[key] = _Row(written, serial, value)
            while table.most and len(rows) > table.most:
                del self[next(iter(rows))]

    def __delitem__(self, key: str) -> None:
        with self._me.writing() as connection:
            self._table.delete.change(connection, **self._owner, key=key)
            self._rows.pop(key, None)

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._rows))

    def __len__(self) -> int:
        return len(self._rows)

    def text(self, key: str) -> str | None:
        """The value as it is stored."""
        row = self._rows.get(key)
        return row.text if row else None

    def latest_first(self) -> list[str]:
        return list(reversed(self._rows))

    @property
    def _rows(self) -> dict[str, _Row[T]]:
        if self._me.id is None and not self._me.problem:
            return {}
        try:
            return self._me.cached((self._table, self._scope), self._load)
        except Unavailable:
            if self._table.optional:
                return {}
            raise

    def _load(self, connection: Connection) -> dict[str, _Row[T]]:
        found = self._table.select.rows(connection, **self._owner)
        return {key: _Row(value, serial) for key, value, serial in found}

    @property
    def _owner(self) -> dict[str, str | None]:
        return {"learner": self._me.id, "scope": self._scope}
