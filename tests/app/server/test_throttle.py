import os
import sys
import threading
from types import SimpleNamespace

import pytest

from trainer.app.server import throttle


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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a priority for each thread")
def test_work_that_gives_way_has_a_low_priority_and_is_still_charged():
    def priority():
        return os.getpriority(os.PRIO_PROCESS, threading.get_native_id())

    before = priority(), throttle._delegated.get()
    assert throttle.run_low_priority(priority) >= throttle.NICENESS
    assert priority() == before[0]
    assert throttle._delegated.get() > before[1]
