"""Times the Puzzles page as the packs grow, and follows simulated learners through the mix.

python -m benchmarks.puzzle_page [--rounds N] [--puzzles N]
"""

import argparse
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import sleep, thread_time

from tests.app.driver import Driver
from trainer.app.site import Site
from trainer.app.turns import Turn
from trainer.core.question import Verdict
from trainer.course import packs
from trainer.course.library import PUZZLES
from trainer.games import GAMES
from trainer.progress import Attempt, Store, rating

LEARNERS = [
    ("zandari", "standard", 850),
    ("zandari", "standard", 1100),
    ("zandari", "standard", 1400),
    ("pedro", "standard", 850),
    ("pedro", "standard", 1100),
    ("pedro", "standard", 1400),
    ("pedro", "variant:pitch", 1100),
]


def tenfold(folder: Path) -> Path:
    """Each line ten times, under different ids so that each must be parsed."""
    for path in PUZZLES.rglob("*.yaml"):
        lines = path.read_text().splitlines(keepends=True)
        copies = (line.replace("{", f"{{id: {n}, ", 1) for line in lines for n in range(10))
        copy = folder / path.relative_to(PUZZLES)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text("".join(copies))
    return folder


def use_packs(folder: Path) -> None:
    packs.PUZZLES = folder
    for remembered in (packs.pack, packs._parsed, packs._asked, packs._difficulty):
        remembered.cache_clear()


def growth(site: Site, larger: Path, rounds: int) -> None:
    times: dict[Path, list[float]] = {PUZZLES: [], larger: []}
    for _ in range(rounds):
        for folder, taken in times.items():  # in turn, so that load falls on both alike
            learner = Driver(site)
            use_packs(folder)
            began = thread_time()
            learner.go("/puzzles?game=zandari")
            taken.append(thread_time() - began)
    use_packs(PUZZLES)
    few, many = (1000 * median(taken) for taken in times.values())
    print(
        f"first puzzle, no pack read: {few:.1f} ms, tenfold {many:.1f} ms, ratio {many / few:.2f}"
    )


def follow(site: Site, game: str, rules: str, strength: int, puzzles: int) -> None:
    """The learner solves a puzzle as often as their strength and its difficulty say."""
    rng, learner = Random(strength), Driver(site).go(f"/puzzles?game={game}&rules={rules}")
    times, results, shapes, waits = [], [], set(), 0
    for _ in range(puzzles):
        turn = Turn.model_validate(learner.state.open_puzzles[f"{game} mix"])
        question, verdict = turn.question, Verdict(True, ())
        attempt = Attempt.of(turn.key, GAMES[game], question, verdict, theme=turn.theme)
        attempt.correct = rng.random() < rating.chance(strength, attempt.difficulty)
        site.store.learner(learner.token).record(attempt)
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
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--puzzles", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Store(Path(folder) / "progress.sqlite3"))
        growth(site, tenfold(Path(folder) / "puzzles"), options.rounds)
        for game, rules, strength in LEARNERS:
            follow(site, game, rules, strength, options.puzzles)
        site.store.close()


if __name__ == "__main__":
    main()
