"""Gives a learner back to a phone that has lost its cookie, on the host's word.

The phone gains the learner beside whoever it has, and no other device loses them, so nothing is
merged and an undo loses nothing. A code only names a phone, so it is no secret.
"""

import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, select

from trainer.accounts import codes, queries
from trainer.accounts.device import Device
from trainer.accounts.learner import Learner
from trainer.accounts.schema import handover_codes, handovers, learners, names
from trainer.core.reason import Reason, Refusal
from trainer.storage.clock import DAY, not_recent
from trainer.storage.database import Database, insert_new
from trainer.storage.keys import new_id
from trainer.storage.topics import bump

CODE_LENGTH = 5
CODE_MINUTES = 30


@dataclass(frozen=True)
class Phone:
    """One that shows a code."""

    id: str
    device: str
    code: str


@dataclass(frozen=True)
class Handover:
    device: str
    learner: str
    code: str
    at: float


# On the phone


def ask(me: Learner) -> None:
    """Gives this browser a code, unless it has one."""
    with me.database.writing() as connection:
        connection.execute(handover_codes.delete().where(_expired()))
        while not _waiting(connection, handover_codes.c.device == me.device):
            new = {"id": new_id(), "code": codes.new_code(CODE_LENGTH), "since": time.time()}
            insert_new(connection, handover_codes, device=me.device, **new)


def own_code(me: Learner) -> str | None:
    with me.database.read_one() as connection:
        phone = _waiting(connection, handover_codes.c.device == me.device)
    return phone.code if phone else None


def is_fresh(me: Learner) -> bool:
    """Whether this browser was given its learner within a day, so that it may be a mistake."""
    own = select(handovers).filter_by(device=me.device, learner=me.id)
    with me.database.read_one() as connection:
        return connection.execute(own.where(~not_recent(handovers.c.at, DAY))).first() is not None


def undo_topic(device: str) -> str:
    return f"handover {device}"


# For the host


def find_phone(host: Learner, typed: str, address: str = "") -> Phone:
    """`address` is the host's network address, by which wrong codes are also counted."""
    shows = handover_codes.c.code == codes.read_code(typed)
    wrong = Reason("host-wrong-code", minutes=CODE_MINUTES)
    return codes.guess(host.database, host.device, address, lambda c: _waiting(c, shows), wrong)


def phone_by_id(database: Database, phone: str) -> Phone | None:
    with database.read_one() as connection:
        return _waiting(connection, handover_codes.c.id == phone)


def hand_over(database: Database, phone: Phone, learner: str, spare_name: str) -> None:
    """`spare_name` tells a learner with no name from the others on that phone."""
    with database.writing() as connection:
        if not connection.execute(handover_codes.delete().filter_by(id=phone.id)).rowcount:
            raise Refusal(Reason("host-code-over"))
        replaced = queries.lock_device(connection, phone.device)
        # The phone may be saving its first answer just now.
        both = select(learners.c.id).where(learners.c.id.in_([learner, replaced]))
        if learner not in connection.execute(both.with_for_update()).scalars().all():
            raise Refusal(Reason("host-learner-gone"))
        if learner in queries.names_on(connection, phone.device):
            raise Refusal(Reason("host-has-learner"))
        Device(Learner(database, phone.device)).receive(learner, spare_name)
        done = {"code": phone.code, "at": time.time(), "replaced": replaced}
        connection.execute(handovers.insert().values(device=phone.device, learner=learner, **done))


def latest(database: Database, skip: int, count: int) -> list[Handover]:
    query = select(handovers).order_by(handovers.c.at.desc()).offset(skip).limit(count)
    with database.read_one() as connection:
        return [Handover(r.device, r.learner, r.code, r.at) for r in connection.execute(query)]


def undo(database: Database, handover: Handover) -> None:
    """What the phone has done as that learner stays the learner's."""
    device, learner = handover.device, handover.learner
    with database.writing() as connection:
        done = select(handovers).filter_by(device=device, learner=learner)
        if (row := connection.execute(done).first()) is None:
            return
        current = queries.lock_device(connection, device)
        # Or a move code from that phone would still bring them to another.
        no_code = learners.update().values(move_hash=None, move_until=None)
        connection.execute(no_code.filter_by(id=learner))
        _keep_name(connection, device, learner)
        language = (phone := Learner(database, device)).settings.language
        Device(phone).remove(learner)
        bump(connection, undo_topic(device))
        if language and not queries.names_on(connection, device):
            phone.set_language(language)  # or whoever holds it could not read what happened
        if current == learner and row.replaced in queries.names_on(connection, device):
            queries.make_current(connection, device, row.replaced)


def _keep_name(connection: Connection, device: str, learner: str) -> None:
    """A learner who is on no other device goes to one that nobody has, to be handed back again."""
    held = connection.execute(select(names).filter_by(learner=learner)).all()
    if [row.device for row in held] == [device]:
        queries.lock_device(connection, nowhere := new_id())
        connection.execute(names.insert().values(held[0]._asdict() | {"device": nowhere}))


def _expired() -> ColumnElement[bool]:
    return not_recent(handover_codes.c.since, CODE_MINUTES * 60)


def _waiting(connection: Connection, which: ColumnElement[bool]) -> Phone | None:
    row = connection.execute(select(handover_codes).where(which, ~_expired())).first()
    return Phone(row.id, row.device, row.code) if row else None
