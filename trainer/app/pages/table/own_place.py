"""One person's place at a table, for one drawing: who they are there, and what they may do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason, Refusal
from trainer.tables.names import named, seat_name
from trainer.tables.service import Change, Tables
from trainer.tables.table import Player, Table


class Place:
    def __init__(self, visit: Visit, tables: Tables, table: Table, learner: str | None) -> None:
        """The shared screen has no `learner`."""
        self.visit, self.tables, self.table = visit, tables, table
        self.me = table.player(learner)
        self.seat = self.me.seat if self.me else None
        self.away = [player for player in tables.away(table) if player != self.me]
        self.host = table.host(self.away)
        self.is_host = self.me is not None and self.me == self.host
        self.link = visit.link("table", code=table.code) if self.me else visit.here()

    @property
    def away_seats(self) -> set[int]:
        return {player.seat for player in self.away if player.seat is not None}

    @property
    def seat_played(self) -> int | None:
        """Their seat, unless they took it after the deal's last card."""
        player = self.table.as_played.player(self.me.id) if self.me else None
        return player.seat if player else None

    @property
    def title(self) -> str:
        say, table = self.visit.say, self.table
        return say("table-title", game=Reason(f"game-{table.game.id}"), number=table.number)

    def name(self, seat: int) -> str:
        return seat_name(self.visit.say, self.table, seat)

    @contextmanager
    def with_names(self) -> Iterator[None]:
        """Whatever is drawn meanwhile calls the players by their names."""
        plain = self.visit.say
        self.visit.say = named(plain, self.table.as_played, self.seat_played)
        try:
            yield
        finally:
            self.visit.say = plain

    # Actions. Each has the table's code in its name, so that a late tap cannot reach another.

    def act(self, change: Callable[[Table, Player], Table]) -> Table:
        assert self.me is not None
        return self.tables.as_player(self.table.id, self.me.id, change)

    def as_player(self, name: str, change: Callable[[Table, Player], Table]) -> str:
        return self.visit.on(f"{name} {self.table.code}", lambda: self.act(change))

    def as_host(self, name: str, change: Change) -> str:
        assert self.me is not None
        tables, table, me = self.tables, self.table, self.me
        return self.visit.on(
            f"{name} {table.code}", lambda: tables.as_host(table.id, me.id, change)
        )

    def while_away(self, name: str, absent: list[Player], change: Change) -> str:
        """What a player may do only as long as these others are away."""

        def checked(table: Table, me: Player) -> Table:
            away = {player.id for player in self.tables.away(table)}
            if not all(player.id in away for player in absent):
                raise Refusal(Reason("table-back-again"))
            return change(table)

        return self.as_player(name, checked)
