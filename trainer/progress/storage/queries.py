"""Reads and writes the rows of devices, learners and attempts, inside a given transaction."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, Row, bindparam, exists, select

from trainer.core.reason import Reason, Refusal
from trainer.progress.codes import new_id
from trainer.progress.models.records import LARGEST_STATE, Attempt, State
from trainer.progress.storage.database import insert_new
from trainer.progress.storage.tables import attempts, devices, learners, members, names

# Built once, since these run on every tap.
_IN_CLASS = select(members.c.learner).where(members.c.learner == learners.c.id).exists()
_OTHERS = names.alias()
_SHARED = exists().where(_OTHERS.c.device == names.c.device, _OTHERS.c.learner != learners.c.id)
_NAMED = select(
    learners.c.id, names.c.name, learners.c.state, _IN_CLASS, _SHARED, learners.c.departure
).where(names.c.device == bindparam("device"), names.c.learner == learners.c.id)
_CURRENT = _NAMED.where(devices.c.hash == names.c.device, devices.c.learner == learners.c.id)
_LOCKED = _NAMED.where(learners.c.id == bindparam("learner")).with_for_update(of=learners)
_ATTEMPT = select(attempts).where(
    attempts.c.learner == bindparam("learner"), attempts.c.key == bindparam("key")
)
_SAVE = learners.update().where(learners.c.id == bindparam("learner"))


@dataclass(frozen=True)
class Snapshot:
    """A learner as stored. `id` is None until something is."""

    id: str | None = None
    name: str = ""
    text: str = "{}"
    in_class: bool = False
    shares_device: bool = False
    departure: str | None = None

    def state(self) -> State:
        """A copy of the caller's own."""
        try:
            return State.model_validate_json(self.text)
        except ValidationError:
            raise Refusal(Reason("store-damaged")) from None


def current(connection: Connection, device: str) -> Snapshot:
    row = connection.execute(_CURRENT, {"device": device}).first()
    return Snapshot(*row) if row else Snapshot()


def lock_device(connection: Connection, device: str) -> str | None:
    """Makes the device's row if need be, and gives the id of its current learner."""
    insert_new(connection, devices, hash=device)
    query = select(devices.c.learner).where(devices.c.hash == device).with_for_update()
    return connection.execute(query).scalar()


def lock_learner(connection: Connection, device: str, learner: str | None) -> Snapshot:
    """One of the device's learners. None means the current one, who is made if need be."""
    learner = learner or lock_device(connection, device) or add_learner(connection, device, "")
    row = connection.execute(_LOCKED, {"device": device, "learner": learner}).first()
    if row is None:
        raise Refusal(Reason("store-no-such-learner"))
    return Snapshot(*row)


def add_learner(connection: Connection, device: str, name: str, state: str = "{}") -> str:
    learner = new_id()
    connection.execute(learners.insert().values(id=learner, state=state, visitor_since=time.time()))
    connection.execute(names.insert().values(device=device, learner=learner, name=name))
    make_current(connection, device, learner)
    return learner


def make_current(connection: Connection, device: str, learner: str | None) -> None:
    connection.execute(devices.update().where(devices.c.hash == device).values(learner=learner))


def names_on(connection: Connection, device: str) -> dict[str, str]:
    query = select(names.c.learner, names.c.name).where(names.c.device == device)
    found = sorted(connection.execute(query), key=lambda row: row.name.casefold())
    return {row.learner: row.name for row in found}


def changed(old: Snapshot, state: State) -> Snapshot:
    """Refuses a state past its limits: what could not be read back is never written."""
    text = state.model_dump_json()
    with suppress(ValidationError):
        if len(text) <= LARGEST_STATE:
            State.model_validate_json(text)
            return replace(old, text=text)
    raise Refusal(Reason("store-no-room"))


def save(connection: Connection, old: Snapshot, state: State) -> Snapshot:
    new = changed(old, state)
    if new != old:
        connection.execute(_SAVE, {"learner": old.id, "state": new.text})
    return new


def attempt_row(learner: str | None, attempt: Attempt) -> dict[str, Any]:
    puzzle = json.dumps(attempt.puzzle, separators=(",", ":"))
    return vars(attempt) | {"learner": learner, "puzzle": puzzle, "at": attempt.at.timestamp()}


def attempt(connection: Connection, learner: str, key: str) -> Attempt | None:
    row = connection.execute(_ATTEMPT, {"learner": learner, "key": key}).first()
    return attempt_in(row) if row else None


def attempt_in(row: Row[Any]) -> Attempt:
    fields = {name: getattr(row, name) for name in Attempt.model_fields}
    fields |= {"puzzle": json.loads(row.puzzle), "at": datetime.fromtimestamp(row.at, UTC)}
    return Attempt.model_construct(**fields)
