"""A learner's side of a class. A learner is in one class at a time."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from trainer.core.reason import BadInput, Reason, Refusal
from trainer.progress import codes
from trainer.progress.classes.handing_back import take_over
from trainer.progress.classes.records import Classroom, ClassSet, classroom_in, locked, read_sets
from trainer.progress.classes.results import Assignment, Result, own_results
from trainer.progress.classes.topics import answers_topic, class_topic
from trainer.progress.game_tables.rows import announce_players
from trainer.progress.models.values import likeness, read_name
from trainer.progress.storage import queries
from trainer.progress.storage.cache import Cache
from trainer.progress.storage.database import Unavailable
from trainer.progress.storage.repository import Repository
from trainer.progress.storage.tables import classes, devices, game_players, learners, members, votes
from trainer.progress.storage.topics import bump

MOST_MEMBERS = 200
LONGEST_ANSWER = 500

_OWN_VOTE = (votes.c.learner == members.c.learner) & (votes.c.turn == classes.c.turn)
_MEMBERSHIP = (
    select(classes, members.c.learner, members.c.nickname)
    .add_columns(votes.c.answer)
    .select_from(members.join(classes).outerjoin(votes, _OWN_VOTE))
    .where(devices.c.hash == bindparam("device"), devices.c.learner == members.c.learner)
)


@dataclass(frozen=True)
class Membership:
    classroom: Classroom
    nickname: str
    vote: str | None  # their answer to the live item

    @property
    def voted(self) -> bool:
        return self.vote is not None


class KnownClasses:
    """What members go on with while the database is out."""

    def __init__(self) -> None:
        # By device, with the learner's id.
        self.memberships: Cache[tuple[str, Membership]] = Cache()
        self.sets: Cache[list[ClassSet]] = Cache(50)  # by class


class Member:
    """The reads never fail for an outage. The changes raise Unavailable."""

    def __init__(self, repository: Repository, known: KnownClasses, device: str) -> None:
        self._repository = repository
        self._known = known
        self._device = device

    def membership(self) -> Membership | None:
        """None outside a class. It takes one query."""
        with suppress(Unavailable), self._repository.database.read_one() as connection:
            if row := connection.execute(_MEMBERSHIP, {"device": self._device}).first():
                membership = Membership(
                    classroom_in(row), row.nickname, row.answer if row.live else None
                )
                self._known.memberships.put(self._device, (row.learner, membership))
                return membership
            self._known.memberships.forget(self._device)
        known, current = (
            self._known.memberships.get(self._device),
            self._repository.known.get(self._device),
        )
        return known[1] if known and (current is None or current.id == known[0]) else None

    def sets(self) -> list[ClassSet]:
        """Those that are assigned, the oldest first."""
        if (membership := self.membership()) is None:
            return []
        class_id = membership.classroom.id
        with suppress(Unavailable), self._repository.database.reading() as connection:
            self._known.sets.put(class_id, read_sets(connection, class_id, only_assigned=True))
        return self._known.sets.get(class_id) or []

    def answers(self) -> dict[Assignment, Result]:
        """The learner's own results in the class; none while the database is out."""
        with suppress(Unavailable), self._repository.database.reading() as connection:
            return own_results(connection, self._device)
        return {}

    def join(self, code: str, nickname: str, address: str = "") -> Classroom:
        """Joining one's own class again changes the nickname.

        `address` is the client's network address, by which wrong codes are also counted.
        """
        nickname = read_name(nickname)
        wanted = select(classes).where(
            classes.c.code == codes.read_code(code), classes.c.title != ""
        )

        def enter(connection: Connection) -> Classroom | None:
            if (row := connection.execute(locked(wanted)).first()) is None:
                return None
            self._enroll(connection, row, nickname)
            return classroom_in(row)

        self._repository.catch_up()
        wrong = Reason("store-wrong-class-code")
        classroom = codes.guess(self._repository.database, self._device, address, enter, wrong)
        self._repository.read(self._device)
        self.membership()
        return classroom

    def leave(self) -> None:
        """Takes the learner's nickname and results out of the class."""
        with self._repository.at_once() as connection:
            learner = queries.current(connection, self._device).id
            own = members.c.learner == learner
            if class_id := connection.execute(select(members.c.class_id).where(own)).scalar():
                bump(connection, answers_topic(class_id))
                announce_players(connection, game_players.c.member == learner)
            connection.execute(members.delete().where(own))
        self._known.memberships.forget(self._device)

    def dismiss_departure(self) -> None:
        with self._repository.at_once() as connection:
            _clear_departure(connection, queries.current(connection, self._device).id)

    def vote(self, turn: int, answer: str, correct: bool) -> bool:
        """Adds to the live tally, which groups equal `answer`s. Says whether it counted.

        Only a member's first answer to the item now up counts, and only before the reveal.
        """
        if len(answer) > LONGEST_ANSWER or not answer.isprintable():
            raise BadInput(Reason("store-bad-vote", most=LONGEST_ANSWER))
        with self._repository.database.writing() as connection:
            held = _MEMBERSHIP.with_for_update(of=members)
            if connection.execute(held, {"device": self._device}).first() is None:
                return False
            # Read again: the lock may have been held by this member's other tab.
            row = connection.execute(_MEMBERSHIP, {"device": self._device}).first()
            if (
                not row
                or not row.live
                or row.revealed
                or row.turn != turn
                or row.answer is not None
            ):
                return False
            given = {"turn": turn, "answer": answer, "correct": correct}
            connection.execute(votes.insert().values(learner=row.learner, class_id=row.id, **given))
            bump(connection, answers_topic(row.id))
        return True

    def _enroll(self, connection: Connection, classroom: Row[Any], nickname: str) -> None:
        learner = str(queries.lock_learner(connection, self._device, None).id)
        mine = connection.execute(select(members.c.class_id).filter_by(learner=learner)).scalar()
        if mine not in (None, classroom.id):
            raise Refusal(Reason("store-in-other-class"))
        others = (
            select(members).filter_by(class_id=classroom.id).where(members.c.learner != learner)
        )
        taken = {row.likeness: row for row in connection.execute(others)}
        holder = taken.get(likeness(nickname))
        if holder and (mine or (holder.return_until or 0) < time.time()):
            raise BadInput(Reason("store-name-taken", name=nickname))
        if not holder and len(taken) >= MOST_MEMBERS:
            raise Refusal(Reason("store-class-full", most=MOST_MEMBERS))
        if not mine:
            # With no name yet, since the old holder of the nickname has still to give it up.
            new = {"learner": learner, "class_id": classroom.id, "nickname": "", "likeness": ""}
            connection.execute(members.insert().values(new))
        if holder:
            take_over(connection, classroom, holder.learner, learner)
            bump(connection, class_topic(classroom.id))
        called = {"nickname": nickname, "likeness": likeness(nickname)}
        connection.execute(members.update().filter_by(learner=learner).values(called))
        _clear_departure(connection, learner)
        bump(connection, answers_topic(classroom.id))


def _clear_departure(connection: Connection, learner: str | None) -> None:
    connection.execute(learners.update().filter_by(id=learner).values(departure=None))
