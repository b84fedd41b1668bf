"""Each scheduler, and the garbage collector's threshold, against its absence.

python -m benchmarks.machinery [--rounds N] [NAME ...]

Each is tried on the work that it exists for. A ratio above 1 is what it gains. It stays if it
gains a tenth, enforces a limit, or prevents a hang.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import fmean, median
from threading import Event

from benchmarks import bursts, cost, load
from benchmarks.servers import p95, started
from tests.serving.remote import Remote, wait_for_coaches
from tests.serving.server import Server

Figures = dict[str, float]
HOUSE_PUZZLES = "/puzzles?game=zandari&theme=best-capture&rules=ace_eleven:true,players:3"


def ready(server: Server) -> Server:
    wait_for_coaches(server)
    cost.when_idle(server)
    return server


def a_school(server: Server) -> Figures:
    times = load.crowd(ready(server), load.school(100), 20)
    return {"100 learners, p95": p95(times[load.solve_rules])}


def thirty_reviews(server: Server) -> Figures:
    reviews = [bursts.review_of("pedro", seed % 6) for seed in range(bursts.LEARNERS)]
    pages, verdicts = bursts.burst(ready(server), lambda _, number: reviews[number])
    return {"30 reviews of 6 hands, p95": pages, "a bystander, at worst": max(verdicts)}


def a_greedy_browser(server: Server) -> Figures:
    """It asks for one new review after another."""
    done, began = Event(), cost.processor_time(ready(server))

    def ask() -> None:
        with Remote(server.url) as greedy:
            for seed in count():
                if done.is_set():
                    return
                greedy.go(bursts.review_of("zandari", seed))

    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(ask)
        time.sleep(40)
        taken = cost.processor_time(server) - began
        done.set()
        asking.result()
    return {"processor time in 40 s": taken}


def house_puzzles(server: Server) -> Figures:
    waits, began = [], time.perf_counter()
    with Remote(ready(server).url, HOUSE_PUZZLES) as learner:
        for _ in range(12):
            while "Dealing a new puzzle" in learner.text:
                learner.send("look-again")
            waits.append(time.perf_counter() - began)
            time.sleep(2)
            began = time.perf_counter()
            learner.press("practice-skip")
    return {"the next coached puzzle under a house rule, mean": fmean(waits[1:])}


def first_review(server: Server) -> Figures:
    with Remote(server.url) as learner:
        time.sleep(15)
        return {"the first review, 15 s on": learner.go(bursts.review_of("pedro", 0)).took}


TRIALS: dict[str, list[Callable[[Server], Figures]]] = {
    "gate": [a_school, thirty_reviews],
    "throttle": [a_greedy_browser],
    "coach queue": [thirty_reviews],
    "prefetcher": [house_puzzles],
    "warm-up": [first_review],
    "gc threshold": [a_school],
}


def compare(name: str, trial: Callable[[Server], Figures], rounds: int) -> None:
    seconds = defaultdict[str, dict[str, list[float]]](lambda: {"nothing": [], name: []})
    for missing in ("nothing", name) * rounds:
        with started((sys.executable, "-m", "benchmarks.without", missing)) as server:
            for what, taken in trial(server).items():
                seconds[what][missing].append(taken)
    for what, runs in seconds.items():
        having, lacking = median(runs["nothing"]), median(runs[name])
        told = f"{having:.3f} s with, {lacking:.3f} s without, ratio {lacking / having:.2f}"
        print(f"{name}; {what}: {told}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TRIALS))
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    for name in given.names or TRIALS:
        for trial in TRIALS[name]:
            compare(name, trial, given.rounds)


if __name__ == "__main__":
    main()
