"""A topic is something that pages watch, such as a class. Each change raises its version.

Its name must hold a random id. Only a hash of it is stored, or sent to a browser.
"""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from hashlib import sha256

from sqlalchemy import Connection, bindparam, select, text

from trainer.storage.schema import topics
from trainer.storage.statements import Statement

KEY_LENGTH = 24
_BATCH = 500  # keys in one query

# A version is at least the time in milliseconds, so it still rises after its row was cleared.
_RAISE = text(
    "INSERT INTO topics (key, version) VALUES (:key, :now) ON CONFLICT (key) DO UPDATE SET version"
    " = CASE WHEN topics.version < excluded.version THEN excluded.version"
    " ELSE topics.version + 1 END"
)
_VERSION = Statement("SELECT version FROM topics WHERE key = :key")
_VERSIONS = select(topics).where(topics.c.key.in_(bindparam("keys", expanding=True)))


def key_of(*names: str) -> str:
    return sha256("\n".join(names).encode(errors="replace")).hexdigest()[:KEY_LENGTH]


def bump(connection: Connection, *names: str) -> None:
    """Tells whoever watches these topics, if this `Database.writing` transaction commits."""
    bump_keys(connection, [key_of(name) for name in names])


def bump_keys(connection: Connection, keys: Collection[str]) -> None:
    connection.info["bumped"].update(keys)


@contextmanager
def saving_bumps(connection: Connection) -> Iterator[set[str]]:
    """Writes them last and in order, so that two transactions cannot deadlock over them."""
    info, bumped = connection.info, set[str]()
    info["bumped"] = bumped
    try:
        yield bumped
    finally:
        info.pop("bumped", None)
    for key in sorted(bumped):
        connection.execute(_RAISE, {"key": key, "now": int(time.time() * 1000)})


def batches(keys: Collection[str]) -> Iterator[list[str]]:
    listed = list(keys)
    return (listed[start : start + _BATCH] for start in range(0, len(listed), _BATCH))


def read_version(connection: Connection, key: str) -> int:
    return max((version for (version,) in _VERSION.rows(connection, key=key)), default=0)


def read_versions(connection: Connection, keys: Collection[str]) -> dict[str, int]:
    """0 for a topic that has not changed yet."""
    found = dict.fromkeys(keys, 0)
    for batch in batches(keys):
        found |= {row.key: row.version for row in connection.execute(_VERSIONS, {"keys": batch})}
    return found


def clear_topics(connection: Connection, before: float) -> None:
    connection.execute(topics.delete().where(topics.c.version < int(before * 1000)))
