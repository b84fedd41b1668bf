"""Reads a device's learner and applies changes to them, with or without the database."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from sqlalchemy import Connection

from trainer.core.reason import Refusal
from trainer.progress.models.records import State
from trainer.progress.storage import queries
from trainer.progress.storage.cache import Cache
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


class _Overtaken(Exception):
    """Rolls back a write that was worked out from an older learner, or that repeats an answer."""


class Repository:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.outbox = Outbox(database)
        self.known: Cache[Snapshot] = Cache()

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
        """Applies the edits at once to the learner as stored, who may be newer than `seen`."""
        key = next((edit.key for edit in edits if edit.key), None)
        learner, outcome = seen.id, [seen]

        def store() -> Saved:
            # Only at the first try: a write that has had to wait no longer holds what was seen.
            if outcome and (swapped := self._swap(device, outcome[0], edits)):
                outcome[:] = [swapped]
                return Saved.STORED
            with self.database.writing() as connection:
                found = queries.lock_learner(connection, device, learner)
                state = found.state()
                new = [
                    one for one in edits if not one.extra or one.extra(connection, str(found.id))
                ]
                for edit in new:
                    edit.change(state)
                found = queries.save(connection, found, state)
            outcome[:] = [found]
            return Saved.STORED if len(new) == len(edits) else Saved.REPEAT

        def remember() -> None:
            known = self.known.get(device)
            base = known if known and learner in (None, known.id) else seen
            outcome[:] = [_edited(base, edits)]
            self._note(device, outcome[0])

        try:
            saved = self.outbox.send(Write(device, store, key), remember)
        except Refusal:  # the learner was deleted meanwhile, or their record is damaged or full
            return Saved.LOST, seen
        result = outcome.pop()  # or every waiting write would hold on to a whole state
        if saved:
            self._note(device, result)
        return saved, result

    def _swap(self, device: str, seen: Snapshot, edits: Sequence[Edit]) -> Snapshot | None:
        """The usual case, worked out before the lock is taken. None if anything has changed."""
        if seen.id is None:
            return None
        try:
            new = _edited(seen, edits)
        except Refusal:
            return None
        extras = [edit.extra for edit in edits if edit.extra]
        writing = self.database.writing if extras else self.database.write_one
        with suppress(_Overtaken), writing() as connection:
            if not queries.swap(connection, device, seen, new) or not all(
                b(connection, seen.id) for b in extras
            ):
                raise _Overtaken
            return new
        return None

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
