from concurrent.futures import ThreadPoolExecutor, wait

from trainer.app.server.gate import Gate
from trainer.coaching.queue import CoachQueue


def load(gate):
    with gate.turn():
        return "drawn"


def test_a_page_waits_for_the_one_before_it(monkeypatch):
    monkeypatch.setattr("trainer.app.server.gate.LONGEST_TURN", 60)
    gate = Gate()
    with ThreadPoolExecutor(1) as pool:
        with gate.turn():
            second = pool.submit(load, gate)
            assert not wait([second], 0.1).done
        assert second.result(30) == "drawn"


def test_a_page_that_is_stuck_holds_nobody_up():
    gate = Gate()
    with gate.turn(), ThreadPoolExecutor(1) as pool:
        assert pool.submit(load, gate).result(30) == "drawn"


def test_a_page_that_waits_for_the_coach_lets_the_next_in(monkeypatch):
    monkeypatch.setattr("trainer.app.server.gate.LONGEST_TURN", 600)
    gate = Gate()
    with ThreadPoolExecutor(1) as pool, gate.turn():
        second = pool.submit(load, gate)
        assert CoachQueue().run("advice", lambda: second.result(30)) == "drawn"
