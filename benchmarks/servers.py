"""What the benchmarks of the running app share."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from tests.serving.server import TRAINER, Server

EMPTY = (sys.executable, "-m", "benchmarks.empty_app")
RULES_THEMES = [
    *(("zandari", theme) for theme in ("sums", "must-capture", "jacks", "find-them-all")),
    *(("pedro", theme) for theme in ("following", "tricks", "off-five", "scoring")),
]
RULES_PAGES = [f"/puzzles?game={game}&theme={theme}" for game, theme in RULES_THEMES]


@contextmanager
def started(command: Sequence[str] = TRAINER, *options: str) -> Iterator[Server]:
    with TemporaryDirectory() as folder, Server(folder, *options, command=command) as server:
        yield server
        assert "Traceback" not in server.log.read_text(), server.log.read_text()


def megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]


def told(times: Sequence[float]) -> str:
    return f"median {1000 * median(times):.1f} ms, p95 {1000 * p95(times):.1f} ms, of {len(times)}"
