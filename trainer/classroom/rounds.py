"""The tables that a teacher opens together for their class."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from trainer.accounts.names import likeness
from trainer.classroom.records import locked
from trainer.classroom.schema import classes, members
from trainer.classroom.topics import class_topic
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.rules import Rules
from trainer.matches import saving_results
from trainer.matches.match import first_start, new_seed
from trainer.storage.database import Database
from trainer.storage.keys import new_id
from trainer.storage.topics import bump
from trainer.tables import changes, rows
from trainer.tables.schema import game_players, game_rounds
from trainer.tables.service import Change, Tables
from trainer.tables.table import InRound, Player, Settings, Table, round_topic

_Unseated = dict[str, tuple[str, str]]  # each member's id and nickname, by its likeness


@dataclass(frozen=True)
class Round:
    id: str
    game: Game
    rules: Rules
    same_deal: bool
    ended: bool
    is_over: bool  # the teacher has ended it, or every table has finished
    tables: tuple[Table, ...]

    @property
    def start(self) -> Start | None:
        """The deal that every table plays, if they play the same."""
        deal = self.tables[0].deal
        return deal.start if deal and self.same_deal else None


class Rounds:
    """Of one class. The caller has checked the teacher's secret. Each method may raise Refusal."""

    def __init__(self, database: Database, tables: Tables, class_id: str) -> None:
        self._database, self._tables, self._class_id = database, tables, class_id
        self._own = game_rounds.c.class_id == class_id

    def current(self) -> Round | None:
        tables = tuple(self._tables.of_class(self._class_id))
        if not tables or (place := tables[0].round) is None:
            return None
        first, is_over = tables[0], place.ended or place.all_finished
        return Round(
            place.id, first.game, first.rules, place.same_deal, place.ended, is_over, tables
        )

    def open(
        self,
        game: Game,
        rules: Rules,
        seating: Sequence[Sequence[str | None]],
        settings: Settings,
        help: str,
        start: Start | None = None,
    ) -> None:
        """Deals at once, in place of the class's last round.

        `seating` has a nickname, or None for a bot, for each seat of each table. With a `start`,
        every table plays that one deal.
        """
        round_id, seed, same_deal = new_id(), new_seed(), start is not None
        settings = replace(settings, is_match=False) if start else settings
        with self._changing() as connection:
            self._tables.delete_rounds(self._own)
            values = {"id": round_id, "class_id": self._class_id, "same_deal": same_deal}
            connection.execute(game_rounds.insert().values(ended=False, **values))
            waiting = self._unseated(connection)
            for number, nicknames in enumerate(seating, 1):
                place = InRound(round_id, self._class_id, number, same_deal)
                table = Table(game, start.rules if start else rules, settings, round=place)
                table = _seated(table, nicknames, waiting, help if game.has_coach else "off")
                dealt = changes.deal_from(table, start or first_start(game, rules), seed)
                rows.insert(connection, dealt)

    def add_table(self, nicknames: Sequence[str | None]) -> None:
        """One more table for latecomers, set up like the last. It has the round's deal, if any."""
        with self._changing() as connection:
            current = self.current()
            if current is None or current.ended or (current.same_deal and current.is_over):
                raise Refusal(Reason("table-round-over"))
            last = current.tables[-1]
            assert last.round and last.deal
            place = replace(last.round, number=last.number + 1)
            table = Table(last.game, last.rules, last.settings, round=place)
            table = _seated(table, nicknames, self._unseated(connection), _usual_help(last))
            if table.players:
                start = current.start or first_start(last.game, last.rules)
                rows.insert(connection, changes.deal_from(table, start, last.deal.seed))

    def seat_member(self, table_id: str, nickname: str, seat: int) -> None:
        """A latecomer takes a bot's seat, with the help that the first player there has."""
        with self._changing() as connection:
            named = select(members).filter_by(class_id=self._class_id, likeness=likeness(nickname))
            if connection.execute(named).first() is None:
                raise BadInput(Reason("table-player-left"))
            if (member := self._unseated(connection).get(likeness(nickname))) is None:
                return

            def add(table: Table) -> Table:
                newcomer = Player(*member, help=_usual_help(table))
                return changes.sit(
                    table.with_players((*table.players, newcomer)), newcomer.id, seat
                )

            self.change_table(table_id, add)

    def change_table(self, table_id: str, change: Change) -> Table:
        def checked(table: Table) -> Table:
            if table.round is None or table.round.class_id != self._class_id:
                raise Refusal(Reason("table-gone"))
            return change(table)

        return self._tables.change(table_id, checked)

    def end(self) -> None:
        """Stops the tables that are still playing, and releases the reviews."""
        with self._changing() as connection:
            connection.execute(game_rounds.update().where(self._own).values(ended=True))
            ended = connection.execute(select(game_rounds.c.id).where(self._own)).scalars().all()
            saving_results.release(self._database, ended)

    def close(self) -> None:
        with self._changing():
            self._tables.delete_rounds(self._own)

    @contextmanager
    def _changing(self) -> Iterator[Connection]:
        with self._database.writing() as connection:
            if not connection.execute(locked(select(classes).filter_by(id=self._class_id))).first():
                raise Refusal(Reason("store-not-teacher"))
            yield connection
            rows.announce(connection, self._own)
            bump(connection, class_topic(self._class_id), round_topic(self._class_id))

    def _unseated(self, connection: Connection) -> _Unseated:
        seated = select(game_players.c.member).where(game_players.c.member == members.c.learner)
        query = select(members).filter_by(class_id=self._class_id).where(~seated.exists())
        found = connection.execute(query.with_for_update(read=True))
        return {row.likeness: (row.learner, row.nickname) for row in found}


def _seated(table: Table, nicknames: Sequence[str | None], waiting: _Unseated, help: str) -> Table:
    """Takes its players out of `waiting`. A bot stands in for anyone who is not there."""
    return table.with_players(
        Player(*waiting.pop(likeness(nickname)), seat, help)
        for seat, nickname in enumerate(nicknames[: table.seats])
        if nickname and likeness(nickname) in waiting
    )


def _usual_help(table: Table) -> str:
    return table.players[0].help if table.players else "off"
