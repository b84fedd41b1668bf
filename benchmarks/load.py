"""Many learners on one process over real websockets, beside an empty fragment under that load.

python -m benchmarks.load [--learners N] [--seconds N] [--db URL]

Each learner answers every 2 to 6 s, and in between moves on to the next puzzle. The empty app's
clients send as many events. Every tenth learner bids on hands that the coach has never seen.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random

from benchmarks.servers import (
    EMPTY,
    RULES_PAGES,
    megabytes,
    p95,
    started,
    told,
)
from tests.app.solver import on_table, usual_taps
from tests.app.teaching import attributes
from tests.serving.remote import Remote, wait_for_coaches
from tests.serving.server import TRAINER, Server
from trainer.core.cards import PACK, written
from trainer.core.scene import Taps
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle

ARRIVING = 10  # seconds over which the learners come in; answers count from then on
Pause = Callable[[], None]
Habit = Callable[[Remote, Random, Pause], None]


def solve_rules(learner: Remote, rng: Random, think: Pause) -> None:
    if learner.address == "/":
        learner.go(rng.choice(RULES_PAGES))
    else:
        learner.press("practice-skip")
    while "Dealing a new puzzle" in learner.text:
        time.sleep(0.4)
        learner.send("look-again")
    taps = usual_taps(on_table(learner), rng)
    think()
    assert "Read the rule" in learner.tap(taps).text
    assert not learner.data["unsaved"]


def bid(learner: Remote, rng: Random, think: Pause) -> None:
    calls = rng.choice([[], ["pass"], [7], ["pass", 8], [7, "pass", "pass"]])
    position = {"game": "pedro", "ask": "bid", "hand": written(rng.sample(PACK, 9)), "bids": calls}
    learner.go(f"/puzzles?game=pedro&p={puzzle_to_link(Puzzle.read(position))}")
    think()
    choice = rng.choice(learner.table["scene"]["choices"][:3])["id"]
    assert "verdict-title" in attributes(learner.tap(Taps(choice=choice)), "class")


def tap_empty(learner: Remote, rng: Random, think: Pause) -> None:
    learner.send("next")
    think()
    learner.send("answer")


def school(learners: int) -> list[Habit]:
    return [solve_rules if n % 10 else bid for n in range(learners)]


def crowd(server: Server, habits: list[Habit], seconds: float) -> dict[Habit, list[float]]:
    """The time of each answer, by habit. Any error ends the run."""
    times, counting = defaultdict(list), time.monotonic() + ARRIVING

    def attend(seed: int) -> None:
        rng = Random(seed)
        time.sleep(rng.uniform(0, ARRIVING))
        with Remote(server.url) as learner:
            while time.monotonic() < counting + seconds:
                habits[seed](learner, rng, lambda: time.sleep(rng.uniform(1, 3)))
                if time.monotonic() > counting:
                    times[habits[seed]].append(learner.took)
                time.sleep(rng.uniform(1, 3))

    with ThreadPoolExecutor(len(habits)) as pool:
        list(pool.map(attend, range(len(habits))))
    return times


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--learners", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--db")
    given = parser.parse_args()
    with started(EMPTY) as server:
        empty = crowd(server, [tap_empty] * given.learners, given.seconds)[tap_empty]
        print(f"empty fragment: {told(empty)}; {megabytes(server):.0f} MB", flush=True)
    with started(TRAINER, *(("--db", given.db) if given.db else ())) as server:
        wait_for_coaches(server)
        times = crowd(server, school(given.learners), given.seconds)
        rules = times[solve_rules]
        print(f"rules: {told(rules)}; ratio {p95(rules) / p95(empty):.2f}")
        print(f"bids: {told(times[bid])}; {megabytes(server):.0f} MB; no errors")


if __name__ == "__main__":
    main()
