"""What the holder of a class's secret can see and change."""

import json
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from trainer.accounts import codes
from trainer.accounts.names import likeness, read_name
from trainer.classroom.deals import ClassDeals, set_scope
from trainer.classroom.departure import Departure, end_membership
from trainer.classroom.habits import ClassHabit, read_habits
from trainer.classroom.handing_back import RETURN_MINUTES
from trainer.classroom.records import (
    Classroom,
    ClassSet,
    Seating,
    classroom_in,
    locked,
    read_sets,
    seating_in,
)
from trainer.classroom.results import Assignment, Results, read_results
from trainer.classroom.schema import classes, members, sets, votes
from trainer.classroom.slides import SlideLog
from trainer.classroom.topics import answers_topic, class_topic
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.rules import Rules
from trainer.core.token import new_token
from trainer.matches.saved import SAVED_MATCHES
from trainer.storage.database import Database, insert_new
from trainer.storage.keys import hashed, new_id
from trainer.storage.topics import bump
from trainer.storage.values import document
from trainer.tables.schema import game_rounds
from trainer.tables.service import Tables

CODE_LENGTH = 6
LONGEST_TITLE = 80
MOST_SETS = 100
MOST_SET_ITEMS = 500
LARGEST_SET = 1_000_000  # bytes
LARGEST_ITEM = 20_000


@dataclass(frozen=True)
class Votes:
    answer: str
    correct: bool
    count: int


@dataclass(frozen=True)
class Tally:
    members: int
    answers: tuple[Votes, ...]  # the commonest first

    @property
    def answered(self) -> int:
        return sum(votes.count for votes in self.answers)


def create_class(database: Database) -> str:
    """Gives the teacher's secret. It only holds sets, until `rename` gives it a title."""
    secret = new_token()
    row = {
        "id": new_id(),
        "secret_hash": hashed(secret),
        "title": "",
        "rules": "{}",
        "turn": 0,
        "revealed": False,
    }
    with database.writing() as connection:
        while not insert_new(connection, classes, code=codes.new_code(CODE_LENGTH), **row):
            continue
    return secret


def reissue_secret(database: Database, class_id: str) -> str:
    """For the host, when the teacher's is lost. The old one opens nothing from now on."""
    secret = new_token()
    with database.writing() as connection:
        own = classes.update().filter_by(id=class_id)
        if not connection.execute(own.values(secret_hash=hashed(secret))).rowcount:
            raise Refusal(Reason("host-class-gone"))
        bump(connection, answers_topic(class_id))  # so that the old link's open pages close
    return secret


