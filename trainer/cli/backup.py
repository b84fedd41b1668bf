"""`card-trainer backup` and `card-trainer restore`"""

from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.options import speaking
from trainer.core.reason import Reason, Refusal

Db = Annotated[str | None, typer.Option(metavar="URL", help="The database, if not the usual one.")]
Lang = Annotated[str | None, typer.Option(metavar="L", help="The language, such as en or fa.")]


def backup(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help="A new file to write.")],
    db: Db = None,
    lang: Lang = None,
) -> None:
    """Copy the database to a file, even while the app runs."""
    from trainer.storage.backup import back_up

    with speaking(_option(context, "lang", lang) or "en") as say:
        database = _database(_option(context, "db", db), "backup-postgres", "pg_dump")
        back_up(database, _path(file))
        typer.echo(say("backup-done", where=str(database), file=file))


def restore(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file that `backup` wrote.")],
    db: Db = None,
    lang: Lang = None,
) -> None:
    """Put a backup in the database's place, and keep the database beside it."""
    from trainer.storage import backup as backups

    with speaking(_option(context, "lang", lang) or "en") as say:
        database = _database(_option(context, "db", db), "restore-postgres", "pg_restore")
        kept = backups.restore(database, _path(file))
        typer.echo(say("restore-done", where=str(database), file=file))
        if kept:
            typer.echo(say("restore-kept", file=str(kept)))


def _option(context: typer.Context, name: str, given: str | None) -> str | None:
    """The app's own option counts too: before the command's name, or in the environment."""
    return given or context.find_root().params[name]


def _database(address: str | None, otherwise: str, program: str) -> Path:
    from trainer.storage.connect import sqlite_file

    if (file := sqlite_file(address)) is None:
        raise Refusal(Reason(otherwise, program=program, manual="docs/hosting.md"))
    return file


def _path(file: str) -> Path:
    if file in ("", "-"):
        raise Refusal(Reason("backup-no-file"))
    return Path(file).expanduser()
