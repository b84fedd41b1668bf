"""The tables of a store: finding one, who may change it, and keeping its bots moving."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random, SystemRandom

from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.rules import Rules
from trainer.matches.sitting import SEEDS
from trainer.progress import Store, Teacher
from trainer.progress.codes import new_id
from trainer.progress.game_tables.records import InRound, round_topic
from trainer.progress.models.values import likeness
from trainer.tables import changes, document
from trainer.tables.table import Player, Settings, Table

Change = Callable[[Table], Table]

# Players see whole decks in their reviews, so shuffles come from a source that they cannot predict.
RNG: Random = SystemRandom()
BOT_PATIENCE = 0.05  # seconds that a page waits for the bots, before it is drawn without them


@dataclass(frozen=True)
class Round:
    """The tables that a teacher has opened together."""

    id: str
    game: Game
    rules: Rules
    same_deal: bool
    ended: bool
    released: bool  # the teacher has ended it, or every table has finished
    topic: str
    tables: tuple[Table, ...]

    @property
    def start(self) -> Start | None:
        """The deal that every table plays, if they play the same."""
        dealt = self.tables[0].deal
        return dealt.start if dealt and self.same_deal else None


class Tables:
    """Every method may raise Refusal, and Unavailable is one."""

    def __init__(self, store: Store) -> None:
        self._rows, self._notices = store.game_tables, store.changes

    def by_id(self, table_id: str) -> Table | None:
        row = self._rows.by_id(table_id)
        return document.read(row) if row else None

    def by_screen_key(self, key: str) -> Table | None:
        row = self._rows.by_screen_key(key)
        return document.read(row) if row else None

    def of_learner(self, learner: str | None) -> list[Table]:
        """The one last changed comes first. Any that cannot be read are left out."""
        found = []
        for row in self._rows.of_learner(learner) if learner else ():
            with suppress(Refusal):
                found.append(document.read(row))
        return found

    def away(self, table: Table) -> list[Player]:
        """Those who do not have the table's page in view."""
        away = self._notices.away(table.topic, (player.id for player in table.players))
        return [player for player in table.players if player.id in away]

    def open(self, token: str, nickname: str, game: Game, rules: Rules) -> Table:
        table = Table(game, rules, Settings())
        row = self._rows.open(token, lambda me: document.stored(changes.enter(table, me, nickname)))
        return document.read(row)

    def join(self, token: str, code: str, nickname: str, address: str = "") -> Table:
        """`address` is the client's network address, by which wrong codes are also counted."""
        row = self._rows.join(
            token,
            code,
            address,
            lambda old, me: document.stored(changes.enter(document.read(old), me, nickname)),
        )
        return document.read(row)

    # Who may change what. Each is checked against the table as it is at that moment.

    def as_player(
        self, table_id: str, learner: str, change: Callable[[Table, Player], Table]
    ) -> Table:
        def checked(table: Table) -> Table:
            if (player := table.player(learner)) is None:
                raise Refusal(Reason("table-not-yours"))
            return change(table, player)

        return self._change(table_id, checked)

    def as_host(self, table_id: str, learner: str, change: Change) -> Table:
        def checked(table: Table, player: Player) -> Table:
            if player != table.host:
                raise Refusal(Reason("table-not-host"))
            return change(table)

        return self.as_player(table_id, learner, checked)

    def as_teacher(self, teacher: Teacher, table_id: str, change: Change) -> Table:
        class_id = teacher.classroom().id

        def checked(table: Table) -> Table:
            if table.round is None or table.round.class_id != class_id:
                raise Refusal(Reason("table-gone"))
            return change(table)

        return self._change(table_id, checked)

    def _change(self, table_id: str, change: Change) -> Table:
        row = self._rows.change(table_id, lambda old: document.stored(change(document.read(old))))
        return document.read(row)

    # Bots

    def advance(self, table: Table) -> Table:
        """Lets the bots move if one is due. Slow ones store their moves when they are done.

        Every page that shows a table calls this, so no restart can leave it stuck.
        """
        if not table.bot_is_due:
            return table
        key = ("bots", table.id, table.deal, table.people, table.settings.level)
        ask = partial(COACH_QUEUE.submit, key, partial(changes.bot_moves, table), Priority.MOVE)
        try:
            moves = ask().result(BOT_PATIENCE)
        except TimeoutError:
            ask(done=partial(self._add_bot_moves, table))
            return table
        return self._add_bot_moves(table, moves)

    def _add_bot_moves(self, seen: Table, moves: Sequence[str]) -> Table:
        with suppress(Refusal):  # the table has gone, or the next drawing will try again
            if (now := self.by_id(seen.id)) and now.step == seen.step:
                self._change(seen.id, lambda table: changes.add_bot_moves(table, seen, moves))
                now = self.by_id(seen.id)  # finishing may have released its round
            return now or seen
        return seen

    # In a class

    @staticmethod
    def shuffle(game: Game, rules: Rules) -> Start:
        return changes.first_start(game, rules, RNG)

    def open_round(
        self,
        teacher: Teacher,
        game: Game,
        rules: Rules,
        seating: Sequence[Sequence[str | None]],
        settings: Settings = Settings(),  # noqa: B008 - frozen
        help: str = "warn",
        start: Start | None = None,
    ) -> None:
        """Deals at once, in place of the class's last round.

        `seating` has a nickname, or None for a bot, for each seat of each table. With a `start`,
        every table plays that one deal.
        """
        class_id, round_id, seed = teacher.classroom().id, new_id(), RNG.randrange(SEEDS)
        waiting, help = self._rows.members_of(class_id), help if game.has_coach else "off"
        settings = replace(settings, is_match=False) if start else settings
        tables = []
        for number, nicknames in enumerate(seating, 1):
            place = InRound(round_id, class_id, number, same_deal=start is not None)
            table = Table(game, start.rules if start else rules, settings, round=place)
            table = _seated(table, nicknames, waiting, help)
            tables.append(changes.deal_from(table, start or self.shuffle(game, rules), seed))
        self._rows.replace_round(class_id, list(map(document.stored, tables)))

    def add_table(self, teacher: Teacher, nicknames: Sequence[str | None]) -> None:
        """One more table for latecomers, set up like the last. It has the round's deal, if any."""
        current = self.round_of(teacher)
        if current is None or current.ended or (current.same_deal and current.released):
            raise Refusal(Reason("table-round-over"))
        last = current.tables[-1]
        assert last.round and last.deal
        seated = {player.id for table in current.tables for player in table.players}
        members = self._rows.members_of(last.round.class_id).items()
        waiting = {name: member for name, member in members if member[0] not in seated}
        place = replace(last.round, number=last.number + 1)
        table = Table(last.game, last.rules, last.settings, round=place)
        table = _seated(table, nicknames, waiting, _usual_help(last))
        if table.players:
            start = current.start or self.shuffle(last.game, last.rules)
            self._rows.add_to_round(
                document.stored(changes.deal_from(table, start, last.deal.seed))
            )

    def round_of(self, teacher: Teacher) -> Round | None:
        tables = tuple(map(document.read, self._rows.of_class(teacher.classroom().id)))
        if not tables or (place := tables[0].round) is None:
            return None
        return Round(
            id=place.id,
            game=tables[0].game,
            rules=tables[0].rules,
            same_deal=place.same_deal,
            ended=place.ended,
            released=place.ended or place.all_finished,
            topic=round_topic(place.class_id),
            tables=tables,
        )

    def end_round(self, teacher: Teacher) -> None:
        """Stops the tables that are still playing, and releases the reviews."""
        self._rows.end_round(teacher.classroom().id)

    def close_round(self, teacher: Teacher) -> None:
        self._rows.replace_round(teacher.classroom().id, ())

    def seat_member(self, teacher: Teacher, table_id: str, nickname: str, seat: int) -> None:
        """A latecomer takes a bot's seat, with the help that the first player there has."""
        member = self._rows.members_of(teacher.classroom().id).get(likeness(nickname))
        if member is None:
            raise BadInput(Reason("table-player-left"))
        if any(table.round for table in self.of_learner(member[0])):
            return

        def add(table: Table) -> Table:
            if table.player(member[0]):
                return table
            newcomer = Player(*member, help=_usual_help(table))
            table = replace(table, players=(*table.players, newcomer))
            return changes.sit(table, member[0], seat)

        self.as_teacher(teacher, table_id, add)


def _seated(
    table: Table, nicknames: Sequence[str | None], waiting: dict[str, tuple[str, str]], help: str
) -> Table:
    """Takes its players out of `waiting`. A bot stands in for anyone who is not there."""
    players = tuple(
        Player(*waiting.pop(likeness(nickname)), seat, help)
        for seat, nickname in enumerate(nicknames[: table.seats])
        if nickname and likeness(nickname) in waiting
    )
    return replace(table, players=players)


def _usual_help(table: Table) -> str:
    return table.players[0].help if table.players else "off"
