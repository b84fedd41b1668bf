"""`card-trainer check`"""

from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.options import Lang, speaking


def check(
    paths: Annotated[list[Path] | None, typer.Argument(help="Files or folders.")] = None,
    lang: Lang = "en",
) -> None:
    """Validate lessons and puzzles; with no path, the built-in ones and every language."""
    from trainer.course import check as checking
    from trainer.course.lessons.library import built_in_folders
    from trainer.course.problem import Location, Problem
    from trainer.language.completeness import catalogue_flaws

    with speaking(lang) as say:
        flaws = () if paths else catalogue_flaws()
        problems = [Problem(flaw.cause, Location(str(flaw.file), flaw.line)) for flaw in flaws]
        # Nothing can be explained with a broken catalogue.
        report = checking.Report() if problems else checking.check(paths or built_in_folders())
        problems += report.problems
        for problem in problems:
            typer.echo(problem.told(say))
        for warning in report.warnings:
            typer.echo(say("cli-warning", text=warning.told(say)))
        counts = {"lessons": report.lessons, "puzzles": report.puzzles, "problems": len(problems)}
        typer.echo(say("cli-checked", **counts))
    raise typer.Exit(bool(problems))
