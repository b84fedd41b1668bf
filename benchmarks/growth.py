"""Times every page with ten times the puzzles, the learners or the attempts.

python -m benchmarks.growth [--rounds N]

The base has the built-in packs, and 60 learners with 200 attempts each, in classes of 12 that have
answered a set. Ten times the learners is tried as more classes, and as larger ones.
"""

import argparse
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.veteran import veteran_file
from tests.app.driver import Driver
from tests.app.teaching import TWO_PUZZLES, joined, load, start_class, take
from tests.stores import imported
from trainer.app.runtime.site import Site
from trainer.course.lessons.library import PUZZLES
from trainer.course.puzzles import packs
from trainer.store import Store

LEARNERS_PAGES = (
    *("/", "/learn", "/learn?lesson=sums", "/puzzles", "/puzzles?mode=themes", "/play", "/ask"),
    *("/puzzles?mode=daily", "/rules", "/progress", "/class", "/house-rules", "/more"),
)
TEACHERS_PAGES = ("/teach", "/teach?view=results")


@dataclass
class School:
    learner: Driver
    teacher: Driver
    puzzles: Path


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
    """As in a process that has read none yet."""
    packs.PUZZLES = folder
    for remembered in (packs.pack, packs._parsed, packs._asked, packs._difficulty):
        remembered.cache_clear()


def school(
    file: Path, classes: int = 5, size: int = 12, attempts: int = 200, puzzles: Path = PUZZLES
) -> School:
    site = Site(Store(file))
    history = veteran_file(attempts, deals=0, scorepads=0)
    for _ in range(classes):
        teacher = Driver(site)
        _, code = start_class(teacher)
        load(teacher, TWO_PUZZLES).press("teach-assign")
        for number in range(size):
            learner = joined(site, code, f"Learner {number}")
            take(learner.press("class-done", done=0, total=2), "9H AS" if number % 3 else "9H")
            imported(site.store, learner.token, history)
    return School(learner, teacher, puzzles)


def time_pages(one: School, times: dict[str, list[float]]) -> None:
    use_packs(one.puzzles)
    for driver, addresses in ((one.learner, LEARNERS_PAGES), (one.teacher, TEACHERS_PAGES)):
        for address in addresses:
            began = perf_counter()
            driver.go(address)
            if address == "/puzzles":
                driver.press("practice-skip")
            times[address].append(perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=60)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        schools = {
            "base": school(folder / "base"),
            "puzzles": school(folder / "puzzles", puzzles=tenfold(folder / "packs")),
            "attempts": school(folder / "attempts", attempts=2_000),
            "learners, in more classes": school(folder / "more", classes=50),
            "learners, in larger classes": school(folder / "larger", size=120),
        }
        times = {what: defaultdict(list) for what in schools}
        for _ in range(rounds):
            for what, one in schools.items():  # in turn, so that load falls on all alike
                time_pages(one, times[what])
    base = {page: median(taken) for page, taken in times.pop("base").items()}
    for what, pages in times.items():
        ratios = {page: median(taken) / base[page] for page, taken in pages.items()}
        worst = sorted(ratios, key=ratios.get, reverse=True)[:3]
        told = (f"{p} {ratios[p]:.2f} ({1000 * ratios[p] * base[p]:.1f} ms)" for p in worst)
        print(f"ten times the {what}: {', '.join(told)}")


if __name__ == "__main__":
    main()
