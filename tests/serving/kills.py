"""Kills a server while learners answer, and then looks for every verdict that they were shown."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from random import Random
from threading import Event

from websockets import ConnectionClosed

from tests.app.solver import on_table, usual_taps
from tests.serving.remote import Remote
from tests.stores import sql
from trainer.core.token import new_token
from trainer.progress.progress import Progress
from trainer.store import Store

SUMS = "/puzzles?game=zandari&theme=sums"


@dataclass
class Survivor:
    """Like a browser, sends an answer again until its verdict comes."""

    rng: Random
    token: str = field(default_factory=new_token)
    shown: dict = field(default_factory=dict)  # by the exercise's key: whether it was right
    unanswered: dict | None = None
    cut_off: int = 0

    def answer_until_cut_off(self, url, busy):
        with suppress(ConnectionClosed), Remote(url, SUMS, self.token) as page:
            if self.unanswered:
                page.repeat(self.unanswered)
            while True:
                if not self.unanswered:
                    self._answer(page)
                page.await_reply(self.unanswered["n"])
                assert "Read the rule" in page.text, page.text
                key = _exercise(self.unanswered["action"])
                self.shown[key], self.unanswered = "Correct!" in page.text, None
                busy.set()
        self.cut_off += self.unanswered is not None

    def _answer(self, page):
        page.press("practice-skip")
        while "Dealing a new puzzle" in page.text:
            page.send("look-again")
        self.unanswered = page.post(*page.answer(usual_taps(on_table(page), self.rng)))


def kill_again_and_again(server, address, kills, learners=4):
    """Gives how many verdicts were shown, and how many answers a kill cut off."""
    rng, survivors = Random(0), [Survivor(Random(seed)) for seed in range(learners)]
    for _ in range(kills):
        busy = [Event() for _ in survivors]
        with ThreadPoolExecutor(learners) as pool, server:
            answering = [
                pool.submit(one.answer_until_cut_off, server.url, flag)
                for one, flag in zip(survivors, busy, strict=True)
            ]
            under_way = all(flag.wait(60) for flag in busy)
            time.sleep(rng.uniform(0, 0.15))
            server.kill()
        assert [one.result() for one in answering] and under_way
    with closing(Store(address)) as store:
        for one in survivors:
            _check(one, store.learner(one.token), address)
    return sum(len(one.shown) for one in survivors), sum(one.cut_off for one in survivors)


def _exercise(name):
    """What an answer's action and its stored key have in common."""
    return name.removeprefix("answer ").rpartition(" ")[0]


def _check(survivor, stored, address):
    rows = sql(address, f"SELECT key, correct FROM attempts WHERE learner = '{stored.id}'")
    rows = [(_exercise(key), right) for key, right in rows]
    last = _exercise((survivor.unanswered or {}).get("action", ""))
    assert sorted(row for row in rows if row[0] != last) == sorted(survivor.shown.items())
    practice = Progress(stored).practice("zandari")
    assert (practice.answered, practice.right) == (len(rows), sum(right for _, right in rows))
