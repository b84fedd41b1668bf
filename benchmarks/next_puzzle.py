"""Times choosing the next puzzle, and storing its answer, as a learner's attempts add up.

python -m benchmarks.next_puzzle [--db URL] [--rounds N]
"""

import argparse
import tempfile
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from trainer.core.question import Theme
from trainer.progress import Attempt, State, Store, choose, new_token, now
from trainer.progress.transfer.file import MOST_ATTEMPTS, write_file

SIZES = (1_000, 100_000)
THEMES = [Theme(f"theme-{stage}", stage, "") for stage in range(15)]
PUZZLE = {"game": "zandari", "ask": "captures", "table": "9H AS AD 4C 6S KD", "card": "10C"}


def answers(rng: Random, first: int, last: int) -> Iterator[Attempt]:
    start = now() - timedelta(days=400)
    for number in range(first, last):
        right = rng.random() < 0.75
        yield Attempt(
            key=str(number),
            game="zandari",
            theme=rng.choice(THEMES).id,
            correct=right,
            rule=None if right else f"rule-{rng.randrange(30)}",
            difficulty=rng.random(),
            shape=f"shape {number}",
            puzzle=PUZZLE,
            at=start + timedelta(minutes=5 * number),
        )


def learner_with(store: Store, size: int) -> str:
    """Imports the attempts, which stores and counts each one as answering would."""
    token, rng = new_token(), Random(size)
    for first in range(0, size, MOST_ATTEMPTS):
        batch = list(answers(rng, first, min(size, first + MOST_ATTEMPTS)))
        store.restore(token, write_file("", State(), reversed(batch)))
    assert store.learner(token).state.practice("zandari").answered == size
    return token


def measure(store: Store, rounds: int) -> None:
    tokens = {size: learner_with(store, size) for size in SIZES}
    choosing: dict[int, list[float]] = {size: [] for size in SIZES}
    storing: dict[int, list[float]] = {size: [] for size in SIZES}
    rng = Random(0)
    for attempt in answers(rng, max(SIZES), max(SIZES) + rounds):
        for size, token in tokens.items():  # in turn, so that load falls on both alike
            began = perf_counter()
            me = store.learner(token)
            choose(THEMES, me.state.practice("zandari"), rng, now())
            chosen = perf_counter()
            assert me.record(attempt)
            choosing[size].append(chosen - began)
            storing[size].append(perf_counter() - chosen)
    for work, times in (("read and choose", choosing), ("store an answer", storing)):
        few, many = (1000 * median(times[size]) for size in SIZES)
        print(f"{work}: {few:.2f} ms at 1,000, {many:.2f} ms at 100,000, ratio {many / few:.2f}")
    for token in tokens.values():
        store.device(token).delete(str(store.learner(token).id))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", help="a database URL; a temporary SQLite file by default")
    parser.add_argument("--rounds", type=int, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = Store(options.db or Path(folder) / "progress.sqlite3")
        measure(store, options.rounds)
        store.close()


if __name__ == "__main__":
    main()
