"""Tables in the store, on SQLite and on PostgreSQL."""

import json
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import select

from tests.rule_mixes import rule_mixes
from trainer.core.advice import Level
from trainer.core.reason import Refusal
from trainer.games import GAMES
from trainer.progress import new_token
from trainer.progress.game_tables.records import StoredTable
from trainer.progress.game_tables.store import KEPT_DAYS, MOST_TABLES_EACH
from trainer.progress.storage.tables import game_players, game_tables
from trainer.progress.storage.topics import key_of
from trainer.tables import changes, document
from trainer.tables import tables as service
from trainer.tables.table import Settings, Table
from trainer.tables.tables import Tables

ZANDARI = GAMES["zandari"]
RULES = ZANDARI.rules.read()
FORMATS = Path(__file__).parent / "formats"


def started(tables, names=("Ana", "Ben")):
    table = tables.open(new_token(), names[0], ZANDARI, RULES)
    for name in names[1:]:
        tables.join(new_token(), table.code, name)
    return tables.as_host(table.id, table.host.id, partial(changes.deal, step=0, rng=Random(0)))


def make(tables, table, move=None):
    move = move or table.history.now.moves()[0]
    mover = table.at(table.turn).id
    return tables.as_player(table.id, mover, lambda t, me: changes.move(t, me.id, table.step, move))


def finish(tables, table):
    while (table := tables.advance(table)).in_play:
        table = make(tables, table)
    return tables.by_id(table.id)


def refusal(act, *arguments):
    with pytest.raises(Refusal) as raised:
        act(*arguments)
    return raised.value.reason.id


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_deal_is_the_same_from_every_seat(game):
    crowds = [RULES.changed(players=count) for count in (6, 8, 12)] if game is ZANDARI else []
    for seed, rules in enumerate(rule_mixes(game, 6) + crowds):
        table = Table(game, rules, Settings())
        start = changes.first_start(game, rules, Random(seed))
        table = changes.deal_from(table, replace(start, score=(3, 7, 9)[: table.sides]), seed)
        table = changes.add_bot_moves(table, table, changes.bot_moves(table))
        whole = table.history
        for seat in range(table.seats):
            turned, side = table.seen_from(seat), seat % table.sides
            for deal, seen in zip(whole.deals, turned.deals, strict=True):
                assert seen.hands == deal.hands[seat:] + deal.hands[:seat]
                assert seen.turn == (deal.turn - seat) % table.seats
            assert turned.outcome.score == whole.outcome.score[side:] + whole.outcome.score[:side]


def test_of_moves_made_at_once_through_two_stores_one_stands(address, opened):
    both = [Tables(opened(address)) for _ in range(2)]
    table = started(both[0])
    for _ in range(6):
        moves, gun = table.history.now.moves()[:2], threading.Barrier(2)

        def race(tables, move, table=table, gun=gun):
            gun.wait()
            try:
                return make(tables, table, move).history.moves[-1]
            except Refusal as refused:
                return refused.reason

        with ThreadPoolExecutor(2) as pool:
            results = list(pool.map(race, both, moves))
        before, table = table, both[1].by_id(table.id)
        assert set(results) == {changes.MOVED_ON, table.history.moves[-1]}
        assert table.history.moves[:-1] == before.history.moves


_OTHER_PROCESS = """
import sys, time
from tests.tables.test_tables import Tables, make
from trainer.progress import Store
tables = Tables(Store(sys.argv[1]))
while (table := tables.by_id(sys.argv[2])).in_play:
    make(tables, table) if table.turn == 1 else time.sleep(0.01)
"""


def test_two_processes_play_one_deal_and_hear_of_each_others_moves(address, store):
    tables, heard = Tables(store), threading.Event()
    table, listener = started(tables), lambda _: heard.set()
    store.changes.listen(listener, [key_of(table.topic)])
    with subprocess.Popen([sys.executable, "-c", _OTHER_PROCESS, address, table.id]) as other:
        try:
            while table.in_play:
                if table.turn == 0:
                    make(tables, table)
                assert heard.wait(120)
                heard.clear()
                table = tables.by_id(table.id)
            assert other.wait(60) == 0
        finally:
            other.kill()
            store.changes.listen(listener, [])
    assert len(table.deal.moves) == 48 and not table.deal.by_bots


def test_slow_bots_store_their_moves_later_unless_the_seat_was_taken_back(store, monkeypatch):
    tables = Tables(store)
    table = started(tables)
    due = table.at(table.turn).id
    to_bot = partial(changes.hand_to_bot, learner=due)
    seen = tables.as_host(table.id, table.host.id, to_bot)
    back = partial(changes.hand_to_bot, learner=due, bot_plays=False)
    tables.as_host(table.id, table.host.id, back)
    assert tables.advance(seen).deal.moves == ()

    thinking, moved, bot_moves = threading.Event(), threading.Event(), changes.bot_moves
    monkeypatch.setattr(service, "BOT_PATIENCE", 0)
    monkeypatch.setattr(changes, "bot_moves", lambda t: thinking.wait(60) and bot_moves(t))
    tables.as_host(table.id, table.host.id, partial(changes.choose, level=Level.CLUB))
    assert tables.advance(tables.as_host(table.id, table.host.id, to_bot)).bot_is_due
    monkeypatch.setattr(store.database, "on_bump", moved.set)
    thinking.set()
    assert moved.wait(60)
    assert tables.by_id(table.id).deal.by_bots == {0}


