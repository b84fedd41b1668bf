"""Reads and writes a table with its players, inside a given transaction."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, bindparam, func, select

from trainer.accounts import codes
from trainer.storage.database import insert_new
from trainer.storage.keys import new_id
from trainer.storage.topics import bump
from trainer.tables import document
from trainer.tables.schema import game_players, game_rounds, game_tables
from trainer.tables.table import InRound, Player, Table, round_topic, table_topic

CODE_LENGTH = 6

_OTHERS = game_tables.alias()
_UNFINISHED = select(_OTHERS.c.id).where(_OTHERS.c.round == game_rounds.c.id, ~_OTHERS.c.finished)
_TABLES = (
    select(game_tables, *game_rounds.c["class_id", "same_deal", "ended"])
    .add_columns(_UNFINISHED.exists().label("unfinished"))
    .add_columns(*game_players.c["learner", "nickname", "seat", "help", "bot_plays", "device"])
    .select_from(game_tables.outerjoin(game_rounds).outerjoin(game_players))
    .order_by(game_tables.c.number, game_tables.c.id, game_players.c.joined)
)
_MINE = game_players.alias()
_OWN_TABLES = select(_MINE.c.table_id).where(_MINE.c.learner == bindparam("wanted"))
_DEVICES_TABLES = select(_MINE.c.table_id).where(_MINE.c.device == bindparam("wanted"))

BY_ID = _TABLES.where(game_tables.c.id == bindparam("wanted"))
BY_SCREEN = _TABLES.where(game_tables.c.screen_key == bindparam("wanted"))
OF_CLASS = _TABLES.where(game_rounds.c.class_id == bindparam("wanted"))
OF_LEARNER = _TABLES.where(game_tables.c.id.in_(_OWN_TABLES))
OF_MEMBER = OF_LEARNER.where(game_tables.c.round.is_not(None))
OF_DEVICE = _TABLES.where(game_tables.c.id.in_(_DEVICES_TABLES))


def find(connection: Connection, query: Select[Any], wanted: str) -> Iterator[list[Row[Any]]]:
    """Each table's rows, for `table_in`."""
    rows = connection.execute(query, {"wanted": wanted}).all()
    return (list(own) for _, own in groupby(rows, lambda row: row.id))


def read(connection: Connection, query: Select[Any], wanted: str) -> list[Table]:
    return list(map(table_in, find(connection, query, wanted)))


def table_in(rows: list[Row[Any]]) -> Table:
    """Raises Refusal if it cannot be read."""
    row, place = rows[0], None
    if row.round:
        flags = row.same_deal, row.ended, not row.unfinished
        place = InRound(row.round, row.class_id, row.number, *flags)
    players = tuple(
        Player(one.learner, one.nickname, one.seat, one.help, one.bot_plays, one.device)
        for one in rows
        if one.learner
    )
    own = {"id": row.id, "code": row.code, "screen_key": row.screen_key, "touched": row.touched}
    return replace(document.read(row.game, row.state, players), round=place, **own)


def lock(connection: Connection, which: ColumnElement[bool]) -> Table | None:
    # In two queries, so that the players are read as the lock's last holder left them.
    found = connection.execute(select(game_tables.c.id).where(which).with_for_update()).scalar()
    return read(connection, BY_ID, found)[0] if found else None


def insert(connection: Connection, table: Table) -> Table:
    """Gives it an id and a code."""
    row = {"game": table.game.id, "state": document.write(table), "finished": table.finished}
    row |= {"round": table.round and table.round.id, "number": table.number}
    while True:
        table = replace(table, id=new_id(), code=codes.new_code(CODE_LENGTH))
        own = {"id": table.id, "code": table.code, "touched": time.time()}
        if insert_new(connection, game_tables, **own, **row):
            _save_players(connection, table, ())
            return table


def update(connection: Connection, old: Table, new: Table) -> None:
    """The table's row must be locked."""
    values = {"state": document.write(new), "finished": new.finished, "screen_key": new.screen_key}
    connection.execute(
        game_tables.update().filter_by(id=old.id).values(touched=time.time(), **values)
    )
    _save_players(connection, new, old.players)
    bump(connection, old.topic, *([round_topic(old.round.class_id)] if old.round else []))


def _save_players(connection: Connection, table: Table, old: tuple[Player, ...]) -> None:
    before = {player.id: player for player in old}
    for gone in before.keys() - {player.id for player in table.players}:
        connection.execute(game_players.delete().filter_by(table_id=table.id, learner=gone))
    for player in table.players:
        key = {"table_id": table.id, "learner": player.id}
        values = {name: value for name, value in vars(player).items() if name != "id"}
        if player.id not in before:
            last = select(func.max(game_players.c.joined)).filter_by(table_id=table.id)
            values["joined"] = (connection.execute(last).scalar() or 0) + 1
            values["member"] = player.id if table.round else None
            connection.execute(game_players.insert().values(key | values))
        elif player != before[player.id]:
            connection.execute(game_players.update().filter_by(**key).values(values))


def replace_person(connection: Connection, old: str, new: str, *which: ColumnElement[bool]) -> None:
    """Credits one learner's moves to another."""
    naming = game_tables.update().where(game_tables.c.state.contains(old), *which)
    connection.execute(naming.values(state=func.replace(game_tables.c.state, old, new)))


def announce(connection: Connection, which: ColumnElement[bool]) -> None:
    """Tells these tables' pages of a change that `update` did not make."""
    found = select(game_tables.c.id, game_rounds.c.class_id).outerjoin(game_rounds).where(which)
    for table_id, class_id in connection.execute(found).all():
        bump(connection, table_topic(table_id), *([round_topic(class_id)] if class_id else []))


def announce_players(connection: Connection, which: ColumnElement[bool]) -> None:
    """The same for the tables of some players. Call it before deleting what they are part of."""
    announce(connection, game_tables.c.id.in_(select(game_players.c.table_id).where(which)))
