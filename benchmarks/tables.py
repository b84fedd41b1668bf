"""Tables of four and a class on one process over real websockets. It takes under four minutes.

python -m benchmarks.tables [--tables FEW MANY] [--seconds N] [--db URL]

It measures how soon a move reaches the other phones, and what phones cost while they only wait.
Any error ends the run.
"""

import argparse
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from random import Random
from typing import TypeVar

import psutil

from benchmarks.servers import EMPTY, megabytes, p95, started, told
from benchmarks.table_party import NAMES, THINKING, Party
from tests.app.teaching import TWO_PUZZLES, attributes, load, start_class, submit
from tests.serving.phone import Phone
from tests.serving.remote import Remote, wait_for_coaches
from tests.serving.server import TRAINER, Server
from trainer.store import Store

T = TypeVar("T")

TIMER = 1.5  # seconds between drawings, for the baseline of phones that are told nothing


def together(works: Iterable[Callable[[], T]], most: int = 1000) -> list[T]:
    with ThreadPoolExecutor(most) as pool:
        return [result.result() for result in [pool.submit(work) for work in works]]


@contextmanager
def measuring(server: Server, what: str) -> Iterator[None]:
    """Prints the server's share of one core during the block."""
    process = psutil.Process(server.process.pid)
    began, used = time.monotonic(), sum(process.cpu_times()[:2])
    yield
    used = sum(process.cpu_times()[:2]) - used
    print(f"{what}: {used / (time.monotonic() - began):.1%} of a core ({used:.2f} s)", flush=True)


def play(server: Server, parties: Sequence[Party], seconds: float) -> list[float]:
    name, until = f"{len(parties)} tables", time.monotonic() + seconds
    with measuring(server, f"{name} in play"):
        together(partial(one.play, phone, until) for one in parties for phone in one.phones)
    delays = [delay for party in parties for delay in party.delays()]
    moves = len(delays) // (len(NAMES) - 1)
    print(f"{name}, {moves} moves: {told(delays)}; {megabytes(server):.0f} MB; no errors")
    return delays


def listen(phone: Phone, until: float) -> None:
    while phone.listen(until - time.monotonic()):
        continue


def redraw(phone: Phone, until: float) -> None:
    phone.listen(Random().uniform(0, TIMER))
    while time.monotonic() < until:
        phone.send(attributes(phone, "data-action")[0], quiet=True).listen(TIMER)


def wait_for_turns(server: Server, phones: Sequence[Phone], seconds: float) -> None:
    for habit, how in ((listen, "told of changes"), (redraw, f"drawn every {TIMER} s")):
        until = time.monotonic() + seconds
        with measuring(server, f"{len(phones)} phones waiting at tables, {how}"):
            together(partial(habit, phone, until) for phone in phones)


def follow_projector(server: Server, phones: Sequence[Phone], seconds: float) -> None:
    """The teacher shows a puzzle, and halfway through its answer."""

    def join(number: int) -> None:
        submit(phones[number].go("/class"), "join", code=code, nickname=f"Learner {number}")

    def teach() -> None:
        for button in ("teach-next", "teach-reveal"):
            teacher.press(button)
            listen(teacher, time.monotonic() + seconds / 2)

    with Phone(server.url) as teacher:
        _, code = start_class(teacher)
        together((partial(join, number) for number in range(len(phones))), most=4)
        load(teacher, TWO_PUZZLES).press("teach-projector")
        together(partial(listen, phone, time.monotonic() + 1) for phone in phones)
        until = time.monotonic() + seconds
        with measuring(server, f"{len(phones)} phones following the projector"):
            together([teach, *(partial(listen, phone, until) for phone in phones)])
    assert all("The solution" in phone.text for phone in phones)


def play_empty(server: Server, tables: int, seconds: float) -> list[float]:
    """As many events at the same pace: one phone's, and then the other three's at once."""

    def table(rng: Random) -> list[float]:
        with ExitStack() as sockets:
            mover, *others = (sockets.enter_context(Remote(server.url)) for _ in NAMES)
            delays, until = [], time.monotonic() + seconds
            while time.monotonic() + (pause := rng.uniform(*THINKING)) < until:
                time.sleep(pause)
                at = time.monotonic()
                mover.send("move")
                for phone, event in [(phone, phone.post("look")) for phone in others]:
                    phone.await_reply(event["n"])
                    delays.append(time.monotonic() - at)
        return delays

    works = (partial(table, Random(number)) for number in range(tables))
    return [delay for delays in together(works) for delay in delays]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--tables", type=int, nargs=2, default=[10, 25], metavar=("FEW", "MANY"))
    parser.add_argument("--seconds", type=int, default=36, help="of play, with each number")
    parser.add_argument("--db")
    given = parser.parse_args()
    delays, parties = {}, list[Party]()
    with started(TRAINER, *(("--db", given.db) if given.db else ())) as server, ExitStack() as held:
        wait_for_coaches(server)
        store = held.enter_context(closing(Store(given.db or server.folder / "progress.sqlite3")))
        for count in given.tables:
            seat = partial(Party, server.url, store.tables, closing=held)
            parties += together((partial(seat, n) for n in range(len(parties), count)), most=3)
            delays[count] = play(server, parties, given.seconds)
        phones = [phone for party in parties for phone in party.phones]
        wait_for_turns(server, phones, given.seconds / 4)
        follow_projector(server, phones, given.seconds * 5 / 6)
    with started(EMPTY) as server:
        for count in given.tables:
            empty = play_empty(server, count, max(THINKING[1] + 1, given.seconds / 3))
            ratio = p95(delays[count]) / p95(empty)
            print(f"empty app, {count} tables: {told(empty)}; {megabytes(server):.0f} MB", end="; ")
            print(f"ratio at p95 {ratio:.1f}")


if __name__ == "__main__":
    main()
