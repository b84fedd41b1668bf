from types import SimpleNamespace

import pytest

from trainer.app.server import throttle
from trainer.coaching import queue as coach_queue


def test_a_greedy_device_is_held_to_its_share_and_holds_up_nobody(monkeypatch):
    clock = SimpleNamespace(worked=0.0, slept=0.0)
    clock.thread_time, clock.monotonic = lambda: clock.worked, lambda: clock.worked + clock.slept
    clock.sleep = lambda seconds: setattr(clock, "slept", clock.slept + seconds)
    monkeypatch.setattr(throttle, "time", clock)
    shares = throttle.Throttle()

    def ask(device, times):
        before = clock.monotonic(), clock.slept
        for _ in range(times):
            with shares.turn(device):
                clock.worked += 0.1
        return clock.monotonic() - before[0], clock.slept - before[1]

    assert ask("greedy", 100)[1] == 0
    ask("greedy", 100)
    assert ask("greedy", 100)[0] == pytest.approx(40)
    assert ask("other", 10)[1] == 0


def test_a_device_pays_for_what_it_asks_of_the_coach(monkeypatch):
    clock = SimpleNamespace(worked=0.0, monotonic=lambda: 0.0)
    clock.thread_time = lambda: clock.worked
    monkeypatch.setattr(coach_queue, "time", clock)
    shares, queue = throttle.Throttle(), coach_queue.CoachQueue()
    for device in ("first", "second"):
        with shares.turn(device):
            queue.run("advice", lambda: setattr(clock, "worked", clock.worked + 1.5))
    assert shares._debt("first") > 1 / throttle.SHARE > shares._debt("second")
