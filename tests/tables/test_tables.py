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

import pytest
from sqlalchemy import select

from tests.rule_mixes import rule_mixes
from tests.stores import (
    exported,
    member_of,
    new_class,
    sql,
)
from trainer.accounts.learner import Learner
from trainer.classroom.rounds import Rounds
from trainer.core.advice import Level
from trainer.core.reason import Refusal
from trainer.core.token import new_token
from trainer.games import GAMES
from trainer.matches.match import Match, first_start
from trainer.matches.played_deals import Deals
from trainer.storage.topics import key_of
from trainer.tables import changes, document, service
from trainer.tables.schema import game_players, game_tables
from trainer.tables.service import KEPT_DAYS, MOST_TABLES_EACH
from trainer.tables.table import Player, Settings, Table, deal_origin

ZANDARI = GAMES["zandari"]
RULES = ZANDARI.rules.read()
FORMATS = Path(__file__).parent / "formats"


def started(store, names=("Ana", "Ben")):
    tables = store.tables
    table = tables.open(store.learner(new_token()), names[0], ZANDARI, RULES)
    for name in names[1:]:
        tables.join(store.learner(new_token()), table.code, name)
    return tables.as_host(table.id, table.host().id, partial(changes.deal, step=0))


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
        start = first_start(game, rules)
        table = changes.deal_from(table, replace(start, score=(3, 7, 9)[: table.sides]), seed)
        table = replace(table, match=table.match.after_bots(table.match.bot_moves()))
        whole = table.history
        for seat in range(table.seats):
            turned, side = table.seen_from(seat), seat % table.sides
            for deal, seen in zip(whole.deals, turned.deals, strict=True):
                assert seen.hands == deal.hands[seat:] + deal.hands[:seat]
                assert seen.turn == (deal.turn - seat) % table.seats
            assert turned.outcome.score == whole.outcome.score[side:] + whole.outcome.score[:side]


def test_of_moves_made_at_once_through_two_stores_one_stands(address, opened):
    both = [(store := opened(address)).tables, opened(address).tables]
    table = started(store)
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
from tests.tables.test_tables import make
from trainer.store import Store
tables = Store(sys.argv[1]).tables
while (table := tables.by_id(sys.argv[2])).in_play:
    make(tables, table) if table.turn == 1 else time.sleep(0.01)
