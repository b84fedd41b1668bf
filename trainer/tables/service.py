"""The tables of a store: finding one, who may change it, and keeping its bots moving."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from trainer.accounts import codes
from trainer.accounts.learner import Learner
from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules
from trainer.matches import saving_results
from trainer.matches.match import Match
from trainer.storage.changes import Changes
from trainer.storage.clock import DAY, restart_implausible
from trainer.storage.database import Database, Unavailable
from trainer.storage.keys import new_id
from trainer.storage.topics import bump
from trainer.tables import changes, document, rows
from trainer.tables.schema import game_players, game_rounds, game_tables
from trainer.tables.table import Player, Settings, Table, deal_origin

Change = Callable[[Table], Table]

KEPT_DAYS = 7  # after the last change
MOST_TABLES_EACH = 5
BOT_PATIENCE = 0.05  # seconds that a page waits for the bots, before it is drawn without them


class Tables:
    """Every method may raise Refusal, and Unavailable is one."""

    def __init__(self, database: Database, news: Changes) -> None:
        self._database, self._news = database, news

    def by_id(self, table_id: str) -> Table | None:
        return next(iter(self._read(rows.BY_ID, table_id)), None)

    def by_screen_key(self, key: str) -> Table | None:
        return next(iter(self._read(rows.BY_SCREEN, key)), None)

    def of_class(self, class_id: str) -> list[Table]:
        return self._read(rows.OF_CLASS, class_id)

    def of_learner(self, learner: str | None) -> list[Table]:
        return self._readable(rows.OF_LEARNER, learner) if learner else []

    def in_class(self, learner: str) -> Table | None:
        """The latest at which a teacher has seated them."""
        return next(iter(self._readable(rows.OF_MEMBER, learner)), None)

    def of_device(self, me: Learner) -> list[Table]:
        """The current learner's, and those at which the device is passed around."""
        passed = self._readable(rows.OF_DEVICE, me.device) if me.shares_device else []
        found = {table.id: table for table in (*passed, *self.of_learner(me.id))}
        return sorted(found.values(), key=lambda table: -table.touched)

    def _readable(self, query: Select[Any], wanted: str) -> list[Table]:
        """The one last changed comes first."""
        found = []
        with self._database.read_one() as connection:
            for own in rows.find(connection, query, wanted):
                with suppress(Refusal):
                    found.append(rows.table_in(own))
        return sorted(found, key=lambda table: -table.touched)

    def _read(self, query: Select[Any], wanted: str) -> list[Table]:
        with self._database.read_one() as connection:
            return rows.read(connection, query, wanted)

    def away(self, table: Table) -> list[Player]:
        """Those who do not have the table's page in view."""
        watchers = {player: {player.id, player.device or player.id} for player in table.players}
        away = self._news.away(table.topic, set().union(*watchers.values()))
        return [player for player in table.players if watchers[player] <= away]

    def open(self, me: Learner, nickname: str, game: Game, rules: Rules) -> Table:
        with me.writing() as connection:
            check_room(connection, me.id)
            table = changes.enter(Table(game, rules, Settings()), str(me.id), nickname)
            return rows.insert(connection, table)

    def join(self, me: Learner, code: str, nickname: str, address: str = "") -> Table:
        """`address` is the client's network address, by which wrong codes are also counted."""
        wanted = (game_tables.c.code == codes.read_code(code)) & game_tables.c.round.is_(None)

        def enter(connection: Connection) -> Table | None:
            if (old := rows.lock(connection, wanted)) is None:
                return None
            with me.writing():
                if old.player(me.id) is None:
                    check_room(connection, me.id)
                return self._save(connection, old, changes.enter(old, str(me.id), nickname))

        return codes.guess(self._database, me.device, address, enter, Reason("table-wrong-code"))

    # Who may change what. Each is checked against the table as it is at that moment.

    def as_player(
        self, table_id: str, learner: str, change: Callable[[Table, Player], Table]
    ) -> Table:
        def checked(table: Table) -> Table:
            if (player := table.player(learner)) is None:
                raise Refusal(Reason("table-not-yours"))
            return change(table, player)

        return self.change(table_id, checked)

    def as_host(self, table_id: str, learner: str, change: Change) -> Table:
        def checked(table: Table, player: Player) -> Table:
            if player != table.host([one for one in self.away(table) if one != player]):
                raise Refusal(Reason("table-not-host"))
            return change(table)

        return self.as_player(table_id, learner, checked)

    def change(self, table_id: str, change: Change) -> Table:
        """Changes are made one after another, each to the table as the last one left it."""
        with self._database.writing() as connection:
            if (old := rows.lock(connection, game_tables.c.id == table_id)) is None:
                raise Refusal(Reason("table-gone"))
            return self._save(connection, old, change(old))

    def _save(self, connection: Connection, old: Table, new: Table) -> Table:
        if not new.players and not new.round:
            connection.execute(game_tables.delete().filter_by(id=old.id))
            bump(connection, old.topic)
        elif new != old:
            rows.update(connection, old, new)
            if new.match and new.match.deal_is_over and old.in_play:
                self._file(new, new.match)
            if new.round and new.finished and not old.finished:
                self._finish_in_round(connection, new.round.id)
        return new

    def _file(self, table: Table, match: Match) -> None:
        origin = deal_origin(table.code, match.deal.began)
        held_by = table.round.id if table.round and not table.can_reveal_cards else None
        class_id = table.round.class_id if table.round else None
        for person in sorted(set(filter(None, match.deal.played_by))):
            with suppress(Refusal):  # they have deleted their progress since
                me = Learner.by_id(self._database, person)
                saving_results.file_deal(me, match, person, origin, held_by, class_id)

    def _finish_in_round(self, connection: Connection, round_id: str) -> None:
        # Under the round's lock, or the last two tables might each see the other still playing.
        connection.execute(
            select(game_rounds).filter_by(id=round_id).with_for_update(key_share=True)
        )
        playing = select(game_tables.c.id).filter_by(round=round_id, finished=False)
        if connection.execute(playing).first() is None:
            saving_results.release(self._database, [round_id])
        rows.announce(connection, game_tables.c.round == round_id)

    # Bots

    def advance(self, table: Table) -> Table:
        """Deals once all who are there have asked, and lets the bots move if one is due.

        Every page that shows a table calls this, so no restart can leave it stuck. Slow bots store
        their moves when they are done.
        """
        if table.ready and table.can_deal:
            absent = {player.seat for player in self.away(table)}
            if table.people - table.ready <= absent and table.people - absent:
                with suppress(Refusal):
                    table = self.change(table.id, partial(changes.deal, step=table.step))
        if not (table.match and table.bot_is_due):
            return table
        ask = partial(COACH_QUEUE.submit, table.match, table.match.bot_moves, Priority.MOVE)
        try:
            moves = ask().result(BOT_PATIENCE)
        except TimeoutError:
            ask(done=partial(self._add_bot_moves, table))
            return table
        return self._add_bot_moves(table, moves)

    def _add_bot_moves(self, seen: Table, moves: Sequence[str]) -> Table:
        with suppress(Refusal):  # the table has gone, or the next drawing will try again
            if (now := self.by_id(seen.id)) and now.step == seen.step:
                self.change(seen.id, lambda table: changes.add_bot_moves(table, seen, moves))
                now = self.by_id(seen.id)  # finishing may have released its round
            return now or seen
        return seen

    # Housekeeping

    def forget(self, learner: str) -> None:
        """Takes a learner who is being deleted from their tables, and their id from the moves."""
        with self._database.writing() as connection:
            for table in self.of_learner(learner):
                self.change(table.id, partial(changes.remove, learner=learner))
            rows.replace_person(connection, learner, new_id())

    def delete_rounds(self, which: ColumnElement[bool]) -> None:
        """With their tables. Nobody plays their cards any more, so the reviews are released."""
        with self._database.writing() as connection:
            found = connection.execute(select(game_rounds.c.id).where(which)).scalars().all()
            rows.announce(connection, game_rounds.c.id.in_(found))
            connection.execute(game_rounds.delete().where(game_rounds.c.id.in_(found)))
            saving_results.release(self._database, found)

    def clear_abandoned(self) -> None:
        old = game_tables.c.touched < time.time() - KEPT_DAYS * DAY
        in_use = select(game_tables.c.id).where(game_tables.c.round == game_rounds.c.id).exists()
        with self._database.writing() as connection:
            restart_implausible(connection, game_tables.c.touched)
            rows.announce(connection, old)
            connection.execute(game_tables.delete().where(old))
            self.delete_rounds(~in_use)

    def upgrade(self) -> None:
        """Files the finished deals that tables of version 1 hold, and stores those tables anew."""
        is_old = game_tables.c.state.startswith('{"version":1,')
        with self._database.read_one() as connection:
            found = connection.execute(select(*game_tables.c["id", "state"]).where(is_old)).all()
        for table_id, text in found:
            try:
                self._upgrade(game_tables.c.id == table_id, text)
            except Unavailable:
                raise
            except (ValueError, KeyError, TypeError):  # a damaged one stays as it is
                continue

    def _upgrade(self, which: ColumnElement[bool], text: str) -> None:
        with self._database.writing() as connection:
            if table := rows.lock(connection, which & (game_tables.c.state == text)):
                previous = json.loads(text)["previous"]
                for match in (
                    previous and document.match_of_version_1(table, previous),
                    table.match,
                ):
                    if match and match.deal_is_over:
                        self._file(table, match)
                connection.execute(
                    game_tables.update().where(which).values(state=document.write(table))
                )


def check_room(connection: Connection, learner: str | None) -> None:
    own = select(func.count()).where(
        game_players.c.learner == learner, game_players.c.member.is_(None)
    )
    if connection.execute(own).scalar_one() >= MOST_TABLES_EACH:
        raise Refusal(Reason("table-too-many", most=MOST_TABLES_EACH))
