"""A real server that is killed, loses its database, or is sent forged messages."""

import time

import pytest
from websockets import InvalidStatus

from tests.app.solver import on_table, solve
from tests.serving.kills import kill_again_and_again
from tests.serving.remote import Remote
from tests.serving.server import Server
from tests.stores import eventually, sql

PUZZLES = "/puzzles?game=zandari&theme=sums"


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_every_verdict_shown_before_a_kill_is_stored_once(kind, tmp_path, request):
    address = str(tmp_path / "progress.sqlite3")
    if kind == "postgres":
        address = request.getfixturevalue("postgres").new_database()
    shown, _ = kill_again_and_again(Server(tmp_path, "--db", address), address, kills=3)
    assert shown >= 12


def test_an_answer_waits_while_postgres_is_down_and_counts_when_it_is_back(postgres, tmp_path):
    address = postgres.new_database()
    with Server(tmp_path, "--db", address) as server, Remote(server.url, PUZZLES) as learner:
        solve(learner).press("practice-next")
        postgres.stop()
        try:
            tap = learner.post(*learner.answer(on_table(learner).right_taps()))
            assert learner.await_reply(tap["n"]).data["unsaved"] and "Correct!" not in learner.text
            assert "How it goes" in learner.go("/learn?lesson=first-ten-minutes").text
        finally:
            postgres.start()

        def is_stored():
            again = learner.repeat(tap | {"n": str(time.monotonic()), "resent": learner.address})
            return not learner.await_reply(again["n"]).data["unsaved"]

        eventually(is_stored)
        assert "How it goes" in learner.text
        assert "Correct!" in learner.go(PUZZLES).text
    assert sql(address, "SELECT count(*) FROM attempts") == [(2,)]
    assert "The database cannot be used" in server.log.read_text()


def test_forged_messages_touch_nothing(tmp_path):
    with (
        Server(tmp_path) as server,
        Remote(server.url, PUZZLES) as learner,
        Remote(server.url, "/progress") as forger,
    ):
        action, value = learner.answer(on_table(learner).right_taps())
        solve(learner)
        database = str(tmp_path / "progress.sqlite3")
        before = sql(database, "SELECT id, stamp FROM learners")
        [(victim, _)] = before
        for name in (action, f"delete {victim}", f"switch {victim}", f"rename {victim}", "go"):
            for sent in (value, {"name": "\ud800"}, [[]], 7):
                forger.go("/progress").data["session"] = learner.data["session"]
                forger.send(name, sent)
                assert "Traceback" not in server.log.read_text(), (name, sent)
        assert sql(database, "SELECT id, stamp FROM learners") == before
        with pytest.raises(InvalidStatus):
            Remote(server.url, token=learner.token, origin="http://elsewhere.invalid")
    assert "Traceback" not in server.log.read_text()
