"""The commands that write a sheet to print: `worksheet`, `reminder` and `habits`."""

from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.options import GameName, HouseRules, Lang, puzzles_in, speaking
from trainer.core.reason import Reason, Refusal

Out = Annotated[Path, typer.Option("--output", "-o", metavar="OUT.html", help="The file to write.")]


def worksheet(
    file: Annotated[str, typer.Argument(help="YAML, JSON or JSON Lines; - is standard input.")],
    out: Out,
    key: Annotated[bool, typer.Option("--key", help="The answer key instead.")] = False,
    title: Annotated[str, typer.Option(metavar="T", help="The heading.")] = "",
    rules: HouseRules = "",
    lang: Lang = "en",
) -> None:
    """Write a sheet of puzzles to print, or its answer key."""
    from trainer import sheets
    from trainer.course.problem import Problem
    from trainer.course.puzzles.links import rules_from_link

    with speaking(lang) as say:
        puzzles = puzzles_in(file)
        if out.resolve() == Path(file).resolve():
            raise Refusal(Reason("sheet-same-file", file=file))
        tasks = []
        for filed in puzzles:
            try:
                if isinstance(filed, Problem):
                    raise filed
                puzzle = filed.puzzle
                question = filed.question(rules_from_link(puzzle.game, rules) if rules else None)
                tasks.append(sheets.Task(puzzle.game, question, puzzle.title, puzzle.note))
            except Problem as problem:
                typer.echo(problem.told(say), err=True)
        if len(tasks) < len(puzzles):
            raise Refusal(Reason("sheet-not-written"))
        _write(out, sheets.worksheet(tasks, say, title, key))
        typer.echo(say("sheet-written", file=str(out)))


def reminder(
    game: GameName,
    out: Out,
    rules: HouseRules = "",
    lang: Lang = "en",
) -> None:
    """Write a game's rules on one page, to print."""
    from trainer.core.fields import read_word
    from trainer.course.puzzles.links import rules_from_link
    from trainer.games import GAMES
    from trainer.sheets import reminder_card

    with speaking(lang) as say:
        chosen = GAMES[read_word(game, GAMES)]
        _write(out, reminder_card(chosen, rules_from_link(chosen, rules or "standard"), say))
        typer.echo(say("sheet-written", file=str(out)))


def habits(game: GameName, out: Out, rules: HouseRules = "", lang: Lang = "en") -> None:
    """Write a game's habits on one page, to print."""
    from trainer.core.fields import read_word
    from trainer.course.puzzles.links import rules_from_link
    from trainer.games import GAMES
    from trainer.sheets import habits_sheet

    with speaking(lang) as say:
        chosen = GAMES[read_word(game, GAMES)]
        _write(out, habits_sheet(chosen, rules_from_link(chosen, rules or "standard"), say))
        typer.echo(say("sheet-written", file=str(out)))


def _write(out: Path, page: str) -> None:
    try:
        out.write_text(page, encoding="utf-8", errors="replace")
    except OSError:
        raise Refusal(Reason("sheet-cannot-write", file=str(out))) from None
