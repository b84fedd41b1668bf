"""One learner as a tab knows them, with whatever it has read of their rows.

Every change gives the learner's row a new stamp. While the stamp is the one that this object
knows, all that it has read still holds, so a tap reads one row and writes only what it changes.
"""

import secrets
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from typing import Any, Self, TypeVar

from pydantic import ValidationError
from sqlalchemy import ColumnElement, Connection, Row, bindparam, exists, select

from trainer.accounts import queries
from trainer.accounts.schema import devices, learners, names
from trainer.accounts.settings import Settings
from trainer.core.fields import validated
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules, Setting
from trainer.storage.clock import now
from trainer.storage.database import Database, Unavailable

T = TypeVar("T")

DAMAGED = Reason("store-damaged")

_OTHERS = names.alias()
_SHARED = exists().where(_OTHERS.c.device == names.c.device, _OTHERS.c.learner != learners.c.id)
_OWN = learners.c["id", "stamp", "settings", "notice"]
_CURRENT = select(*_OWN, names.c.name, _SHARED.label("shared")).where(
    devices.c.hash == bindparam("device"),
    devices.c.learner == learners.c.id,
    names.c.device == devices.c.hash,
    names.c.learner == learners.c.id,
)
_IS_THE_ONE = learners.c.id == bindparam("learner")
_LOCKED = select(*_OWN, learners.c.utc_offset).where(_IS_THE_ONE).with_for_update()
_UPDATE = learners.update().where(_IS_THE_ONE)
_UPDATE_IF_UNCHANGED = _UPDATE.where(learners.c.stamp == bindparam("known"))


class Learner:
    """The current learner of a device. Making one stores nothing. Use it in one thread."""

    def __init__(
        self, database: Database, device: str, utc_offset: timedelta = timedelta()
    ) -> None:
        self.database, self.device, self.utc_offset = database, device, utc_offset
        self.id: str | None = None  # None until something has been stored
        self.name = ""  # empty until the learner gives one
        self.shares_device = False
        self.settings = Settings()
        self.notice: str | None = None
        self.damaged = False  # then nothing is written, so that what is left can be mended
        self.cache: dict[Hashable, Any] = {}
        self._stamp: int | None = None
        self._locked_in: Connection | None = None
        if device:
            self.refresh()

    @classmethod
    def by_id(cls, database: Database, learner: str) -> Self:
        """For a change that no tab of theirs makes. Use it inside `writing`."""
        found = cls(database, "")
        found.id = learner
        return found

    def refresh(self) -> None:
        """Becomes the device's current learner, who may be someone else, unless in an outage."""
        with suppress(Unavailable), self.database.read_one() as connection:
            row = connection.execute(_CURRENT, {"device": self.device}).first()
            self.name, self.shares_device = (row.name, row.shared) if row else ("", False)
            self._adopt(row)

    @property
    def problem(self) -> Reason | None:
        """Why nothing can be saved now; None when all is well."""
        return DAMAGED if self.damaged else self.database.fault

    @property
    def today(self) -> date:
        """By the learner's clock."""
        return (now() + self.utc_offset).date()

    def cached(self, key: Hashable, load: Callable[[Connection], T]) -> T:
        """What `load` reads, until someone else changes the learner. Raises Unavailable."""
        if key not in self.cache:
            with self.database.read_one() as connection:
                self.cache[key] = load(connection)
        value: T = self.cache[key]
        return value

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction in which nobody else changes the learner, who is made if need be.

        What is read of them inside it is as stored. Raises Refusal, and Unavailable is one.
        """
        with self.database.writing() as connection:
            if self._locked_in is not connection:
                self._lock(connection)
                self._locked_in = connection
            yield connection

    # Settings

    def set_language(self, code: str) -> None:
        self.change_settings(lambda old: {"language": code})

    def set_rules(self, game: str, rules: Rules) -> None:
        self.change_settings(lambda old: {"rules": old.rules | {game: rules.changes()}})

    def set_preference(self, name: str, value: Setting) -> None:
        """`name` is in lower case."""
        self.change_settings(lambda old: {"preferences": old.preferences | {name: value}})

    def change_settings(self, change: Callable[[Settings], dict[str, Any]]) -> None:
        """`change` gives the fields to replace."""
        with self.writing() as connection:
            self.settings = validated(Settings, dict(self.settings) | change(self.settings))
            text = self.settings.model_dump_json()
            connection.execute(_UPDATE, {"learner": self.id, "settings": text})

    def clear_notice(self) -> None:
        with self.writing() as connection:
            connection.execute(_UPDATE, {"learner": self.id, "notice": None})
            self.notice = None

    def _lock(self, connection: Connection) -> None:
        before = self.id, self.settings, self.notice

        def undo() -> None:
            self.id, self.settings, self.notice = before
            self.cache, self._stamp = {}, None

        self.database.if_not_stored(undo)
        stamp = _new_stamp()
        values = {"learner": self.id, "stamp": stamp, "utc_offset": self._offset_minutes}
        if not connection.execute(_UPDATE_IF_UNCHANGED, values | {"known": self._stamp}).rowcount:
            self._read_locked(connection)
            values |= {"learner": self.id, "utc_offset": self._offset_minutes}
            connection.execute(_UPDATE, values)
        self._stamp = stamp
        if self.damaged:
            raise Refusal(DAMAGED)

    def _read_locked(self, connection: Connection) -> None:
        learner = self.id or queries.lock_device(connection, self.device)
        learner = learner or queries.add_learner(connection, self.device, "")
        if (row := connection.execute(_LOCKED, {"learner": learner}).first()) is None:
            raise Refusal(Reason("store-no-such-learner"))
        self._adopt(row)
        if not self.device:
            self.utc_offset = timedelta(minutes=row.utc_offset)

    def _adopt(self, row: Row[*tuple[Any, ...]] | None) -> None:
        found = (row.id, row.stamp) if row else (None, None)
        if found == (self.id, self._stamp):
            return
        self.id, self._stamp = found
        self._locked_in = None
        self.cache, self.notice, self.damaged = {}, row.notice if row else None, False
        try:
            self.settings = Settings.model_validate_json(row.settings if row else "{}")
        except ValidationError:
            self.settings, self.damaged = Settings(), True

    @property
    def _offset_minutes(self) -> int:
        return self.utc_offset // timedelta(minutes=1)


def leave_notice(connection: Connection, which: ColumnElement[bool], notice: str) -> None:
    """For learners whose rows someone else changes. Their tabs then read everything afresh."""
    connection.execute(learners.update().where(which).values(notice=notice, stamp=_new_stamp()))


def _new_stamp() -> int:
    return secrets.randbits(62)
