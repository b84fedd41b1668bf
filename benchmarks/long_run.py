"""The server's memory over many answers, beside the empty app's over as many taps.

python -m benchmarks.long_run [--answers N]

A new learner comes for every 100 answers, and takes rules puzzles of four themes. Each
answer follows a request for the next puzzle, and the first of each hundred is a bid.
"""

import argparse
from random import Random

from benchmarks.load import Habit, bid, solve_rules, tap_empty
from benchmarks.servers import EMPTY, megabytes, started
from tests.serving.remote import Remote, wait_for_coaches
from tests.serving.server import Server

EACH = 100


def follow(server: Server, first: Habit, habit: Habit, answers: int) -> str:
    rng, sizes = Random(0), []
    for visit in range(1, answers // EACH + 1):
        with Remote(server.url) as learner:
            first(learner, rng, lambda: None)
            for number in range(1, EACH):
                if number % 25 == 1:
                    learner.go("/")
                habit(learner, rng, lambda: None)
        if visit * EACH % (answers // 10) == 0:
            sizes.append(megabytes(server))
    return " ".join(f"{size:.0f}" for size in sizes) + " MB"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--answers", type=int, default=50_000)
    answers = parser.parse_args().answers
    with started() as server:
        wait_for_coaches(server)
        print("after each tenth:", follow(server, bid, solve_rules, answers), flush=True)
    with started(EMPTY) as server:
        print("empty app:", follow(server, tap_empty, tap_empty, answers))


if __name__ == "__main__":
    main()
