"""Who is watching a topic. Going away and coming back both count as changes of it."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, bindparam, select

from trainer.storage.clock import not_recent
from trainer.storage.database import insert_new
from trainer.storage.schema import presence
from trainer.storage.topics import batches, bump_keys, key_of

_HERE = select(presence.c.key).where(presence.c.topic == bindparam("topic"), ~presence.c.away)


def read_here(connection: Connection, topic: str) -> set[str]:
    return set(connection.execute(_HERE, {"topic": key_of(topic)}).scalars())


def arrive(connection: Connection, topic: str, who: str, now: float) -> None:
    """Only this adds a row, so a browser cannot invent watchers."""
    key = key_of(topic, who)
    insert_new(connection, presence, key=key, topic=key_of(topic), seen=now, away=True)
    mark_seen(connection, [key], now)


def mark_seen(connection: Connection, keys: Collection[str], now: float) -> None:
    for batch in batches(keys):
        _set(connection, presence.c.key.in_(batch), away=False, seen=now)


def mark_away(connection: Connection, silent_for: float) -> None:
    _set(connection, ~presence.c.away & not_recent(presence.c.seen, silent_for), away=True)


def clear_presence(connection: Connection, before: float) -> None:
    connection.execute(presence.delete().where(presence.c.seen < before))


def _set(connection: Connection, which: ColumnElement[bool], away: bool, **values: float) -> None:
    # A locked row is being set by another process, and waiting for it could deadlock.
    rows = connection.execute(select(presence).where(which).with_for_update(skip_locked=True)).all()
    for batch in batches([row.key for row in rows]):
        chosen = presence.update().where(presence.c.key.in_(batch))
        connection.execute(chosen.values(away=away, **values))
    bump_keys(connection, {row.topic for row in rows if row.away != away})
