"""Thirty learners do the same thing at once, beside one learner alone in the released version.

python -m benchmarks.bursts [--released FOLDER]

Learners who review their own deals first play them, with the coach off, at a move every 1 to 2 s.
The released version is unpacked from the git history unless a folder holds it.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Barrier

from benchmarks.released import released_folder
from benchmarks.servers import RULES_PAGES, p95, started
from tests.app.solver import on_table, usual_taps
from tests.app.teaching import attributes
from tests.matches import helpers
from tests.serving.remote import Remote, wait_for_coaches
from tests.serving.server import Server
from trainer.matches import record
from trainer.storage.connect import FILE_NAME
from trainer.store import Store

LEARNERS = 30
FIRST_DEAL = "/play?game=zandari&first=deal"


def review_of(game: str, seed: int) -> str:
    *_, last = helpers.turns(helpers.begun(game, seed))
    return f"/play?game={game}&deal={record.to_link(last.history)}"


def verdict(learner: Remote, rng: Random) -> float:
    learner.press("practice-skip")
    return float(learner.tap(usual_taps(on_table(learner), rng)).took)


def alone(server: Server) -> dict[str, float]:
    rng = Random(0)
    with Remote(server.url) as one:
        times = {"first deal": one.go(FIRST_DEAL).took}
        for game in ("zandari", "pedro"):
            times[game] = median(one.go(review_of(game, seed)).took for seed in range(100, 105))
        one.go(RULES_PAGES[0])
        return times | {"verdict": median(verdict(one, rng) for _ in range(30))}


def burst(server: Server, prepare: Callable[[Remote, int], str]) -> tuple[float, list[float]]:
    """The p95 of opening the addresses that `prepare` gives, and a bystander's verdicts."""
    together = Barrier(LEARNERS + 1, timeout=300)

    def attend(number: int) -> float:
        with Remote(server.url) as learner:
            address = prepare(learner, number)
            together.wait()
            assert not learner.go(address).data["unsaved"]
            return float(learner.took)

    with ThreadPoolExecutor(LEARNERS) as pool, Remote(server.url) as bystander:
        rng, futures = Random(0), [pool.submit(attend, number) for number in range(LEARNERS)]
        taps = usual_taps(on_table(bystander.go(RULES_PAGES[0])), rng)
        together.wait()
        verdicts = [bystander.tap(taps).took]
        while not all(future.done() for future in futures):
            verdicts.append(verdict(bystander, rng))
        return p95([future.result() for future in futures]), verdicts


def playing(server: Server, game: str) -> Callable[[Remote, int], str]:
    store = Store(server.folder / FILE_NAME)

    def prepare(learner: Remote, number: int) -> str:
        rng, solo = Random(number), helpers.begun(game, number)
        helpers.save(store.learner(learner.token), solo)
        learner.go(f"/play?game={game}")
        while not solo.history.now.over:
            move = helpers.plain_move(solo)
            time.sleep(rng.uniform(1, 2))
            for taps in helpers.steps(solo, move):
                learner.tap(taps)
            solo = solo.then(move)
        return str(next(href for href in attributes(learner, "href") if "deal=" in href))

    return prepare


def tell(what: str, seconds: float, baseline: float) -> None:
    print(
        f"{what}: {seconds:.3f} s, released alone {baseline:.3f} s, ratio {seconds / baseline:.2f}"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--released", type=Path)
    with ExitStack() as stack:
        folder = parser.parse_args(arguments).released or stack.enter_context(released_folder())
        data = stack.enter_context(TemporaryDirectory())
        with Server(data, env={"PYTHONPATH": str(folder)}, cwd=folder) as server:
            wait_for_coaches(server)
            base = alone(server)
    with started() as server:
        wait_for_coaches(server)
        shared = review_of("zandari", 99)
        bursts = {
            "first deal": ("first deal", lambda *_: FIRST_DEAL),
            "one shared review": ("zandari", lambda *_: shared),
            "own Žandari reviews": ("zandari", playing(server, "zandari")),
            "own Pedro reviews": ("pedro", playing(server, "pedro")),
        }
        verdicts = []
        for what, (baseline, prepare) in bursts.items():
            seconds, meanwhile = burst(server, prepare)
            verdicts += meanwhile
            tell(what, seconds, base[baseline])
        tell(f"a bystander's {len(verdicts)} verdicts", p95(verdicts), base["verdict"])
        tell("the slowest of those", max(verdicts), base["verdict"])
        for what, seconds in alone(server).items():
            tell(f"alone, {what}", seconds, base[what])


if __name__ == "__main__":
    main()
