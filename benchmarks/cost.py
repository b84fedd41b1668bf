"""The server's processor time for one rules puzzle: the next one, then an answer.

python -m benchmarks.cost [--rounds N] [--db URL]

It counts every thread and child process, up to when the server is idle again. The empty Streamlit
app's two events, a new learner and a veteran take turns, so that other load falls on all alike.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from benchmarks.load import solve_rules, tap_empty
from benchmarks.servers import EMPTY, RULES_PAGES, started
from benchmarks.veteran import veteran_file
from tests.serving.remote import Remote, wait_for_coaches
from tests.serving.server import TRAINER, Server
from trainer.core.token import new_token
from trainer.progress_file.file import read_file
from trainer.progress_file.importing import import_file
from trainer.store import Store

PUZZLES_A_PAGE = 20


def processor_time(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    times = [one.cpu_times() for one in (process, *process.children(recursive=True))]
    return sum(t.user + t.system + t.children_user + t.children_system for t in times)


def when_idle(server: Server) -> float:
    """Its processor time, once that has stopped rising."""
    before, now = -1.0, processor_time(server)
    while now > before:
        time.sleep(0.3)
        before, now = now, processor_time(server)
    return now


def spent(server: Server, page: str, token: str, puzzle: Callable[[Remote], None]) -> float:
    """Opening the page and its first puzzle are not counted."""
    with Remote(server.url, page, token) as learner:
        puzzle(learner)
        began = when_idle(server)
        for _ in range(PUZZLES_A_PAGE):
            puzzle(learner)
        return when_idle(server) - began


def add_veteran(database: str) -> str:
    store, token = Store(database), new_token()
    import_file(store.learner(token), token, read_file(veteran_file()))
    store.close()
    return token


def measure(database: str, rounds: int) -> Counter[str]:
    veteran, seconds = add_veteran(database), Counter[str]()
    solve, tap = (
        partial(habit, rng=Random(0), think=lambda: None) for habit in (solve_rules, tap_empty)
    )
    with started(EMPTY) as empty, started(TRAINER, "--db", database) as trainer:
        wait_for_coaches(trainer)
        for page in RULES_PAGES:  # so that nothing is imported or read for the first time
            spent(trainer, page, new_token(), solve)
        for page in RULES_PAGES * rounds:
            seconds["empty"] += spent(empty, "/", new_token(), tap)
            seconds["new"] += spent(trainer, page, new_token(), solve)
            seconds["veteran"] += spent(trainer, page, veteran, solve)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--db", help="a database URL; a temporary SQLite file by default")
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        seconds = measure(given.db or str(Path(folder, "progress.sqlite3")), given.rounds)
    puzzles = given.rounds * len(RULES_PAGES) * PUZZLES_A_PAGE
    for who, taken in seconds.items():
        print(f"{who}: {1000 * taken / puzzles:.2f} ms a puzzle, over {puzzles}")
    print(f"veteran against new: {seconds['veteran'] / seconds['new']:.2f}")
    print(f"ratio {seconds['new'] / seconds['empty']:.2f}")


if __name__ == "__main__":
    main()