def test_who_may_do_what(store):
    tables = Tables(store)
    table = started(tables)
    waiting, move = table.at(1 - table.turn).id, table.history.now.moves()[0]

    def for_another(table, me):
        return changes.move(table, me.id, table.step, move)

    assert refusal(tables.as_player, table.id, waiting, for_another) == "table-moved-on"
    assert refusal(tables.as_player, table.id, "stranger", for_another) == "table-not-yours"
    lock = partial(changes.lock, locked=True)
    assert refusal(tables.as_host, table.id, table.players[1].id, lock) == "table-not-host"
    teacher = store.teacher(store.create_class("Friday"))
    assert refusal(tables.as_teacher, teacher, table.id, lock) == "table-gone"
    assert refusal(changes.swap, table, waiting, table.turn) == "table-seats-fixed"
    assert tables.by_id(table.id).deal == table.deal


def test_limits_on_tables_and_players(store):
    tables, token = Tables(store), new_token()
    own = [tables.open(token, "Ana", ZANDARI, RULES) for _ in range(MOST_TABLES_EACH)]
    assert refusal(tables.open, token, "Ana", ZANDARI, RULES) == "table-too-many"
    assert tables.join(token, own[0].code.lower(), "Other").players == own[0].players
    for number in range(1, changes.MOST_PLAYERS):
        tables.join(new_token(), own[0].code, f"Guest {number}")
    assert refusal(tables.join, new_token(), own[0].code, "Late") == "table-full"


def test_abandoned_tables_are_cleared_with_their_nicknames(store):
    tables = Tables(store)
    old, new = started(tables), started(tables)
    with store.database.writing() as connection:
        long_ago = time.time() - KEPT_DAYS * 24 * 3600 - 60
        connection.execute(game_tables.update().filter_by(id=old.id).values(touched=long_ago))
    store.game_tables.clear_abandoned()
    assert tables.by_id(old.id) is None and tables.by_id(new.id)
    with store.database.reading() as connection:
        assert not connection.execute(select(game_players).filter_by(table_id=old.id)).all()


def test_a_stored_table_keeps_opening():
    state = (FORMATS / "table-1.json").read_text(encoding="utf-8")
    row = StoredTable("id", "CODE", "zandari", state, ())
    table = document.read(row)
    assert (table.deal.number, len(table.history.moves), table.take_back.seat) == (2, 3, 1)
    assert table.previous.seen_from(ZANDARI, 0).outcome.score == table.deal.start.score
    assert document.read(document.stored(table)) == table
    for damaged in ("", "[]", state.replace('"version": 1', '"version": 2')):
        assert refusal(document.read, replace(row, state=damaged)) == "table-unreadable"
    illegal = json.loads(state)
    illegal["deal"]["moves"] *= 2
    assert refusal(document.read, replace(row, state=json.dumps(illegal))) == "table-unreadable"


class Class:
    def __init__(self, store, *names):
        self.teacher = store.teacher(store.create_class("Friday"))
        self.tokens = {name: new_token() for name in names}
        for name, token in self.tokens.items():
            store.member(token).join(self.teacher.classroom().code, name)


def test_reviews_of_one_deal_wait_for_every_table_or_for_the_teacher(store):
    tables, teacher = Tables(store), Class(store, "Ana", "Ben", "Cy", "Dara").teacher
    start = tables.shuffle(ZANDARI, RULES)
    for ended in (False, True):
        tables.open_round(teacher, ZANDARI, RULES, [["Ana", "ben"]], start=start)
        tables.add_table(teacher, [None, "Cy"])
        first, second = tables.round_of(teacher).tables
        assert first.deal == second.deal and second.at(1).nickname == "Cy"
        assert refusal(tables.join, new_token(), first.code, "Eva") == "table-wrong-code"
        first = finish(tables, first)
        assert first.reviewable(first.deal.began) is None and not first.can_deal
        version = store.changes.version(first.topic)
        tables.end_round(teacher) if ended else finish(tables, second)
        assert store.changes.version(first.topic) > version
        assert tables.by_id(first.id).reviewable(first.deal.began) == first.deal
        assert tables.round_of(teacher).released and not tables.by_id(second.id).in_play
        assert refusal(tables.add_table, teacher, ["Dara"]) == "table-round-over"


def test_a_seat_in_a_class_goes_with_the_nickname(store):
    tables, friday = Tables(store), Class(store, "Ana", "Ben", "Cy")
    teacher, new_phone = friday.teacher, new_token()
    tables.open_round(teacher, ZANDARI, RULES, [["Ana", "Ben"]])
    (table,) = tables.round_of(teacher).tables
    teacher.hand_back("Ana")
    store.member(new_phone).join(teacher.classroom().code, "Ana")
    assert tables.by_id(table.id).at(0).id == store.learner(new_phone).id
    teacher.remove_member("Ben")
    tables.seat_member(teacher, table.id, "Cy", 1)
    assert [player.nickname for player in tables.by_id(table.id).players] == ["Ana", "Cy"]
    teacher.delete()
    assert tables.by_id(table.id) is None
