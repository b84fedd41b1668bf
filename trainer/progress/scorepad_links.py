"""Read-only links to a learner's scorepad, which they can withdraw."""

from contextlib import suppress

from sqlalchemy import select

from trainer.core.reason import Reason, Refusal
from trainer.core.token import is_token, new_token
from trainer.progress.models.scorepad import Scorepad
from trainer.progress.storage.database import Database, Unavailable, insert_new
from trainer.progress.storage.queries import Snapshot
from trainer.progress.storage.tables import learners, scorepad_links
from trainer.progress.storage.topics import bump


def scorepad_topic(pad: str) -> str:
    return f"scorepad {pad}"


class ScorepadLinks:
    """Each method but `token` may raise Unavailable."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def token(self, learner: str | None, pad: str) -> str | None:
        own = select(scorepad_links.c.token).filter_by(learner=learner, pad=pad)
        with suppress(Unavailable), self._database.read_one() as connection:
            return connection.execute(own).scalar()
        return None

    def share(self, learner: str, pad: str) -> None:
        with self._database.writing() as connection:
            insert_new(connection, scorepad_links, token=new_token(), learner=learner, pad=pad)

    def withdraw(self, learner: str, pad: str) -> None:
        with self._database.writing() as connection:
            connection.execute(scorepad_links.delete().filter_by(learner=learner, pad=pad))
            bump(connection, scorepad_topic(pad))

    def open(self, token: str) -> tuple[str, Scorepad]:
        """The scorepad and its id. Raises Refusal if the link opens none."""
        shared = select(scorepad_links.c.pad, learners.c.state).select_from(
            scorepad_links.join(learners)
        )
        shared = shared.where(scorepad_links.c.token == (token if is_token(token) else ""))
        with self._database.read_one() as connection:
            row = connection.execute(shared).first()
        if row and (pad := Snapshot(text=row.state).state().scorepads.get(row.pad)):
            return row.pad, pad
        raise Refusal(Reason("pad-link-gone"))
