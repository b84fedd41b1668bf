"""One device's place at a table, for one drawing: who is at it, and what they may do."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason, Refusal
from trainer.tables.names import named, seat_name
from trainer.tables.service import Change, Tables
from trainer.tables.table import Player, Table


@dataclass(frozen=True)
class Holder:
    """Who has said that they hold a passed device. It lapses at a new deal, a link or Back."""

    player: str
    began: int
    arrivals: int


class Place:
    """`here` has the ids of those at this device. The shared screen has none.

    With several, the device is passed around. It then shows a hand only at its holder's turn, and
    otherwise what an onlooker sees.
    """

    def __init__(
        self, visit: Visit, tables: Tables, table: Table, here: Container[str] = ()
    ) -> None:
        self.visit, self.tables, self.table = visit, tables, table
        self.here = [player for player in table.players if player.id in here]
        self.is_passed = len(self.here) > 1
        self.away = [player for player in tables.away(table) if player not in self.here]
        self.host = table.host(self.away)
        self.is_host = self.host in self.here
        waits = table.turn in table.people and not table.take_back
        self.due = next((one for one in self.here if waits and one.seat == table.turn), None)
        self.is_covered = self.is_passed and table.deal is not None and not self._is_held()
        speakers = (None if self.is_covered else self.due, self.host, *self.here)
        self.me = next((player for player in speakers if player in self.here), None)
        self.seat = self.me.seat if self.me and not self.is_covered else None
        self.link = visit.link("table", code=table.code) if self.me else visit.here()

    def hold(self) -> None:
        """Shows the hand of whoever is due, until it is someone else's turn."""
        self.visit.tab.memory[f"holder {self.table.id}"] = self._holder()

    def cover(self) -> None:
        self.visit.forget(f"holder {self.table.id}")

    def _holder(self) -> Holder | None:
        if self.table.deal is None or self.due is None:
            return None
        return Holder(self.due.id, self.table.deal.began, self.visit.tab.arrivals)

    def _is_held(self) -> bool:
        if (holder := self._holder()) and self.table.deal and self.table.deal.face_up:
            return True
        if holder is None or self.visit.tab.memory.get(f"holder {self.table.id}") != holder:
            self.cover()
            return False
        return True

    @property
    def seats(self) -> set[int]:
        """Those of everyone here."""
        return {player.seat for player in self.here if player.seat is not None}

    @property
    def away_seats(self) -> set[int]:
        return {player.seat for player in self.away if player.seat is not None}

    @property
    def seat_played(self) -> int | None:
        """Their seat, unless they took it after the deal's last card."""
        player = (
            self.table.as_played.player(self.me.id) if self.me and not self.is_covered else None
        )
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

    def as_everyone(self, name: str, change: Callable[[Table, Player], Table]) -> str:
        """One tap answers for all who are at this device."""

        def each(table: Table, me: Player) -> Table:
            for player in filter(None, [table.player(one.id) for one in self.here]):
                table = change(table, player)
            return table

        return self.as_player(name, each)

    def as_host(self, name: str, change: Change) -> str:
        tables, table, me = self.tables, self.table, self.host if self.is_host else self.me
        assert me is not None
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
