import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from trainer.app import coaches, fair_share


def test_a_greedy_device_is_held_to_its_share_and_holds_up_nobody(monkeypatch):
    clock = SimpleNamespace(worked=0.0, slept=0.0)
    clock.thread_time, clock.monotonic = lambda: clock.worked, lambda: clock.worked + clock.slept
    clock.sleep = lambda seconds: setattr(clock, "slept", clock.slept + seconds)
    monkeypatch.setattr(fair_share, "time", clock)
    shares = fair_share.FairShare()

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
def test_a_tap_that_needs_the_coach_lowers_only_its_own_thread():
    def priority():
        return os.getpriority(os.PRIO_PROCESS, threading.get_native_id())

    before = priority()
    coaches.give_way()
    with ThreadPoolExecutor(1) as pool:
        lowered = pool.submit(lambda: coaches.give_way() or priority()).result()
    assert (priority(), lowered >= 10) == (before, True)
