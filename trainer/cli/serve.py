"""`card-trainer` with no command: starts the app."""

import io
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer.cli.options import refusing, spoken
from trainer.core.reason import Either, Reason, Refusal

if TYPE_CHECKING:
    from trainer.app.runtime.site import Site
    from trainer.language import Language


def serve(
    context: typer.Context,
    port: Annotated[int, typer.Option(metavar="N", min=1, max=65535)] = 8501,
    browser: Annotated[bool, typer.Option(help="Open the app in a browser.")] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in.")] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen here, as for a reverse proxy.")
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="CARD_TRAINER_DB", help="SQLite or PostgreSQL."),
    ] = None,
    content: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Your own lessons and puzzles.")
    ] = None,
    lang: Annotated[str | None, typer.Option(metavar="L", help="The first language shown.")] = None,
) -> None:
    """Learn Žandari and Pedro. With no command, starts the app."""
    if context.invoked_subcommand:
        return
    from trainer.app.server import start

    host = host or ("0.0.0.0" if lan else "127.0.0.1")

    @cache
    def open_site() -> "Site":
        from trainer.app.runtime.site import Site
        from trainer.cli.network import lan_addresses
        from trainer.progress import Store

        say = spoken(lang or "en")
        if content:
            _report_content(say, content)
        addresses = [f"http://{found}:{port}" for found in lan_addresses()] if lan else []
        site = Site(Store(db), content, lang and say.code, next(iter(addresses), None))
        typer.echo(say("serve-ready", address=start.own_address(host, port)))
        if lan:
            _invite(say, addresses)
        return site

    with refusing(lang or "en"):
        start.check_port(host, port)
        if db or content or lang:  # a slip in these is told before any browser opens
            open_site()
        start.serve(open_site, host, port, browser)


def _report_content(say: "Language", content: Path) -> None:
    from trainer.course.check import reading_problems

    if not content.is_dir():
        raise Refusal(Reason("serve-no-content", folder=str(content)))
    if problems := list(reading_problems(content)):
        for problem in problems:
            typer.echo(say.fact(problem.reason), err=True)
        count, folder = len(problems), str(content)
        typer.echo(say("serve-content-problems", count=count, folder=folder), err=True)


def _invite(say: "Language", addresses: list[str]) -> None:
    import segno

    if not addresses:
        typer.echo(say("serve-no-network"), err=True)
        return
    first, *others = addresses
    typer.echo(say("serve-lan", address=first))
    drawn = io.StringIO()
    segno.make_qr(first).terminal(drawn, compact=True)
    for line in drawn.getvalue().splitlines():
        # Its blocks are the light squares, whatever colours the terminal has.
        typer.secho(line, fg="bright_white", bg="black")
    if others:
        typer.echo(say("serve-lan-others", addresses=Either(tuple(others))))
