"""Clears what is stored of people who only looked around: a page, a language, an open puzzle."""

import time
from contextlib import suppress
from functools import cache

from pydantic import ValidationError
from sqlalchemy import ColumnElement, Connection, Select, bindparam, exists, func, or_, select

from trainer.accounts.learner import Learner
from trainer.accounts.schema import IS_MEMBERSHIP, IS_WORK, devices, learners, names
from trainer.accounts.settings import Settings
from trainer.storage.clock import DAY, restart_implausible
from trainer.storage.database import Database
from trainer.storage.schema import metadata

KEPT_DAYS = 30
BATCH = 200


def has_begun(me: Learner) -> bool:
    """False for someone who has only looked around, or joined. Raises Unavailable."""
    if me.id is None:
        return False
    with me.database.read_one() as connection:
        return bool(me.settings.rules) or _has_rows(connection, me.id, with_memberships=False)


def came_first(me: Learner, other: Learner) -> bool:
    """Whether a learner was stored before another, if that one was. Raises Unavailable."""
    if me.id is None or other.id is None:
        return other.id is None
    oldest = func.coalesce(learners.c.visitor_since, 0)
    both = select(learners.c.id).where(learners.c.id.in_((me.id, other.id))).order_by(oldest)
    with me.database.read_one() as connection:
        return bool(connection.execute(both).scalar() == me.id)


def would_be_missed(connection: Connection, learner: str | None, settings: Settings) -> bool:
    return bool(settings.rules) or _has_rows(connection, learner, with_memberships=True)


def _has_rows(connection: Connection, learner: str | None, with_memberships: bool) -> bool:
    return bool(connection.execute(_any_row(with_memberships), {"learner": learner}).scalar())


@cache
def _any_row(with_memberships: bool) -> Select[bool]:
    return select(has_rows(bindparam("learner"), with_memberships))


def has_rows(learner: ColumnElement[str], with_memberships: bool = True) -> ColumnElement[bool]:
    wanted = (IS_WORK, IS_MEMBERSHIP) if with_memberships else (IS_WORK,)
    tables = (table for table in metadata.tables.values() if table.info in wanted)
    return or_(*(exists().where(table.c.learner == learner) for table in tables))


def never_clear(connection: Connection, learner: str | None) -> None:
    connection.execute(learners.update().filter_by(id=learner).values(visitor_since=None))


def clear_visitors(database: Database) -> bool:
    """Looks at one batch, and says whether more may be due. Raises Unavailable."""
    old = learners.c.visitor_since < time.time() - KEPT_DAYS * DAY
    with database.writing() as connection:
        restart_implausible(connection, learners.c.visitor_since)
        due = connection.execute(select(learners.c.id).where(old).limit(BATCH)).scalars().all()
        for learner in due:
            _clear(connection, learner)
    return len(due) == BATCH


def _clear(connection: Connection, learner: str) -> None:
    own = learners.c.id == learner
    text = connection.execute(select(learners.c.settings).where(own).with_for_update()).scalar()
    known_as = connection.execute(select(names).where(names.c.learner == learner)).all()
    with suppress(ValidationError):  # a damaged record is left as it is
        settings = Settings.model_validate_json(text or "{}")
        chose = settings.preferences.keys() - {"game"}
        stays = chose or would_be_missed(connection, learner, settings)
        if not stays and [row.name for row in known_as] == [""]:
            device = known_as[0].device
            shared = exists().where(names.c.device == device, names.c.learner != learner)
            alone = devices.delete().where(devices.c.hash == device, ~shared)
            if connection.execute(alone).rowcount:
                connection.execute(learners.delete().where(own))
    never_clear(connection, learner)
