"""Whether simulated learners of four strengths are rated in order, after using the Puzzles page.

python -m benchmarks.ratings [--sets N] [--seed S] [--rules R] [GAME ...]

A set is one learner of each strength. All four slip at random on one move in ten.
"""

import argparse
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from benchmarks.simulated_learner import SimulatedLearner, any_move, bot
from tests.app.driver import Driver
from trainer.app.runtime.site import Site
from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.games import GAMES
from trainer.progress.practice import Practice
from trainer.progress.scheduling.rating import START
from trainer.store import Store

PUZZLES = 60


def one_set(site: Site, game: Game, seed: int, rules: str = "standard") -> dict[str, Practice]:
    """Each learner's totals, the weakest first."""
    assert game.playbook
    learners = {
        "random": (any_move, 1.0),
        "beginner": (bot(game, Level.BEGINNER), 0.1),
        "playbook": (game.playbook.choose, 0.1),
        "expert": (bot(game, Level.EXPERT), 0.1),
    }
    totals = {}
    for name, (choose, slips) in learners.items():
        learner = SimulatedLearner(Driver(site), choose, Random(f"{name} {seed}"), slips)
        learner.go(f"/puzzles?game={game.id}&mode=mix&rules={rules}").solve(PUZZLES)
        totals[name] = learner.browser.state.practice(game.id)
        assert totals[name].answered == PUZZLES
    return totals


def report(sets: list[dict[str, Practice]]) -> None:
    names = list(sets[0])
    for name in names:
        ratings = [one[name].rating for one in sets]
        right = fmean(one[name].right / PUZZLES for one in sets)
        print(f"  {name}: {fmean(ratings):.0f} ± {stdev(ratings):.0f}, {right:.0%} right")
    ahead = [[one[a].rating < one[b].rating for a, b in pairwise(names)] for one in sets]
    for (a, b), column in zip(pairwise(names), zip(*ahead, strict=True), strict=True):
        print(f"  {b} above {a}: {sum(column)}")
    print(f"  all in order: {sum(map(all, ahead))} of {len(sets)}")
    print(f"  random below its start: {sum(one['random'].rating < START for one in sets)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--sets", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--rules", default="standard")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Store(Path(folder) / "progress.sqlite3"))
        for game in given.games:
            seeds = range(given.seed, given.seed + given.sets)
            print(game, given.rules, flush=True)
            report([one_set(site, GAMES[game], seed, given.rules) for seed in seeds])
        site.store.close()


if __name__ == "__main__":
    main()
