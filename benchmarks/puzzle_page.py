"""Follows simulated learners through the Puzzles page.

python -m benchmarks.puzzle_page [--puzzles N]
"""

import argparse
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import sleep, thread_time

from tests.app.driver import Driver
from trainer.app.pages.puzzles.open_puzzle import OpenPuzzle
from trainer.app.runtime.site import Site
from trainer.core.question import Verdict
from trainer.games import GAMES
from trainer.progress.attempts import Attempt
from trainer.progress.progress import Progress
from trainer.progress.scheduling import rating
from trainer.store import Store

LEARNERS = [
    ("zandari", "standard", 850),
    ("zandari", "standard", 1100),
    ("zandari", "standard", 1400),
    ("pedro", "standard", 850),
    ("pedro", "standard", 1100),
    ("pedro", "standard", 1400),
    ("pedro", "variant:pitch", 1100),
]


def follow(site: Site, game: str, rules: str, strength: int, puzzles: int) -> None:
    """The learner solves a puzzle as often as their strength and its difficulty say."""
    rng, learner = Random(strength), Driver(site).go(f"/puzzles?game={game}&mode=mix&rules={rules}")
    times, results, shapes, waits = [], [], set(), 0
    for _ in range(puzzles):
        turn = OpenPuzzle.model_validate(learner.state.open_puzzles[f"{game} mix"])
        question, verdict = turn.question, Verdict(True, ())
        attempt = Attempt.of(turn.key, GAMES[game], question, verdict, theme=turn.theme)
        attempt.correct = rng.random() < rating.chance(strength, attempt.difficulty, attempt.guess)
        Progress(site.store.learner(learner.token)).answer(attempt)
        results.append(attempt.correct)
        shapes.add(attempt.shape)
        began = thread_time()
        learner.send(f"next {turn.key}")
        times.append(1000 * (thread_time() - began))
        waits += "Dealing a new puzzle" in learner.text
        while "Dealing a new puzzle" in learner.text:
            sleep(0.1)
            learner.send("look-again")
    practice = learner.state.practice(game)
    print(
        f"{game} {rules}, strength {strength}: rating {practice.rating:.0f}, "
        f"{100 * sum(results) / puzzles:.0f}% right, {len(practice.skills)} themes, "
        f"{puzzles - len(shapes)} repeats, {waits} waits, "
        f"next in {median(times):.0f} ms (p95 {quantiles(times, n=20)[-1]:.0f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Store(Path(folder) / "progress.sqlite3"))
        for game, rules, strength in LEARNERS:
            follow(site, game, rules, strength, options.puzzles)
        site.store.close()


if __name__ == "__main__":
    main()
