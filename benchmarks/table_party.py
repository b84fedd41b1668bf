"""Four people at one table of a real server, each on a phone of their own."""

import time
from contextlib import ExitStack
from random import Random
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

from tests.app.driver import nodes
from tests.app.teaching import attributes
from tests.matches.helpers import steps
from tests.serving.phone import Phone
from trainer.core.advice import Level
from trainer.tables import changes
from trainer.tables.service import Tables
from trainer.tables.table import Table

NAMES = ("Ana", "Ben", "Cy", "Dara")
THINKING = (2.0, 6.0)  # seconds before each move
# What to add to the address for four players, and about how many moves a deal has.
GAMES = {"zandari": ("&rules=players:4", 48), "pedro": ("", 30)}


class Party:
    """It chooses its moves from the store, and makes them through the pages."""

    def __init__(self, url: str, tables: Tables, number: int, closing: ExitStack) -> None:
        self._tables, self._rng = tables, Random(number)
        game = list(GAMES)[number % len(GAMES)]
        rules, length = GAMES[game]
        host = closing.enter_context(Phone(url, f"/table?game={game}{rules}"))
        host.send("open table", {"nickname": NAMES[0]})
        [code] = parse_qs(urlsplit(host.address).query)["code"]
        self.phones = [host]
        for name in NAMES[1:]:
            guest = closing.enter_context(Phone(url, f"/table?code={code}"))
            self.phones.append(guest.send("join table", {"code": code, "nickname": name}))
        self._id = tables.of_learner(host.data["learner"])[0].id
        host.press("play-start")
        assert len(self._table.people) == len(NAMES), host.text
        self._skip(self._rng.randrange(length))
        self._made: list[tuple[Phone, float, int]] = []  # who moved, when, and the new version
        self._drawn: dict[Phone, list[tuple[float, int]]] = {phone: [] for phone in self.phones}

    @property
    def _table(self) -> Table:
        table = self._tables.by_id(self._id)
        assert table
        return table

    def _skip(self, moves: int) -> None:
        """So that the tables are at all stages of a deal, and some finish."""

        def onward(table: Table) -> Table:
            for _ in range(moves):
                if table.turn is not None and (player := table.at(table.turn)):
                    table = changes.move(table, player.id, table.step, _choice(table))
            return table

        self._tables.as_player(self._id, self.phones[0].data["learner"], lambda t, _: onward(t))

    def play(self, phone: Phone, until: float) -> None:
        """One person's part. It ends with time for the last move to arrive."""
        while time.monotonic() < until:
            ready = [action for action in attributes(phone, "click") if action.startswith("ready ")]
            if not ready and not _can_move(phone):
                self._listen(phone, until - time.monotonic())
                continue
            due = min(until, time.monotonic() + self._rng.uniform(*THINKING))
            while self._listen(phone, due - time.monotonic()):
                continue
            if due < until and ready:
                phone.send(ready[0])
            elif due < until and _can_move(phone):  # its page may have changed meanwhile
                self._move(phone)
        while self._listen(phone, 2):
            continue

    def delays(self) -> list[float]:
        """From each move's last tap to each other phone's page, since this was last asked."""
        found = []
        for mover, at, version in self._made:
            for phone in set(self.phones) - {mover}:
                shown = [when for when, drawn in self._drawn[phone] if drawn >= version]
                assert shown, "a move never reached a phone"
                found.append(shown[0] - at)
        self._made.clear()
        return found

    def _listen(self, phone: Phone, seconds: float) -> bool:
        if changed := phone.listen(seconds):
            self._drawn[phone].append((time.monotonic(), _version(phone)))
        return changed

    def _move(self, phone: Phone) -> None:
        table = self._table
        assert table.turn is not None
        for taps in steps(SimpleNamespace(history=table.seen_from(table.turn)), _choice(table)):
            at = time.monotonic()
            phone.tap(taps)
        if phone.offers("play-play-anyway"):
            at = time.monotonic()
            phone.press("play-play-anyway")
        assert self._table.step > table.step, phone.text
        self._made.append((phone, at, _version(phone)))
        self._drawn[phone].append((time.monotonic(), _version(phone)))


def _choice(table: Table) -> object:
    assert table.turn is not None
    return table.game.bot_move(table.seen_from(table.turn).now.view(0), Level.BEGINNER, table.step)


def _can_move(phone: Phone) -> bool:
    return any(node[0] == "x-table" and node[1]["action"] for node in nodes(phone.data["page"]))


def _version(phone: Phone) -> int:
    assert "notice bad" not in attributes(phone, "class"), phone.text
    return int(attributes(phone, "data-version")[0])
