"""The `card-trainer` command. Each command imports what it needs, so that the app starts soon."""

import io
import sys

import typer

from trainer.cli import backup, check, generate, mine, review, serve, solve, worksheet
from trainer.core.reason import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(serve.serve)
app.command()(solve.solve)
app.command()(review.review)
app.command()(check.check)
app.command()(generate.generate)
app.command()(worksheet.worksheet)
app.command()(worksheet.reminder)
app.command()(worksheet.habits)
app.command()(mine.mine)
app.command()(backup.backup)
app.command()(backup.restore)


def main() -> None:
    # Cards and Persian must print whatever code page the terminal claims.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="card-trainer")
    except Refusal as refusal:
        from trainer.language import language

        sys.exit(language().fact(refusal.reason))
