"""Reads a device's learner and applies changes to them, with or without the database."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from sqlalchemy import Connection

from trainer.core.reason import Reason, Refusal
from trainer.progress.models.records import State
from trainer.progress.storage import queries
from trainer.progress.storage.cache import Cache
from trainer.progress.storage.changes import Changes
from trainer.progress.storage.database import Database, Unavailable
from trainer.progress.storage.outbox import Outbox, Saved, Write
from trainer.progress.storage.queries import Snapshot

Change = Callable[[State], object]
# Writes a learner's other rows in the same transaction; False if they were there already.
ExtraWrite = Callable[[Connection, str], bool]


@dataclass(frozen=True)
class Edit:
    change: Change
    extra: ExtraWrite | None = None
    key: str | None = None  # the same for repeats of one answer


def _edited(old: Snapshot, edits: Sequence[Edit]) -> Snapshot:
    state = old.state()
    for edit in edits:
        edit.change(state)
    return queries.changed(old, state)


class Conflict(Refusal):
    """Raised by a change that was made for an older state, and would overwrite a newer one."""

    def __init__(self, reason: Reason, after_waiting: Reason) -> None:
        super().__init__(reason)
        self.after_waiting = after_waiting  # to tell later, if the write had to wait


class Repository:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.outbox = Outbox(database)
        self.changes = Changes(database)
        self.known: Cache[Snapshot] = Cache()
        self.conflicts: Cache[Reason] = Cache()  # by device, until a page has told of it

    def read(self, device: str) -> Snapshot:
        # What is known includes the waiting writes, and the database does not.
        if not (self.outbox.waiting(device) and self.known.get(device)):
            with suppress(Unavailable), self.database.read_one() as connection:
                found = queries.current(connection, device)
                if found.id:
                    return self.known.put(device, found)
                self.known.forget(device)
        return self.known.get(device) or Snapshot()

    def write(self, device: str, seen: Snapshot, edits: Sequence[Edit]) -> tuple[Saved, Snapshot]:
        """Applies the edits at once to the learner as stored, who may be newer than `seen`.

        Raises Conflict if an edit does.
        """
        key = next((edit.key for edit in edits if edit.key), None)
        learner, outcome, waited = seen.id, [seen], False

        def store() -> Saved:
            try:
                with self.database.writing() as connection:
                    found = queries.lock_learner(connection, device, learner)
                    state, owner = found.state(), str(found.id)
                    new = [one for one in edits if not one.extra or one.extra(connection, owner)]
                    for edit in new:
                        edit.change(state)
                    outcome[:] = [queries.save(connection, found, state)]
            except Conflict as conflict:
                if waited:
                    self.conflicts.put(device, conflict.after_waiting)
                raise
            return Saved.STORED if len(new) == len(edits) else Saved.REPEAT

        def remember() -> None:
            nonlocal waited
            known, waited = self.known.get(device), True
            base = known if known and learner in (None, known.id) else seen
            outcome[:] = [_edited(base, edits)]
            self._note(device, outcome[0])

        try:
            saved = self.outbox.send(Write(device, store, key), remember)
        except Conflict:
            raise
        except Refusal:  # the learner was deleted meanwhile, or their record is damaged or full
            return Saved.LOST, seen
        result = outcome.pop()  # or every waiting write would hold on to a whole state
        if saved:
            self._note(device, result)
        return saved, result

    def _note(self, device: str, snapshot: Snapshot) -> None:
        """A tab left open on another learner must not change who is current."""
        known = self.known.get(device)
        if known is None or known.id in (None, snapshot.id):
            self.known.put(device, snapshot)

    def catch_up(self) -> None:
        """Stores all that waits, or raises Unavailable."""
        if fault := self.database.fault:
            raise Unavailable(fault)
        self.outbox.flush()

    def at_once(self) -> AbstractContextManager[Connection]:
        """A transaction for what cannot wait, after all that does."""
        self.catch_up()
        return self.database.writing()
