"""Finds, opens and changes card tables. Every method may raise Unavailable."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, select

from trainer.core.reason import Reason, Refusal
from trainer.progress import codes
from trainer.progress.classes.records import locked
from trainer.progress.classes.topics import class_topic
from trainer.progress.game_tables import rows
from trainer.progress.game_tables.records import StoredTable, round_topic, table_topic
from trainer.progress.storage import queries
from trainer.progress.storage.database import insert_new
from trainer.progress.storage.repository import Repository
from trainer.progress.storage.tables import classes, game_players, game_rounds, game_tables, members
from trainer.progress.storage.topics import bump

CODE_LENGTH = 6
KEPT_DAYS = 7  # after the last change
MOST_TABLES_EACH = 5

Change = Callable[[StoredTable], StoredTable]

_MINE = game_players.alias()
_BY_ID = rows.tables_where(game_tables.c.id == bindparam("id"))
_BY_SCREEN = rows.tables_where(game_tables.c.screen_key == bindparam("key"))
_OF_CLASS = rows.tables_where(game_rounds.c.class_id == bindparam("class_id"))
_OF_LEARNER = rows.tables_where(
    game_tables.c.id.in_(select(_MINE.c.table_id).where(_MINE.c.learner == bindparam("learner")))
)


class GameTables:
    def __init__(self, repository: Repository) -> None:
        self._repository, self._database = repository, repository.database

    def by_id(self, table_id: str) -> StoredTable | None:
        return next(iter(self._read(_BY_ID, id=table_id)), None)

    def by_screen_key(self, key: str) -> StoredTable | None:
        return next(iter(self._read(_BY_SCREEN, key=key)), None)

    def of_learner(self, learner: str) -> list[StoredTable]:
        """The one last changed comes first."""
        return sorted(self._read(_OF_LEARNER, learner=learner), key=lambda table: -table.touched)

    def _read(self, query: Select[Any], **values: str) -> list[StoredTable]:
        with self._database.read_one() as connection:
            return rows.read(connection, query, **values)

    def open(self, token: str, make: Callable[[str], StoredTable]) -> StoredTable:
        """`make` is given the id of the device's learner. Its table gets an id and a code here."""
        with self._repository.at_once() as connection:
            learner = str(queries.lock_learner(connection, codes.hashed(token), None).id)
            _check_room(connection, learner)
            return _insert(connection, make(learner))

    def join(
        self, token: str, code: str, address: str, enter: Callable[[StoredTable, str], StoredTable]
    ) -> StoredTable:
        """`enter` is given the learner's id too. Wrong codes are also counted by `address`."""
        device = codes.hashed(token)
        wanted = (game_tables.c.code == codes.read_code(code)) & game_tables.c.round.is_(None)

        def use(connection: Connection) -> StoredTable | None:
            if (old := _lock(connection, wanted)) is None:
                return None
            learner = str(queries.lock_learner(connection, device, None).id)
            if learner not in (player.id for player in old.players):
                _check_room(connection, learner)
            return _save(connection, old, enter(old, learner))

        self._repository.catch_up()
        return codes.guess(self._database, device, address, use, Reason("table-wrong-code"))

    def change(self, table_id: str, change: Change) -> StoredTable:
        """Changes are made one after another, each to the table as the last one left it."""
        with self._database.writing() as connection:
            if (old := _lock(connection, game_tables.c.id == table_id)) is None:
                raise Refusal(Reason("table-gone"))
            return _save(connection, old, change(old))

    def clear_abandoned(self) -> None:
        old = game_tables.c.touched < time.time() - KEPT_DAYS * 24 * 3600
        in_use = select(game_tables.c.id).where(game_tables.c.round == game_rounds.c.id).exists()
        with self._database.read_one() as connection:
            due = connection.execute(select(game_tables.c.id).where(old).limit(1)).first()
        if due:
            with self._database.writing() as connection:
                rows.announce(connection, old)
                connection.execute(game_tables.delete().where(old))
                connection.execute(game_rounds.delete().where(~in_use))

    # A class's round. The caller has checked the teacher's secret.

    def of_class(self, class_id: str) -> list[StoredTable]:
        return self._read(_OF_CLASS, class_id=class_id)

    def members_of(self, class_id: str) -> dict[str, tuple[str, str]]:
        """Each one's id and nickname, by the nickname's likeness."""
        with self._database.read_one() as connection:
            found = connection.execute(select(members).filter_by(class_id=class_id))
            return {row.likeness: (row.learner, row.nickname) for row in found}

    def replace_round(self, class_id: str, tables: Sequence[StoredTable]) -> None:
        """Each of `tables` holds its place in the new round. With none, the class has no round."""
        with self._database.writing() as connection:
            if not connection.execute(locked(select(classes).filter_by(id=class_id))).first():
                raise Refusal(Reason("store-not-teacher"))
            _announce_round(connection, class_id)
            connection.execute(game_rounds.delete().filter_by(class_id=class_id))
            for table in tables:
                place = table.round
                assert place is not None
                values = {"class_id": class_id, "same_deal": place.same_deal, "ended": False}
                insert_new(connection, game_rounds, id=place.id, **values)
                _insert_for_class(connection, table, class_id)

    def add_to_round(self, table: StoredTable) -> None:
        """Does nothing if its round has ended or gone, or another table has taken its number."""
        place = table.round
        assert place is not None
        with self._database.writing() as connection:
            connection.execute(locked(select(classes).filter_by(id=place.class_id)))
            others = rows.read(connection, _OF_CLASS, class_id=place.class_id)
            last = others[-1].round if others else None
            if last and (last.id, last.number + 1, last.ended) == (place.id, place.number, False):
                _insert_for_class(connection, table, place.class_id)
                _announce_round(connection, place.class_id)

    def end_round(self, class_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(game_rounds.update().filter_by(class_id=class_id).values(ended=True))
            _announce_round(connection, class_id)


def _lock(connection: Connection, which: ColumnElement[bool]) -> StoredTable | None:
    # In two queries, so that the players are read as the lock's last holder left them.
    found = connection.execute(select(game_tables.c.id).where(which).with_for_update()).scalar()
    return rows.read(connection, _BY_ID, id=found)[0] if found else None


def _save(connection: Connection, old: StoredTable, new: StoredTable) -> StoredTable:
    if not new.players and not new.round:
        connection.execute(game_tables.delete().filter_by(id=old.id))
        bump(connection, table_topic(old.id))
    elif new != old:
        rows.save(connection, old, new)
        if new.round and {one.id for one in new.players} != {one.id for one in old.players}:
            bump(connection, class_topic(new.round.class_id))
    return new


def _insert(connection: Connection, table: StoredTable) -> StoredTable:
    place = table.round
    row = {"game": table.game, "state": table.state, "finished": table.finished}
    row |= {"round": place and place.id, "number": place.number if place else 0}
    while True:
        table = replace(table, id=codes.new_id(), code=codes.new_code(CODE_LENGTH))
        own = {"id": table.id, "code": table.code, "touched": time.time()}
        if insert_new(connection, game_tables, **own, **row):
            rows.save_players(connection, table)
            return table


def _insert_for_class(connection: Connection, table: StoredTable, class_id: str) -> None:
    """Without anyone who has just left the class, or has just been given another seat."""
    seated = select(game_players.c.member).where(game_players.c.member == members.c.learner)
    query = select(members.c.learner).filter_by(class_id=class_id).where(~seated.exists())
    free = set(connection.execute(query.with_for_update(read=True)).scalars())
    _insert(connection, replace(table, players=tuple(p for p in table.players if p.id in free)))


def _check_room(connection: Connection, learner: str) -> None:
    own = select(func.count()).where(
        game_players.c.learner == learner, game_players.c.member.is_(None)
    )
    if connection.execute(own).scalar_one() >= MOST_TABLES_EACH:
        raise Refusal(Reason("table-too-many", most=MOST_TABLES_EACH))


def _announce_round(connection: Connection, class_id: str) -> None:
    rows.announce(connection, game_rounds.c.class_id == class_id)
    bump(connection, class_topic(class_id), round_topic(class_id))
