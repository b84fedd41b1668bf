"""`card-trainer check`"""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from trainer.cli.options import Lang, speaking

if TYPE_CHECKING:
    from trainer.course.check import Report

_MOST_WORKERS = 4  # each loads the coaches
_TASKS_A_WORKER = 20  # fewer would not pay for starting it


class _Told(NamedTuple):
    """A Report in words, which can pass between processes."""

    lessons: int
    puzzles: int
    problems: list[str]
    warnings: list[str]


def check(
    paths: Annotated[list[Path] | None, typer.Argument(help="Files or folders.")] = None,
    lang: Lang = "en",
) -> None:
    """Validate lessons and puzzles; with no path, the built-in ones and every language."""
    from trainer.course.lessons.library import built_in_folders
    from trainer.course.problem import Location, Problem
    from trainer.language.completeness import catalogue_flaws

    with speaking(lang) as say:
        flaws = () if paths else catalogue_flaws()
        problems = [Problem(f.cause, Location(str(f.file), f.line)).told(say) for f in flaws]
        # Nothing can be explained with a broken catalogue.
        found = [] if problems else _run(tuple(paths or built_in_folders()), say.code)
        problems += [problem for one in found for problem in one.problems]
        for problem in problems:
            typer.echo(problem)
        for warning in (warning for one in found for warning in one.warnings):
            typer.echo(say("cli-warning", text=warning))
        if not paths:
            typer.echo(say("cli-built-in"))
        lessons, puzzles = sum(one.lessons for one in found), sum(one.puzzles for one in found)
        typer.echo(say("cli-checked", lessons=lessons, puzzles=puzzles, problems=len(problems)))
    raise typer.Exit(bool(problems))


def _run(paths: tuple[Path, ...], lang: str) -> list[_Told]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    _tasks.cache_clear()
    count, work = len(_tasks(paths)), partial(_do, paths, lang)
    workers = min(os.cpu_count() or 1, _MOST_WORKERS, count // _TASKS_A_WORKER)
    with ExitStack() as stack:
        results: Iterable[_Told] = map(work, range(count))
        if workers > 1:
            pool = ProcessPoolExecutor(workers, get_context("spawn"))
            stack.callback(pool.shutdown, cancel_futures=True)
            results = pool.map(work, range(count))
        quiet = not sys.stderr.isatty()
        with typer.progressbar(results, count, file=sys.stderr, hidden=quiet) as bar:
            return list(bar)


@cache
def _tasks(paths: tuple[Path, ...]) -> "list[Callable[[], Report]]":
    from trainer.course.check import tasks

    return tasks(paths)


def _do(paths: tuple[Path, ...], lang: str, number: int) -> _Told:
    from trainer.language import language

    report, say = _tasks(paths)[number](), language(lang)
    problems, warnings = (
        [one.told(say) for one in kind] for kind in (report.problems, report.warnings)
    )
    return _Told(report.lessons, report.puzzles, problems, warnings)
