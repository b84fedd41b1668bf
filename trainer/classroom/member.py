"""A learner's side of a class. A learner is in one class at a time."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from trainer.accounts import codes
from trainer.accounts.learner import Learner
from trainer.accounts.names import find_named, likeness, read_name
from trainer.classroom.departure import Departure, read_departure
from trainer.classroom.handing_back import RETURN_MINUTES, take_over
from trainer.classroom.records import Classroom, ClassSet, classroom_in, locked, read_sets
from trainer.classroom.results import Assignment, Result, note_result, own_results
from trainer.classroom.schema import classes, members, votes
from trainer.classroom.topics import answers_topic, class_topic
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.progress.attempts import Attempt
from trainer.progress.habits.store import CheckedMove, HabitStore
from trainer.progress.progress import Progress
from trainer.storage.clock import is_recent
from trainer.storage.database import Unavailable
from trainer.storage.topics import bump
from trainer.tables.rows import announce_players
from trainer.tables.schema import game_players

MOST_MEMBERS = 200
LONGEST_ANSWER = 500

_OWN_VOTE = (votes.c.learner == members.c.learner) & (votes.c.turn == classes.c.turn)
_MEMBERSHIP = (
    select(classes, members.c.learner, members.c.nickname)
    .add_columns(votes.c.answer)
    .select_from(members.join(classes).outerjoin(votes, _OWN_VOTE))
    .where(members.c.learner == bindparam("learner"))
)


@dataclass(frozen=True)
class Membership:
    classroom: Classroom
    nickname: str
    vote: str | None  # their answer to the live item

    @property
    def voted(self) -> bool:
        return self.vote is not None


class Member:
    """Each method but `membership` may raise Unavailable."""

    def __init__(self, me: Learner) -> None:
        self._me, self._database = me, me.database

    def membership(self) -> Membership | None:
        """None outside a class. During an outage it is as this tab last saw it."""
        me = self._me
        # Joining changes the learner's stamp, so one in no class need not be looked up again.
        if me.id and me.cache.get("membership", True):
            with suppress(Unavailable), self._database.read_one() as connection:
                row = connection.execute(_MEMBERSHIP, {"learner": me.id}).first()
                me.cache["membership"] = row and Membership(
                    classroom_in(row), row.nickname, row.answer if row.live else None
                )
        known: Membership | None = me.cache.get("membership")
        return known

    @property
    def departure(self) -> Departure | None:
        """Why they are no longer in their class, until `Learner.clear_notice`."""
        return read_departure(self._me.notice)

    def sets(self) -> list[ClassSet]:
        """Those that are assigned, the oldest first."""
        if (membership := self.membership()) is None:
            return []
        with self._database.read_one() as connection:
            return read_sets(connection, membership.classroom.id, only_assigned=True)

    def answers(self) -> dict[Assignment, Result]:
        """The learner's own results in the class."""
        with self._database.read_one() as connection:
            return own_results(connection, self._me.id)

    def answer(
        self, attempt: Attempt, assignments: Sequence[Assignment], move: CheckedMove | None = None
    ) -> None:
        """Counts in the learner's progress, and as their result for each of these items."""
        with self._me.writing() as connection:
            # Someone who left the class and came back may repeat an earlier try.
            if counted := Progress(self._me).answer(attempt):
                # A hint names the habit, and a replay follows an explanation.
                unaided = counted.first_try and not counted.hinted and counted.source != "replay"
                checks = move.checks if move and unaided else ()
                if move and checks:
                    HabitStore(self._me, counted.game).note([move])
                for assignment in assignments:
                    if note_result(connection, str(self._me.id), assignment, counted, checks):
                        checks = ()  # in two sets, it is still one answer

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
            with self._me.writing():
                self._enroll(connection, row, nickname)
            return classroom_in(row)

        wrong = Reason("store-wrong-class-code")
        return codes.guess(self._database, self._me.device, address, enter, wrong)

    def leave(self) -> None:
        """Takes the learner's nickname and results out of the class."""
        with self._database.erasing(), self._me.writing() as connection:
            own = members.c.learner == self._me.id
            if class_id := connection.execute(select(members.c.class_id).where(own)).scalar():
                bump(connection, answers_topic(class_id))
                announce_players(connection, game_players.c.member == self._me.id)
            connection.execute(members.delete().where(own))
            self._me.cache["membership"] = None

    def vote(self, turn: int, answer: str, correct: bool) -> bool:
        """Adds to the live tally, which groups equal `answer`s. Says whether it counted.

        Only a member's first answer to the item now up counts, and only before the reveal.
        """
        if len(answer) > LONGEST_ANSWER or not answer.isprintable():
            raise BadInput(Reason("store-bad-vote", most=LONGEST_ANSWER))
        with self._me.writing() as connection:
            row = connection.execute(_MEMBERSHIP, {"learner": self._me.id}).first()
            if not row or not row.live or row.turn != turn:
                return False
            if row.revealed or row.answer is not None:
                return False
            given = {"turn": turn, "answer": answer, "correct": correct}
            connection.execute(votes.insert().values(learner=row.learner, class_id=row.id, **given))
            bump(connection, answers_topic(row.id))
        return True

    def _enroll(self, connection: Connection, classroom: Row[Any], nickname: str) -> None:
        learner = str(self._me.id)
        mine = connection.execute(select(members.c.class_id).filter_by(learner=learner)).scalar()
        if mine not in (None, classroom.id):
            raise Refusal(Reason("store-in-other-class"))
        others = (
            select(members).filter_by(class_id=classroom.id).where(members.c.learner != learner)
        )
        taken = connection.execute(others).all()
        holder = find_named(nickname, taken, lambda row: row.nickname)
        if holder and (mine or not _is_handed_back(holder)):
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
        seated = game_players.c.member == learner
        connection.execute(game_players.update().where(seated).values(nickname=nickname))
        announce_players(connection, seated)
        self._me.clear_notice()
        self._me.cache.clear()  # a nickname that is handed back brings its games along
        bump(connection, answers_topic(classroom.id))


def _is_handed_back(member: Row[Any]) -> bool:
    seconds = RETURN_MINUTES * 60
    return member.return_until is not None and is_recent(member.return_until - seconds, seconds)
