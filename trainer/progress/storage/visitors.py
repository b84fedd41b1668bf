"""Clears what is stored of people who only looked around: a page, a language, an open puzzle."""

import time
from contextlib import suppress

from sqlalchemy import Connection, exists, select

from trainer.core.reason import Refusal
from trainer.progress.storage.database import Database
from trainer.progress.storage.queries import Snapshot
from trainer.progress.storage.tables import devices, game_players, learners, members, names

KEPT_DAYS = 30
BATCH = 200


def clear_visitors(database: Database) -> bool:
    """Looks at one batch, and says whether more may be due. Raises Unavailable."""
    old = learners.c.visitor_since < time.time() - KEPT_DAYS * 24 * 3600
    with database.read_one() as connection:
        due = connection.execute(select(learners.c.id).where(old).limit(BATCH)).scalars().all()
    if due:
        with database.writing() as connection:
            for learner in due:
                _clear(connection, learner)
    return len(due) == BATCH


def _clear(connection: Connection, learner: str) -> None:
    own = learners.c.id == learner
    text = connection.execute(select(learners.c.state).where(own).with_for_update()).scalar()
    known_as = connection.execute(select(names).where(names.c.learner == learner)).all()
    in_class = connection.execute(select(exists().where(members.c.learner == learner))).scalar()
    seated = connection.execute(select(exists().where(game_players.c.learner == learner))).scalar()
    with suppress(Refusal):  # a damaged record is left as it is
        state = Snapshot(text=text or "{}").state()
        chose = state.preferences.keys() - {"game"}
        stays = state.has_work or chose or in_class or seated
        if not stays and [row.name for row in known_as] == [""]:
            device = known_as[0].device
            shared = exists().where(names.c.device == device, names.c.learner != learner)
            if connection.execute(
                devices.delete().where(devices.c.hash == device, ~shared)
            ).rowcount:
                connection.execute(learners.delete().where(own))
    connection.execute(learners.update().where(own).values(visitor_since=None))