"""


@pytest.mark.slow
def test_two_processes_play_one_deal_and_hear_of_each_others_moves(address, store):
    tables, heard = store.tables, threading.Event()
    table, listener = started(store), lambda _: heard.set()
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
    assert len(table.deal.moves) == 48 and all(table.deal.played_by)


def test_slow_bots_store_their_moves_later_unless_the_seat_was_taken_back(store, monkeypatch):
    tables = store.tables
    table = started(store)
    due = table.at(table.turn).id
    to_bot = partial(changes.hand_to_bot, learner=due)
    seen = tables.as_host(table.id, table.host().id, to_bot)
    back = partial(changes.hand_to_bot, learner=due, bot_plays=False)
    tables.as_host(table.id, table.host().id, back)
    assert tables.advance(seen).deal.moves == ()

    thinking, moved, bot_moves = threading.Event(), threading.Event(), Match.bot_moves
    monkeypatch.setattr(service, "BOT_PATIENCE", 0)
    monkeypatch.setattr(Match, "bot_moves", lambda t: thinking.wait(60) and bot_moves(t))
    tables.as_host(table.id, table.host().id, partial(changes.choose, level=Level.CLUB))
    assert tables.advance(tables.as_host(table.id, table.host().id, to_bot)).bot_is_due
    monkeypatch.setattr(store.database, "on_bump", moved.set)
    thinking.set()
    assert moved.wait(60)
    assert tables.by_id(table.id).deal.played_by == (None,)


def test_who_may_do_what(store):
    tables = store.tables
    table = started(store)
    waiting, move = table.at(1 - table.turn).id, table.history.now.moves()[0]

    def for_another(table, me):
        return changes.move(table, me.id, table.step, move)

    assert refusal(tables.as_player, table.id, waiting, for_another) == "table-moved-on"
    assert refusal(tables.as_player, table.id, "stranger", for_another) == "table-not-yours"
    lock = partial(changes.lock, locked=True)
    store.changes.attend(table.topic, table.host().id)
    assert refusal(tables.as_host, table.id, table.players[1].id, lock) == "table-not-host"
    teacher = store.teacher(new_class(store, "Friday"))
    assert refusal(rounds_of(store, teacher).change_table, table.id, lock) == "table-gone"
    assert refusal(changes.swap, table, waiting, table.turn) == "table-seats-fixed"
    assert tables.by_id(table.id).deal == table.deal


def test_limits_on_tables_and_players(store):
    tables, me = store.tables, store.learner(new_token())
    own = [tables.open(me, "Ana", ZANDARI, RULES) for _ in range(MOST_TABLES_EACH)]
    assert refusal(tables.open, me, "Ana", ZANDARI, RULES) == "table-too-many"
    assert tables.join(me, own[0].code.lower(), "Other").players == own[0].players
    for number in range(1, changes.MOST_PLAYERS):
        tables.join(store.learner(new_token()), own[0].code, f"Guest {number}")
    assert refusal(tables.join, store.learner(new_token()), own[0].code, "Late") == "table-full"


def test_abandoned_tables_are_cleared_with_their_nicknames(store):
    tables = store.tables
    old, new = started(store), started(store)
    with store.database.writing() as connection:
        long_ago = time.time() - KEPT_DAYS * 24 * 3600 - 60
        connection.execute(game_tables.update().filter_by(id=old.id).values(touched=long_ago))
    tables.clear_abandoned()
    assert tables.by_id(old.id) is None and tables.by_id(new.id)
    with store.database.reading() as connection:
        assert not connection.execute(select(game_players).filter_by(table_id=old.id)).all()


def test_a_stored_table_keeps_opening():
    state = (FORMATS / "table-1.json").read_text(encoding="utf-8")
    players = (Player("a", "Ana", 0), Player("b", "Ben", 1))
    table = document.read("zandari", state, players)
    assert (table.deal.number, len(table.history.moves), table.take_back.seat) == (2, 3, 1)
    assert set(table.deal.played_by) == {"a", "b"}
    assert document.read("zandari", document.write(table), players) == table
    assert document.read("zandari", (FORMATS / "table-2.json").read_text(), players) == table
    illegal = json.loads(state)
    illegal["deal"]["moves"] *= 2
    for damaged in ("", "[]", state.replace('"version": 1', '"version": 3'), json.dumps(illegal)):
        assert refusal(document.read, "zandari", damaged, players) == "table-unreadable"


def test_the_last_deal_of_a_table_of_version_1_is_filed_with_its_review(address, store, opened):
    table = started(store)
    old = json.loads((FORMATS / "table-1.json").read_text(encoding="utf-8"))
    text = json.dumps(old, separators=(",", ":"))
    sql(address, f"UPDATE game_tables SET state = '{text}' WHERE id = '{table.id}'")
    for _ in range(2):
        opened(address)
    for player in table.players:
        [deal] = Deals(Learner.by_id(store.database, player.id), ZANDARI).latest(9).values()
        assert deal.play.history().outcome.score[0] == old["deal"]["score"][player.seat]


def rounds_of(store, teacher):
    return Rounds(store.database, store.tables, teacher.classroom().id)


class Class:
    def __init__(self, store, *names):
        self.teacher = store.teacher(new_class(store, "Friday"))
        self.tokens = {name: new_token() for name in names}
        for name, token in self.tokens.items():
            member_of(store, token).join(self.teacher.classroom().code, name)


@pytest.mark.parametrize("how", ["finish", "end", "close", "delete the class"])
def test_reviews_of_one_deal_wait_for_every_table_or_for_the_teacher(store, how):
    tables, friday = store.tables, Class(store, "Ana", "Ben", "Cy", "Dara")
    rounds, ana = rounds_of(store, friday.teacher), friday.tokens["Ana"]
    rounds.open(ZANDARI, RULES, [["Ana", "ben"]], Settings(), "off", first_start(ZANDARI, RULES))
    rounds.add_table([None, "Cy"])
    first, second = rounds.current().tables
    assert first.deal.start == second.deal.start and second.at(1).nickname == "Cy"
    assert refusal(tables.join, store.learner(new_token()), first.code, "E") == "table-wrong-code"
    first = finish(tables, first)
    played = partial(Deals(store.learner(ana), ZANDARI).played_at, deal_origin(first.code, 1))
    assert played().play is None and not first.can_deal
    assert b"pack:" not in exported(store, ana)
    version = store.changes.version(first.topic)
    {
        "finish": partial(finish, tables, second),
        "end": rounds.end,
        "close": rounds.close,
        "delete the class": friday.teacher.delete,
    }[how]()
    assert store.changes.version(first.topic) > version
    assert played().play.history().moves == first.history.moves
    if how in ("finish", "end"):
        assert rounds.current().is_over and not tables.by_id(second.id).in_play
        assert refusal(rounds.add_table, ["Dara"]) == "table-round-over"


def test_a_seat_in_a_class_goes_with_the_nickname(store):
    tables, friday = store.tables, Class(store, "Ana", "Ben", "Cy")
    teacher, new_phone = friday.teacher, new_token()
    rounds = rounds_of(store, teacher)
    rounds.open(ZANDARI, RULES, [["Ana", "Ben"]], Settings(), "off")
    table = make(tables, make(tables, rounds.current().tables[0]))
    teacher.hand_back("Ana")
    member_of(store, new_phone).join(teacher.classroom().code, "Ana")
    assert tables.by_id(table.id).at(0).id == store.learner(new_phone).id
    assert len(tables.by_id(table.id).deal.moves_of(store.learner(new_phone).id)) == 1
    teacher.remove_member("Ben")
    rounds.seat_member(table.id, "Cy", 1)
    assert [player.nickname for player in tables.by_id(table.id).players] == ["Ana", "Cy"]
    teacher.delete()
    assert tables.by_id(table.id) is None
