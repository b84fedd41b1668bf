"""Reads and writes a table with its players, inside a given transaction."""

import time
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select

from trainer.progress.game_tables.records import (
    InRound,
    Player,
    StoredTable,
    round_topic,
    table_topic,
)
from trainer.progress.storage.tables import game_players, game_rounds, game_tables, members
from trainer.progress.storage.topics import bump

_OTHERS = game_tables.alias()
_UNFINISHED = select(_OTHERS.c.id).where(_OTHERS.c.round == game_rounds.c.id, ~_OTHERS.c.finished)
_TABLES = (
    select(game_tables, *game_rounds.c["class_id", "same_deal", "ended"])
    .add_columns(_UNFINISHED.exists().label("unfinished"))
    .add_columns(*game_players.c["learner", "seat", "help", "bot_plays"])
    .add_columns(func.coalesce(members.c.nickname, game_players.c.nickname).label("nickname"))
    .select_from(
        game_tables.outerjoin(game_rounds)
        .outerjoin(game_players)
        .outerjoin(members, members.c.learner == game_players.c.member)
    )
    .order_by(game_tables.c.number, game_tables.c.id, game_players.c.joined)
)


def tables_where(*which: ColumnElement[bool]) -> Select[Any]:
    return _TABLES.where(*which)


def read(connection: Connection, query: Select[Any], **values: str) -> list[StoredTable]:
    """`query` is from `tables_where`."""
    rows = connection.execute(query, values)
    return [_table(list(own)) for _, own in groupby(rows, lambda row: row.id)]


def _table(rows: list[Row[Any]]) -> StoredTable:
    row, place = rows[0], None
    if row.round:
        flags = row.same_deal, row.ended, not row.unfinished
        place = InRound(row.round, row.class_id, row.number, *flags)
    players = tuple(
        Player(one.learner, one.nickname, one.seat, one.help, one.bot_plays)
        for one in rows
        if one.learner
    )
    own = row.id, row.code, row.game, row.state
    return StoredTable(*own, players, row.finished, row.screen_key, place, row.touched)


def save(connection: Connection, old: StoredTable, new: StoredTable) -> None:
    """The table's row must be locked."""
    values = {"state": new.state, "finished": new.finished, "screen_key": new.screen_key}
    connection.execute(
        game_tables.update().filter_by(id=old.id).values(touched=time.time(), **values)
    )
    save_players(connection, new, old.players)
    bump(connection, table_topic(old.id))
    if place := old.round:
        bump(connection, round_topic(place.class_id))
        if new.finished and not old.finished:  # the others' reviews may be waiting for this
            announce(connection, game_tables.c.round == place.id)


def save_players(connection: Connection, table: StoredTable, old: tuple[Player, ...] = ()) -> None:
    before = {player.id: player for player in old}
    for gone in before.keys() - {player.id for player in table.players}:
        connection.execute(game_players.delete().filter_by(table_id=table.id, learner=gone))
    for player in table.players:
        key = {"table_id": table.id, "learner": player.id}
        values: dict[str, Any] = {
            "seat": player.seat,
            "help": player.help,
            "bot_plays": player.bot_plays,
        }
        if player.id not in before:
            # A member goes by their nickname in the class, and loses the seat on leaving it.
            values |= {"member": player.id} if table.round else {"nickname": player.nickname}
            last = select(func.max(game_players.c.joined)).filter_by(table_id=table.id)
            values["joined"] = (connection.execute(last).scalar() or 0) + 1
            connection.execute(game_players.insert().values(key | values))
        elif player != before[player.id]:
            connection.execute(game_players.update().filter_by(**key).values(values))


def announce(connection: Connection, which: ColumnElement[bool]) -> None:
    """Tells these tables' pages of a change that `save` did not make."""
    found = select(game_tables.c.id, game_rounds.c.class_id).outerjoin(game_rounds).where(which)
    for table_id, class_id in connection.execute(found).all():
        bump(connection, table_topic(table_id), *([round_topic(class_id)] if class_id else []))


def announce_players(connection: Connection, which: ColumnElement[bool]) -> None:
    """The same for the tables of some players. Call it before deleting what they are part of."""
    announce(connection, game_tables.c.id.in_(select(game_players.c.table_id).where(which)))
