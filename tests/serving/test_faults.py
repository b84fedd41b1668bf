"""A real server that is killed, loses its database, or is sent forged messages."""

import pytest
from websockets import InvalidStatus

from tests.app.solver import on_table, solve
from tests.progress.helpers import eventually, sql
from tests.serving.kills import kill_again_and_again
from tests.serving.remote import Remote
from tests.serving.server import Server

PUZZLES = "/puzzles?game=zandari&theme=sums"
WARNING = "Your progress is not being saved"


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_every_verdict_shown_before_a_kill_is_stored_once(kind, tmp_path, request):
    address = str(tmp_path / "progress.sqlite3")
    if kind == "postgres":
        address = request.getfixturevalue("postgres").new_database()
    shown, _ = kill_again_and_again(Server(tmp_path, "--db", address), address, kills=3)
    assert shown >= 12


def test_puzzles_go_on_while_postgres_is_down_and_are_stored_when_it_is_back(postgres, tmp_path):
    address = postgres.new_database()
    with Server(tmp_path, "--db", address) as server, Remote(server.url, PUZZLES) as learner:
        assert WARNING not in solve(learner).text
        postgres.stop()
        try:
            for _ in range(3):
                solve(learner.press("practice-next"))
                assert "Correct!" in learner.text
                assert WARNING in learner.text
            assert "How it goes" in learner.go("/learn?lesson=first-ten-minutes").text
        finally:
            postgres.start()
        eventually(lambda: WARNING not in learner.send("look-again").text)
    assert sql(address, "SELECT count(*) FROM attempts") == [(4,)]


def test_forged_messages_touch_nothing(tmp_path):
    with (
        Server(tmp_path) as server,
        Remote(server.url, PUZZLES) as learner,
        Remote(server.url, "/progress") as forger,
    ):
        action, value = learner.answer(on_table(learner).right_taps())
        solve(learner)
        database = str(tmp_path / "progress.sqlite3")
        before = sql(database, "SELECT id, state FROM learners")
        [(victim, _)] = before
        for name in (action, f"delete {victim}", f"switch {victim}", f"rename {victim}", "go"):
            for sent in (value, {"name": "\ud800"}, [[]], 7):
                forger.go("/progress").data["session"] = learner.data["session"]
                forger.send(name, sent)
                assert "Traceback" not in server.log.read_text(), (name, sent)
        assert sql(database, "SELECT id, state FROM learners") == before
        with pytest.raises(InvalidStatus):
            Remote(server.url, token=learner.token, origin="http://elsewhere.invalid")
    assert "Traceback" not in server.log.read_text()
