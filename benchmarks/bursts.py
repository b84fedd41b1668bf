"""Thirty learners do the same thing at once, beside the release before in the same run.

python -m benchmarks.bursts

Learners who review their own deals first play them, with the coach off, at a move every 1 to 2 s.
"""

import re
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

from benchmarks.released import LAST_RELEASE, released_folder
from benchmarks.servers import EMPTY, RULES_PAGES, p95, started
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


def floor() -> float:
    """The p95 of as many taps at once on the empty app."""
    together = Barrier(LEARNERS + 1, timeout=300)

    def attend(_: int) -> float:
        with Remote(server.url) as learner:
            together.wait()
            learner.send("tap")
            return float(learner.took)

    with started(EMPTY) as server, ThreadPoolExecutor(LEARNERS + 1) as pool:
        return p95(list(pool.map(attend, range(LEARNERS + 1))))


def released() -> dict[str, float]:
    """That release's own benchmark times the same bursts, since it alone knows its pages."""
    with released_folder(LAST_RELEASE) as folder:
        command = [sys.executable, "-m", "benchmarks.bursts", "--released", folder]
        lines = subprocess.check_output(command, cwd=folder, text=True)
    found = re.findall(r"(?m)^(.+): ([\d.]+) s,", re.sub(r"\d+ verdicts", "verdicts", lines))
    return {what: float(seconds) for what, seconds in found}


def main() -> None:
    before, times, verdicts = released(), {}, []
    with started() as server:
        wait_for_coaches(server)
        shared = review_of("zandari", 99)
        bursts = {
            "first deal": lambda *_: FIRST_DEAL,
            "one shared review": lambda *_: shared,
            "own Žandari reviews": playing(server, "zandari"),
            "own Pedro reviews": playing(server, "pedro"),
        }
        for what, prepare in bursts.items():
            times[what], meanwhile = burst(server, prepare)
            verdicts += meanwhile
    for what, seconds in (times | {"a bystander's verdicts": p95(verdicts)}).items():
        then = before[what]
        print(f"{what}: {seconds:.3f} s, {LAST_RELEASE} {then:.3f} s, ratio {seconds / then:.2f}")
    print(f"the empty app: {floor():.3f} s")


if __name__ == "__main__":
    main()
