"""Stores on SQLite and PostgreSQL, and ways to fill them and look into them."""

import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime, timedelta

import pytest

from trainer.accounts.device import Device
from trainer.classroom.member import Member
from trainer.classroom.teacher import create_class
from trainer.core.reason import Refusal
from trainer.core.token import new_token
from trainer.games import GAMES
from trainer.language import language
from trainer.matches.saved import OWN, SAVED_MATCHES, SavedMatch
from trainer.progress.attempts import Attempt
from trainer.progress.lessons import Lessons
from trainer.progress.progress import Progress
from trainer.progress_file.contents import GameState
from trainer.progress_file.exporting import export, state_of
from trainer.progress_file.file import read_file
from trainer.progress_file.importing import import_file
from trainer.store import Store

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def answer(key, correct=True, **fields):
    usual = {
        "game": "zandari",
        "theme": "sums",
        "shape": f"shape {key}",
        "puzzle": {"game": "zandari", "ask": "captures", "table": "9H AS AD", "card": "10C"}
        | {"n": str(key)},
        "rule": None if correct else "one-set-only",
        "at": NOON,
    }
    return Attempt(key=str(key), correct=correct, **usual | fields)


class Stored:
    """All that is stored of a browser's current learner, read afresh, but for their attempts."""

    def __init__(self, store, token):
        me = store.learner(token)
        self._state, self.lessons_of = state_of(me), Lessons(me)
        self.preference, self.rules_of = me.settings.preference, me.settings.rules_of
        self.steps, self.place = self.lessons_of.steps, self.lessons_of.place

    def practice(self, game):
        return self._state.games.get(game) or GameState()

    def __getattr__(self, name):
        return getattr(self._state, name)

    def __eq__(self, other):
        return self._state.model_dump() == other._state.model_dump()


def member_of(store, token):
    return Member(store.learner(token))


def device_of(store, token):
    return Device(store.learner(token))


def exported(store, token):
    return export(store.learner(token))


def imported(store, token, data):
    return import_file(store.learner(token), token, read_file(data))


def new_class(store, title, rules=None):
    """Gives its secret."""
    teacher = store.teacher(secret := create_class(store.database))
    teacher.rename(title)
    for game, chosen in (rules or {}).items():
        teacher.set_rules(game, chosen)
    return secret


def record(me, attempt, *assignments):
    """Stores an answer as a page does."""
    Member(me).answer(attempt, assignments)


def fill(store, token):
    """Gives a learner one of everything."""
    me = store.learner(token)
    progress, lessons = Progress(me), Lessons(me)
    Device(me).rename("Željka")
    me.set_language("fa")
    me.set_rules("zandari", GAMES["zandari"].rules.read({"ace_eleven": True, "target": 21}))
    me.set_preference("deck", "four-colour")
    me.set_preference("speed", 2)
    lessons.finish_step("zandari/captures", "1")
    lessons.finish_step("zandari/captures", "2", False)
    lessons.set_place("zandari", "zandari/captures", "3")
    record(me, answer("a", difficulty=0.25))
    record(me, answer("b", False, skill="aces", at=NOON + timedelta(minutes=1)))
    record(me, answer("c", False, game="pedro", theme="bids", rule="too-high", lean=1, puzzle={}))
    progress.reach_streak("zandari", 7)
    progress.finish_daily("zandari", date(2026, 3, 1))
    progress.open_puzzles["zandari"] = {"key": "d", "note": "یادداشت"}
    game = SavedMatch(version=3, document={"seed": 2**63, "moves": ["pass", 7]})
    SAVED_MATCHES.of(me, "pedro")[OWN] = game
    return me


@contextmanager
def refused(message):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.reason.id == message
    assert language().fact(caught.value.reason)


def connect(address):
    """A connection of another program, which commits each statement."""
    if address.startswith("postgresql"):
        import psycopg

        return closing(psycopg.connect(address, autocommit=True))
    return closing(sqlite3.connect(address, isolation_level=None))


def sql(address, statement):
    with connect(address) as link:
        cursor = link.execute(statement)
        return cursor.fetchall() if cursor.description else None


def eventually(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def locked(address):
    """Another program holds the database, which can still be read."""
    with connect(address) as link:
        postgres = address.startswith("postgresql")
        link.execute(
            "BEGIN; LOCK TABLE learners IN EXCLUSIVE MODE" if postgres else "BEGIN EXCLUSIVE"
        )
        yield


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_address(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("data") / "progress.sqlite3")


@pytest.fixture(scope="session")
def address(new_address):
    """One database for the tests that keep apart by their tokens."""
    return new_address()


@pytest.fixture(scope="session")
def store(address):
    opened = Store(address)
    yield opened
    opened.close()


@pytest.fixture
def opened():
    """Opens further stores, as other processes would, and closes them afterwards."""
    stores = []
    yield lambda address: stores.append(Store(address)) or stores[-1]
    for one in stores:
        one.close()


@pytest.fixture
def token():
    return new_token()