class Teacher:
    """Every call checks the secret, and raises Refusal if it opens no class."""

    def __init__(self, database: Database, tables: Tables, secret: str) -> None:
        self._database, self._tables = database, tables
        self._own = select(classes).where(classes.c.secret_hash == hashed(secret.strip()))

    def classroom(self) -> Classroom:
        with self._class() as (_, row):
            return classroom_in(row)

    def rename(self, title: str) -> None:
        self._update(title=read_name(title, LONGEST_TITLE))

    def set_rules(self, game: str, rules: Rules) -> None:
        with self._class(writing=True) as (connection, row):
            chosen = json.dumps(json.loads(row.rules) | {game: rules.changes()})
            connection.execute(classes.update().filter_by(id=row.id).values(rules=chosen))

    def replace_secret(self) -> str:
        """Gives a new secret. The old one, and so this object, opens nothing from now on."""
        secret = new_token()
        self._update(secret_hash=hashed(secret))
        return secret

    def delete(self) -> None:
        """Deletes the class, its sets and its results. Members keep their own progress."""
        with self._database.erasing(), self._class(writing=True) as (connection, row):
            self._tables.delete_rounds(game_rounds.c.class_id == row.id)
            _delete_sets(connection, sets.c.class_id == row.id)
            end_membership(
                connection, Departure("deleted", row.title), members.c.class_id == row.id
            )
            connection.execute(classes.delete().filter_by(id=row.id))

    # Sets

    def sets(self) -> list[ClassSet]:
        with self._class() as (connection, row):
            return read_sets(connection, row.id, only_assigned=False)

    def save_set(
        self,
        name: str,
        puzzles: Sequence[Mapping[str, Any]] = (),
        lessons: Sequence[str] = (),
        set_id: str | None = None,
    ) -> str:
        """Makes an unassigned set, or replaces the contents of one. Gives its id."""
        if len(puzzles) + len(lessons) > MOST_SET_ITEMS:
            raise BadInput(Reason("store-set-too-long", most=MOST_SET_ITEMS))
        contents = {
            "name": read_name(name, LONGEST_TITLE),
            "puzzles": json.dumps(document(list(puzzles), LARGEST_SET)),
            "lessons": json.dumps(document(list(lessons), LARGEST_SET)),
        }
        if set_id:
            self._update_set(set_id, **contents)
            return set_id
        with self._class(writing=True) as (connection, row):
            made = select(func.count()).where(sets.c.class_id == row.id)
            if connection.execute(made).scalar_one() >= MOST_SETS:
                raise Refusal(Reason("store-too-many-sets", most=MOST_SETS))
            new = {"id": new_id(), "class_id": row.id, "assigned": False, "made": time.time()}
            connection.execute(sets.insert().values(new | contents))
        return str(new["id"])

    def link_to_plan(self, set_id: str, plan: str | None, edited: bool) -> None:
        """Until it is `edited`, a plan's set holds what the plan has under the class's rules."""
        self._update_set(set_id, plan=plan, edited=edited)

    def assign(self, set_id: str, assigned: bool = True) -> None:
        self._update_set(set_id, assigned=assigned)

    def delete_set(self, set_id: str) -> None:
        with self._class(writing=True) as (connection, row):
            _delete_sets(connection, sets.c.id == set_id, sets.c.class_id == row.id)

    # The projector

    def show(self, item: Mapping[str, Any] | None) -> None:
        """Puts an item up with its answer hidden; None takes it down.

        One that was up a little earlier has its votes back, unless `end_show` came between.
        """
        live = None if item is None else json.dumps(document(dict(item), LARGEST_ITEM))
        with self._class(writing=True) as (connection, row):
            if live != row.live:  # a reload of the projector changes nothing
                log = SlideLog(row)
                turn = log.show(live).turn if live else row.turn
                _save_slides(connection, row.id, log, live=live, turn=turn, revealed=False)

    def end_show(self) -> None:
        """Takes the item down, and forgets every vote."""
        with self._class(writing=True) as (connection, row):
            log = SlideLog(row)
            log.clear()
            _save_slides(connection, row.id, log, live=None, revealed=False)

    def reveal(self, revealed: bool = True) -> None:
        if revealed:
            self._expose(revealed=True)
        else:
            self._update(revealed=False)

    def expose(self) -> None:
        """Notes that the votes are on the wall, so that a later one is not unaided."""
        self._expose()

    def _expose(self, **values: Any) -> None:
        with self._class(writing=True) as (connection, row):
            if row.live:
                log = SlideLog(row)
                log.expose(row.live)
                _save_slides(connection, row.id, log, **values)

    def tally(self) -> Tally:
        with self._class() as (connection, row):
            given = (
                select(votes.c.answer, votes.c.correct, func.count())
                .filter_by(class_id=row.id, turn=row.turn)
                .group_by(votes.c.answer, votes.c.correct)
                .order_by(func.count().desc(), votes.c.answer)
            )
            answers = tuple(
                Votes(*found) for found in (connection.execute(given) if row.live else ())
            )
            present = select(func.count()).where(members.c.class_id == row.id)
            return Tally(connection.execute(present).scalar_one(), answers)

    # The tables

    def seating(self, day: date) -> Seating:
        with self._class() as (connection, row):
            chosen = seating_in(row, day)
            marked = select(members.c.nickname).where(members.c.learner.in_(chosen.absent))
            absent = connection.execute(marked.filter_by(class_id=row.id)).scalars().all()
            return replace(chosen, absent=absent)

    def choose_seating(self, day: date, **choices: Any) -> None:
        with self._class(writing=True) as (connection, row):
            _save_seating(connection, row, replace(seating_in(row, day), **choices))

    def mark_absent(self, day: date, nickname: str, is_absent: bool) -> None:
        """The member's id is stored, so that no name outlasts them."""
        with self._class(writing=True) as (connection, row):
            who = select(members.c.learner).filter_by(class_id=row.id, likeness=likeness(nickname))
            chosen, member = seating_in(row, day), set(connection.execute(who).scalars())
            absent = member.union(chosen.absent) if is_absent else set(chosen.absent) - member
            _save_seating(connection, row, replace(chosen, absent=sorted(absent)))

    # Following up

    def results(
        self,
        start: int = 0,
        stop: int | None = None,
        items: Collection[Assignment] | None = None,
        order: Callable[[str], Any] = likeness,
    ) -> Results:
        """`start` and `stop` pick the members to give in detail, by their nicknames' `order`.

        With `items`, only misses in those count among the rules missed.
        """
        with self._class() as (connection, row):
            assigned = select(sets.c.lessons).where(sets.c.class_id == row.id, sets.c.assigned)
            lessons = {
                one for text in connection.execute(assigned).scalars() for one in json.loads(text)
            }
            ClassDeals(self._database).count_missing(sets.c.class_id == row.id)
            return read_results(connection, row.id, lessons, slice(start, stop), items, order)

    def habits(self) -> list[ClassHabit]:
        with self._class() as (connection, row):
            return read_habits(connection, row.id)

    def remove_member(self, nickname: str) -> None:
        with self._database.erasing(), self._class(writing=True) as (connection, row):
            who = (members.c.class_id == row.id, members.c.likeness == likeness(nickname))
            end_membership(connection, Departure("removed", row.title), *who)

    def hand_back(self, nickname: str | None) -> None:
        """For a while, whoever joins with this nickname gets its results. None is everyone's."""
        with self._class(writing=True) as (connection, row):
            who = members.update().filter_by(class_id=row.id)
            if nickname is not None:
                who = who.filter_by(likeness=likeness(nickname))
            connection.execute(who.values(return_until=time.time() + RETURN_MINUTES * 60))

    def _update(self, **values: Any) -> None:
        with self._class(writing=True) as (connection, row):
            connection.execute(classes.update().filter_by(id=row.id).values(values))

    def _update_set(self, set_id: str, **values: Any) -> None:
        with self._class(writing=True) as (connection, row):
            own = sets.update().filter_by(id=set_id, class_id=row.id)
            if not connection.execute(own.values(values)).rowcount:
                raise Refusal(Reason("store-no-such-set"))

    @contextmanager
    def _class(self, writing: bool = False) -> Iterator[tuple[Connection, Row[Any]]]:
        with self._database.writing() if writing else self._database.reading() as connection:
            row = connection.execute(locked(self._own) if writing else self._own).first()
            if row is None:
                raise Refusal(Reason("store-not-teacher"))
            yield connection, row
            if writing:
                bump(connection, class_topic(row.id), answers_topic(row.id))


def _delete_sets(connection: Connection, *which: ColumnElement[bool]) -> None:
    """With the members' saved games of their deals."""
    scopes = list(map(set_scope, connection.execute(select(sets.c.id).where(*which)).scalars()))
    games = SAVED_MATCHES.table
    connection.execute(games.delete().where(games.c.scope.in_(scopes)))
    connection.execute(sets.delete().where(*which))


def _save_seating(connection: Connection, row: Row[Any], chosen: Seating) -> None:
    stored = json.loads(row.slides or "{}") | {"seating": asdict(chosen)}
    connection.execute(classes.update().filter_by(id=row.id).values(slides=json.dumps(stored)))


def _save_slides(connection: Connection, class_id: str, log: SlideLog, **values: Any) -> None:
    connection.execute(classes.update().filter_by(id=class_id).values(slides=log.text(), **values))
    connection.execute(
        votes.delete().filter_by(class_id=class_id).where(votes.c.turn.not_in(log.turns))
    )
