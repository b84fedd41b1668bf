"""The coach's work in threads, beside the same work in processes.

python -m benchmarks.coach_workers

Two workers advise on every turn of some deals of each game. Meanwhile the main thread does as much
Python as a rules verdict, every 50 ms, as a page would.
"""

import time
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from typing import Any

import psutil

from benchmarks.servers import p95
from tests.matches import helpers
from trainer.coaching.queue import _lower_priority
from trainer.core.play import LEARNER
from trainer.games import GAMES

DEALS = {"zandari": 4, "pedro": 20}


def prepare() -> None:
    _lower_priority()
    for game in GAMES.values():
        game.warm_up()


def advise(game: str, view: Any) -> Any:
    return GAMES[game].coach.advise(view)


def page() -> float:
    began = time.perf_counter()
    for _ in range(20):
        sum(number * number for number in range(5_000))
        time.sleep(0)  # a page lets go of the interpreter for each query
    return time.perf_counter() - began


def measure(name: str, pool: Executor, turns: list[tuple[str, Any]]) -> None:
    with pool:
        list(pool.map(time.sleep, [3, 3]))
        time.sleep(3)  # until both workers have loaded the coaches
        began, pages = time.perf_counter(), []
        results = [pool.submit(advise, *turn) for turn in turns]
        while not all(result.done() for result in results):
            pages.append(page())
            time.sleep(0.05)
        took, family = time.perf_counter() - began, psutil.Process().children(recursive=True)
        more = sum(child.memory_full_info().uss for child in family) / 1e6
        assert all(result.result().moves for result in results)
    print(f"{name}: {took:.1f} s, a page's p95 {1000 * p95(pages):.0f} ms, {more:.0f} MB more")


def main() -> None:
    turns = [
        (game, solo.history.now.view(LEARNER))
        for game, count in DEALS.items()
        for seed in range(count)
        for solo in helpers.turns(helpers.begun(game, seed))
        if not solo.history.now.over
    ]
    print(f"{len(turns)} turns; a page alone, {1000 * p95([page() for _ in range(50)]):.0f} ms")
    measure("threads", ThreadPoolExecutor(2, initializer=prepare), turns)
    measure("processes", ProcessPoolExecutor(2, get_context("spawn"), prepare), turns)


if __name__ == "__main__":
    main()
