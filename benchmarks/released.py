"""Runs the released version's bots in a second process, as a baseline for today's."""

import io
import os
import pickle
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

COMMIT, LAST_RELEASE = "0c8019c", "78ef65a"
_SERVE = """
import importlib, pickle, sys
advisor = importlib.import_module(f"trainer.games.{sys.argv[1]}.coach.advisor")
while sys.stdin.buffer.peek(1):
    pickle.dump(advisor.bot_move(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    sys.stdout.flush()
"""


@contextmanager
def released_folder(commit: str = COMMIT, cache: Path | None = None) -> Iterator[str]:
    """Needs the git history. A copy in `cache` stays, and so need not be compiled again."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[1])
    with TemporaryDirectory() as temporary:
        folder = Path(cache or temporary, commit)
        if not folder.exists():
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(folder, filter="data")
        yield str(folder)


@contextmanager
def released_bot(game: str) -> Iterator[Callable[..., Any]]:
    """The released `bot_move(view, level, seed)` of a game."""
    # numba keys its cache by the source's path, so a run's kernels go with its folder.
    with (
        released_folder() as folder,
        subprocess.Popen(
            [sys.executable, "-c", _SERVE, game],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": folder, "NUMBA_CACHE_DIR": f"{folder}/kernels"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process,
    ):

        def bot_move(*arguments: Any) -> Any:
            assert process.stdin and process.stdout
            pickle.dump(arguments, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)

        yield bot_move
