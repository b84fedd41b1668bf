"""One learner as a tab knows them, with whatever it has read of their rows.

Every change gives the learner's row a new stamp. While the stamp is the one that this object
knows, all that it has read still holds, so a tap reads one row and writes only what it changes.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import date, timedelta
from random import Random
from typing import Any, Self, TypeVar

from pydantic import ValidationError
from sqlalchemy import ColumnElement, Connection, select

from trainer.accounts import queries
from trainer.accounts.schema import learners
from trainer.accounts.settings import Settings
from trainer.core.fields import validated
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules, Setting
from trainer.storage.clock import now
from trainer.storage.database import Database, Transaction, Unavailable
from trainer.storage.statements import Statement

T = TypeVar("T")

DAMAGED = Reason("store-damaged")
_STAMPS = Random()

_CURRENT = Statement(
    "SELECT learners.id, stamp, settings, notice, name, EXISTS (SELECT 1 FROM names AS others"
    " WHERE others.device = devices.hash AND others.learner != learners.id)"
    " FROM devices JOIN learners ON learners.id = devices.learner"
    " JOIN names ON names.device = devices.hash AND names.learner = learners.id"
    " WHERE devices.hash = :device"
)
_STAMP_IF_UNCHANGED = Statement(
    "UPDATE learners SET stamp = :stamp, utc_offset = :utc_offset, seen = COALESCE(:seen, seen)"
    " WHERE id = :learner AND stamp = :known"
)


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
        self._locked_in: Transaction | None = None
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
            found = _CURRENT.rows(connection, device=self.device)
            *own, self.name, shared = found[0] if found else (None, None, "{}", None, "", False)
            self.shares_device = bool(shared)
            self._adopt(*own)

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

    def writing(self, synced: bool = True) -> AbstractContextManager[Connection]:
        """A transaction in which nobody else changes the learner, who is made if need be.

        What is read of them inside it is as stored. Raises Refusal, and Unavailable is one.
        """
        transaction = self.database.transaction
        if transaction and transaction is self._locked_in:
            return nullcontext(transaction.connection)
        return self._locked(synced)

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
            connection.execute(learners.update().filter_by(id=self.id).values(settings=text))

    def clear_notice(self) -> None:
        with self.writing() as connection:
            connection.execute(learners.update().filter_by(id=self.id).values(notice=None))
            self.notice = None

    @contextmanager
    def _locked(self, synced: bool) -> Iterator[Connection]:
        before = self.id, self.settings, self.notice

        def undo() -> None:
            self.id, self.settings, self.notice = before
            self.cache, self._stamp = {}, None

        with self.database.writing(synced) as connection:
            self.database.if_not_stored(undo)
            if not self._stamp_if_unchanged(connection):
                self._read_locked(connection)
                self._stamp_if_unchanged(connection)
            if self.damaged:
                raise Refusal(DAMAGED)
            self._locked_in = self.database.transaction
            yield connection

    def _stamp_if_unchanged(self, connection: Connection) -> bool:
        """This also locks the learner's row."""
        stamp, minutes = _new_stamp(), self.utc_offset // timedelta(minutes=1)
        seen = now().timestamp() if self.device else None
        if unchanged := _STAMP_IF_UNCHANGED.change(
            connection,
            learner=self.id,
            known=self._stamp,
            stamp=stamp,
            utc_offset=minutes,
            seen=seen,
        ):
            self._stamp = stamp
        return bool(unchanged)

    def _read_locked(self, connection: Connection) -> None:
        learner = self.id or queries.lock_device(connection, self.device)
        learner = learner or queries.add_learner(connection, self.device, "")
        own = select(learners).filter_by(id=learner).with_for_update()
        if (row := connection.execute(own).first()) is None:
            raise Refusal(Reason("store-no-such-learner"))
        self._adopt(row.id, row.stamp, row.settings, row.notice)
        if not self.device:
            self.utc_offset = timedelta(minutes=row.utc_offset)

    def _adopt(
        self, learner: str | None, stamp: int | None, settings: str, notice: str | None
    ) -> None:
        if (learner, stamp) == (self.id, self._stamp):
            return
        self.id, self._stamp, self._locked_in = learner, stamp, None
        self.cache, self.notice, self.damaged = {}, notice, False
        try:
            self.settings = Settings.model_validate_json(settings)
        except ValidationError:
            self.settings, self.damaged = Settings(), True


def leave_notice(connection: Connection, which: ColumnElement[bool], notice: str) -> None:
    """For learners whose rows someone else changes. Their tabs then read everything afresh."""
    connection.execute(learners.update().where(which).values(notice=notice, stamp=_new_stamp()))


def _new_stamp() -> int:
    return _STAMPS.getrandbits(62)
