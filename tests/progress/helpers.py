import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime, timedelta

import pytest

from trainer.core.reason import Refusal
from trainer.games import GAMES
from trainer.language import language
from trainer.progress import Attempt

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def answer(key, correct=True, **fields):
    usual = {
        "game": "zandari",
        "theme": "sums",
        "shape": f"shape {key}",
        "puzzle": {"game": "zandari", "ask": "captures", "table": "9H AS AD", "card": "10C"},
        "rule": None if correct else "one-set-only",
        "at": NOON,
    }
    return Attempt(key=str(key), correct=correct, **usual | fields)


def fill(store, token):
    """Gives a learner one of everything."""
    store.device(token).rename("Željka")
    me = store.learner(token)
    me.set_language("fa")
    me.set_rules("zandari", GAMES["zandari"].rules.read({"ace_eleven": True, "target": 21}))
    me.set_preference("deck", "four-colour")
    me.set_preference("speed", 2)
    me.finish_step("zandari/captures", "1")
    me.finish_step("zandari/captures", "2", False)
    me.set_place("zandari", "zandari/captures", "3")
    me.record(answer("a", difficulty=0.25))
    me.record(answer("b", False, skill="aces", at=NOON + timedelta(minutes=1)))
    me.record(answer("c", False, game="pedro", theme="bids", rule="too-high", lean=1, puzzle={}))
    me.reach_streak("zandari", 7)
    me.finish_daily("zandari", date(2026, 3, 1))
    me.set_open_puzzle("zandari", {"key": "d", "note": "یادداشت"})
    me.save_game("pedro", {"seed": 2**63, "moves": ["pass", 7]}, version=3)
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
