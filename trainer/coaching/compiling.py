"""Compiles the coaches' kernels, and keeps the result where a read-only install can."""

import logging
import os
import platform
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from inspect import getfile
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])


class _Reporter(event.Listener):
    """Logs each function that is not in the cache, so that a command can show why it waits."""

    def on_start(self, compiling: Any) -> None:
        logging.getLogger("trainer.compiling").info("%s", compiling.data["dispatcher"])

    def on_end(self, compiling: Any) -> None:
        pass


cast(Any, event).register("numba:compile", _Reporter())


def compiled(function: Function, **options: Any) -> Function:
    """For a function in a game's `coach` folder."""
    coach = next(path for path in Path(getfile(function)).parents if path.name == "coach")
    folder = _cache_folder(coach.parent)
    cast(Any, numba.config).CACHE_DIR = folder
    jit = cast(Any, numba.njit)(cache=bool(folder), nogil=True, error_model="numpy", **options)
    return cast(Function, jit(function))


def kernel(function: Function) -> Function:
    """One that makes no array, and so need not count references to those that it is given."""
    return compiled(function, _nrt=False, no_cfunc_wrapper=True)


def inlined(function: Function) -> Function:
    """A kernel for an innermost loop, where a call would cost as much as its work."""
    return compiled(function, _nrt=False, no_cfunc_wrapper=True, forceinline=True)


def edition(game: Path) -> str:
    """A hash of the sources of the kernels in a game's folder, which names their cache.

    numba notices a change only in a kernel's own file, so it would keep stale code otherwise.
    """
    return sha256(b"".join(path.read_bytes() for path in _sources(game))).hexdigest()[:12]


def note_compiled(game: Path) -> None:
    """Call it once all of a game's kernels are in the cache."""
    if mark := _mark(game):
        with suppress(OSError):
            mark.touch()


def is_compiled(game: Path) -> bool:
    return (mark := _mark(game)) is not None and mark.exists()


def _mark(game: Path) -> Path | None:
    """Its name changes with whatever makes numba compile again."""
    files = [(str(path), path.stat().st_mtime) for path in _sources(game)]
    stamp = repr((files, sys.version, version("numba"), platform.node())).encode()
    folder = _cache_folder(game)
    return Path(folder, f"compiled-{sha256(stamp).hexdigest()[:12]}") if folder else None


def _sources(game: Path) -> list[Path]:
    own = sorted([*game.glob("coach/kernels/*.py"), *game.glob("rules/*.py")])
    return [Path(__file__), Path(__file__).with_name("bits.py"), *own]


@cache
def _cache_folder(game: Path) -> str:
    """A writable folder, or "" if there is none. Then every start compiles again."""
    home = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("card-trainer", appauthor=False)
    folder = Path(home, f"kernels-{game.name}-{edition(game)}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return ""
    return str(folder)
