"""`card-trainer solve`"""

import json
from typing import Annotated

import typer

from trainer.cli.options import Lang, puzzles_in, speaking


def solve(
    file: Annotated[str, typer.Argument(help="YAML, JSON or JSON Lines; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a puzzle.")] = False,
    lang: Lang = "en",
) -> None:
    """Answer and explain each puzzle in a file."""
    from trainer.course.puzzles.answers import answer
    from trainer.course.puzzles.file import Filed

    with speaking(lang) as say:
        puzzles = puzzles_in(file)
        failed = False
        for number, filed in enumerate(puzzles, 1):
            result = answer(filed, say)
            failed |= "error" in result
            if as_json:
                typer.echo(json.dumps(result, ensure_ascii=False))
                continue
            name = (filed.puzzle.title or filed.puzzle.id) if isinstance(filed, Filed) else ""
            lines = ["".join(c for c in name if c >= " ") or say("cli-puzzle", number=number)]
            if isinstance(filed, Filed) and "error" not in result:
                lines += [say(f"ask-{filed.puzzle.game.id}-{filed.puzzle.kind.ask}")]
            lines += [result.get("error") or result["explanation"]]
            if verdict := result.get("verdict"):
                told = "cli-right" if verdict["correct"] else "cli-wrong"
                lines += [say(told, why=verdict["explanation"])]
            typer.echo("\n  ".join(lines))
    raise typer.Exit(failed)
