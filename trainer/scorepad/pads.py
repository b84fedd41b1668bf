"""A learner's scorepads, and the read-only links to them, which they can withdraw."""

from sqlalchemy import Column, Table, Text, UniqueConstraint, select

from trainer.accounts.learner import Learner
from trainer.accounts.rows import LearnerTable
from trainer.core.reason import Reason, Refusal
from trainer.core.token import is_token, new_token
from trainer.scorepad.models import MOST_IN_A_ROW, Scorepad
from trainer.storage.clock import now
from trainer.storage.database import Database, insert_new
from trainer.storage.keys import fingerprint
from trainer.storage.schema import metadata, part_of, required
from trainer.storage.topics import bump

MOST_SCOREPADS = 500

SCOREPADS = LearnerTable[Scorepad]("scorepads", Scorepad)
_links = Table(
    "scorepad_links",
    metadata,
    Column("token", Text, primary_key=True),
    part_of("learner", "learners.id"),
    *required(Text, "pad"),
    UniqueConstraint("learner", "pad"),
)


def scorepad_topic(pad: str) -> str:
    return f"scorepad {pad}"


class Scorepads:
    """Each method may raise Unavailable."""

    def __init__(self, me: Learner) -> None:
        self._me = me
        self.kept = SCOREPADS.of(me)

    def replace(self, key: str, old: Scorepad | None, new: Scorepad) -> None:
        """Saves only over `old`. Raises Refusal if another tab was quicker, or there is no room."""
        with self._me.writing() as connection:
            if self.kept.get(key) not in (old, new):
                raise Refusal(Reason("pad-changed"))
            if key not in self.kept and len(self.kept) >= MOST_SCOREPADS:
                raise Refusal(Reason("pad-too-many", most=MOST_SCOREPADS))
            self.kept[key] = new
            bump(connection, scorepad_topic(key))

    def next_match(self, key: str) -> str:
        """Gives its key, which is the same at a second tap. Whoever watches follows along."""
        following = fingerprint(f"{key} next")
        with self._me.writing() as connection:
            if (old := self.kept.get(key)) is None:
                raise Refusal(Reason("pad-changed"))
            if len(old.earlier) + 1 >= MOST_IN_A_ROW:
                raise Refusal(Reason("pad-too-many-in-a-row", most=MOST_IN_A_ROW))
            if following not in self.kept:
                changes = {"lines": [], "begun": now(), "earlier": [*old.earlier, key]}
                self.replace(following, None, old.model_copy(update=changes))
                link = _links.update().filter_by(learner=self._me.id, pad=key)
                connection.execute(link.values(pad=following))
                bump(connection, scorepad_topic(key))
        return following

    def earlier(self, pad: Scorepad) -> list[Scorepad]:
        return [self.kept[key] for key in pad.earlier if key in self.kept]

    def delete(self, key: str, old: Scorepad) -> None:
        with self._me.database.erasing(), self._me.writing():
            if self.kept.get(key) not in (old, None):
                raise Refusal(Reason("pad-changed"))
            self.withdraw(key)
            del self.kept[key]

    def link_token(self, key: str) -> str | None:
        own = select(_links.c.token).filter_by(learner=self._me.id, pad=key)
        with self._me.database.read_one() as connection:
            return connection.execute(own).scalar()

    def share(self, key: str) -> None:
        with self._me.writing() as connection:
            if key in self.kept:
                insert_new(connection, _links, token=new_token(), learner=self._me.id, pad=key)

    def withdraw(self, *keys: str) -> None:
        own = _links.delete().filter_by(learner=self._me.id).where(_links.c.pad.in_(keys))
        with self._me.writing() as connection:
            connection.execute(own)
            bump(connection, *map(scorepad_topic, keys))


def open_link(database: Database, token: str) -> tuple[str, Scorepad, list[Scorepad]]:
    """The key, the scorepad and the matches before it. Raises Refusal if the link opens none."""
    with database.reading() as connection:
        shared = select(_links).filter_by(token=token if is_token(token) else "")
        if link := connection.execute(shared).first():

            def read(keys: list[str]) -> list[Scorepad]:
                return [*SCOREPADS.of_many(connection, [link.learner], keys)[link.learner].values()]

            for pad in read([link.pad]):
                return link.pad, pad, read(pad.earlier)
    raise Refusal(Reason("pad-link-gone"))
