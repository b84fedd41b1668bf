import multiprocessing
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue

import pytest

from trainer.coaching import queue as coach_queue
from trainer.coaching.queue import CoachQueue, Priority

PATIENCE = 30


@pytest.fixture
def paused():
    queue = CoachQueue(workers=1)
    queue.pause()
    return queue


def test_equal_requests_share_one_result():
    queue, made = CoachQueue(), []

    def ask(_):
        return queue.run("same", lambda: made.append(object()) or made[-1])

    with ThreadPoolExecutor(30) as pages:
        assert set(pages.map(ask, range(90))) == set(made)
    assert len(made) == 1


def test_what_is_waited_for_goes_first_even_if_it_was_asked_ahead(paused):
    order = []
    asked = [("a", "AHEAD"), ("b", "AHEAD"), ("c", "REVIEW"), ("d", "MOVE"), ("b", "MOVE")]
    results = [paused.submit(k, partial(order.append, k), Priority[p]) for k, p in asked]
    paused.resume()
    results[0].result(PATIENCE)
    assert order == list("dbca")


def test_work_is_dropped_only_when_nobody_wants_it(paused):
    unwanted = paused.submit("a", pytest.fail, wanted=lambda: False, done=pytest.fail)
    paused.submit("b", lambda: 2, wanted=lambda: False)
    shared = paused.submit("b", lambda: 2, wanted=lambda: True)
    paused.resume()
    assert shared.result(PATIENCE) == 2
    assert unwanted.cancelled()
    assert paused.run("a", lambda: 1) == 1


def test_work_ahead_and_results_are_limited(monkeypatch):
    monkeypatch.setattr(coach_queue, "MOST_AHEAD", 3)
    monkeypatch.setattr(coach_queue, "MOST_RESULTS", 2)
    paused = CoachQueue(workers=1)
    paused.pause()
    results = [paused.submit(n, lambda: "old") for n in range(4)]
    paused.resume()
    results[-1].result(PATIENCE)
    assert [result.cancelled() for result in results] == [True, False, False, False]
    assert [paused.run(n, lambda: "new") for n in (3, 2, 1)] == ["old", "old", "new"]


def test_work_ahead_leaves_a_worker_free():
    queue, go_on = CoachQueue(workers=2), threading.Event()
    ahead = [queue.submit(n, partial(go_on.wait, PATIENCE)) for n in range(4)]
    queue.run("move", go_on.set)
    assert all(result.result(PATIENCE) for result in ahead)


def test_work_may_ask_the_queue_itself():
    queue = CoachQueue(workers=1)
    assert queue.submit("outer", lambda: queue.run("inner", lambda: 1) + 1).result(PATIENCE) == 2


def test_a_failure_reaches_the_caller_and_is_not_kept():
    queue = CoachQueue()
    with pytest.raises(ZeroDivisionError):
        queue.run("key", lambda: 1 / 0)
    assert queue.run("key", lambda: 1) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_has_a_queue_of_its_own():
    ask = partial(coach_queue.COACH_QUEUE.run, object(), os.getpid)
    parent = ask()
    fork = multiprocessing.get_context("fork")
    child = fork.Process(target=lambda: sys.exit(ask() == parent), daemon=True)
    child.start()
    child.join(PATIENCE)
    assert child.exitcode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a priority for each thread")
def test_work_has_a_low_priority_and_its_callback_has_not(monkeypatch):
    monkeypatch.setattr(coach_queue, "NICENESS", 10)

    def priority():
        return os.getpriority(os.PRIO_PROCESS, threading.get_native_id())

    told = SimpleQueue()
    CoachQueue().submit("key", priority, done=lambda low: told.put((low, priority())))
    assert told.get(timeout=PATIENCE) == (max(priority(), coach_queue.NICENESS), priority())
