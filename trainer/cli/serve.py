"""`card-trainer` with no command: starts the app."""

from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.options import speaking
from trainer.core.reason import Reason, Refusal


def serve(
    context: typer.Context,
    port: Annotated[int, typer.Option(metavar="N", min=1, max=65535)] = 8501,
    browser: Annotated[bool, typer.Option(help="Open the app in a browser.")] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in.")] = False,
    db: Annotated[str | None, typer.Option(metavar="URL", help="SQLite or PostgreSQL.")] = None,
    content: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Your own lessons and puzzles.")
    ] = None,
    lang: Annotated[str | None, typer.Option(metavar="L", help="The first language shown.")] = None,
) -> None:
    """Learn Žandari and Pedro. With no command, starts the app."""
    if context.invoked_subcommand:
        return
    from trainer.app import server
    from trainer.app.site import Site
    from trainer.progress import Store

    with speaking(lang or "en") as say:
        if content and not content.is_dir():
            raise Refusal(Reason("serve-no-content", folder=str(content)))
        host = "0.0.0.0" if lan else "127.0.0.1"
        server.check_port(host, port)
        site = Site(Store(db), content, lang and say.code)

        def ready() -> None:
            typer.echo(say("serve-ready", address=f"http://localhost:{port}"))

        server.serve(site, host, port, ready, browser)
