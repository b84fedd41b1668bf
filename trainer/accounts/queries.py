"""Reads and writes who is on a device, inside a given transaction."""

import time

from sqlalchemy import Connection, select

from trainer.accounts.schema import devices, learners, names
from trainer.storage.database import insert_new
from trainer.storage.keys import new_id


def lock_device(connection: Connection, device: str) -> str | None:
    """Makes the device's row if need be, and gives the id of its current learner."""
    insert_new(connection, devices, hash=device)
    query = select(devices.c.learner).where(devices.c.hash == device).with_for_update()
    return connection.execute(query).scalar()


def add_learner(connection: Connection, device: str, name: str, settings: str = "{}") -> str:
    learner = new_id()
    new = {"id": learner, "settings": settings, "visitor_since": time.time()}
    connection.execute(learners.insert().values(new))
    connection.execute(names.insert().values(device=device, learner=learner, name=name))
    make_current(connection, device, learner)
    return learner


def make_current(connection: Connection, device: str, learner: str | None) -> None:
    connection.execute(devices.update().where(devices.c.hash == device).values(learner=learner))


def names_on(connection: Connection, device: str) -> dict[str, str]:
    query = select(names.c.learner, names.c.name).where(names.c.device == device)
    found = sorted(connection.execute(query), key=lambda row: row.name.casefold())
    return {row.learner: row.name for row in found}
