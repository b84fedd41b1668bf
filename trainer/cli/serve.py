"""`card-trainer` with no command: starts the app."""

import gc
import io
import os
import sys
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer.app.runtime.host import Host, Lan
from trainer.cli.options import refusing, spoken
from trainer.core.reason import Either, Reason, Refusal
from trainer.core.token import with_secret

if TYPE_CHECKING:
    from trainer.app.runtime.site import Site
    from trainer.language import Language

_DB, _CONTENT, _LANG = "CARD_TRAINER_DB", "CARD_TRAINER_CONTENT", "CARD_TRAINER_LANG"
_THIS_MACHINE, _EVERY_NETWORK = ("127.0.0.1", "localhost", "::1"), ("0.0.0.0", "::")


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
        typer.Option(metavar="URL", envvar=_DB, help="SQLite or PostgreSQL."),
    ] = None,
    content: Annotated[
        Path | None,
        typer.Option(metavar="DIR", envvar=_CONTENT, help="Your own lessons and puzzles."),
    ] = None,
    lang: Annotated[
        str | None, typer.Option(metavar="L", envvar=_LANG, help="The first language shown.")
    ] = None,
) -> None:
    """Learn card games. With no command, starts the app."""
    if context.invoked_subcommand:
        return
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    gc.disable()  # until the app is loaded, since imports leave little to collect
    context.call_on_close(gc.enable)
    from trainer.app.server import start
    from trainer.app.server.lan_switch import LanSwitch

    if lan or host not in _THIS_MACHINE:
        phones = Lan(_lan_addresses, port, lan or host in _EVERY_NETWORK)
    else:
        phones = LanSwitch(_lan_addresses, port)
    address, owner = start.own_address(host, port), Host()
    open_site = cache(partial(_open_site, address, phones, owner, db, content, lang))
    with refusing(lang or "en"):
        start.check_port(host, port)
        if db or content or lang:  # a mistake in these is told before the server listens
            open_site()
        start.serve(open_site, host, port, _link(address, owner) if browser else None, phones)


def site_from_environment(host: str, port: int, https: bool = False) -> "Site":
    """For `streamlit run`, which takes none of our options. A refusal ends the process."""
    from trainer.app.server.config import base_path
    from trainer.app.server.start import own_address

    db, content, lang = (os.environ.get(name) or None for name in (_DB, _CONTENT, _LANG))
    scheme, folder = "https" if https else "http", Path(content) if content else None
    address = own_address(host, port).replace("http", scheme, 1) + base_path()
    lan = Lan(_lan_addresses, port, host in _EVERY_NETWORK, scheme, base_path())
    try:
        site = _open_site(address, lan, None, db, folder, lang)
        return replace(site, may_be_wiped=not (db or os.environ.get("CARD_TRAINER_DATA")))
    except Refusal as refusal:
        from trainer.language import language, language_codes

        sys.exit(language(lang if lang in language_codes() else "en").fact(refusal.reason))


def _open_site(
    address: str,
    lan: Lan,
    host: Host | None,
    db: str | None,
    content: Path | None,
    lang: str | None,
) -> "Site":
    """Opens the store, and prints where the app can be found."""
    from trainer.app.runtime.site import Site
    from trainer.store import Store

    say = spoken(lang or "en")
    if content:
        _report_content(say, content)
    site = Site(Store(db), content, lang and say.code, lan, host)
    typer.echo(say("serve-ready", address=address))
    if host:
        typer.echo(say("serve-host", address=_link(address, host)))
    if lan.is_open:
        _invite(say, lan.addresses())
    return site


def _link(address: str, host: Host) -> str:
    """To the first page, since most hosts have come to learn."""
    return with_secret(f"{address}/", host.secret)


def _lan_addresses() -> list[str]:
    from trainer.cli.network import lan_addresses

    return lan_addresses()


def _report_content(say: "Language", content: Path) -> None:
    from trainer.course.check import reading_problems

    if not content.is_dir():
        raise Refusal(Reason("serve-no-content", folder=str(content)))
    if problems := list(reading_problems(content)):
        for problem in problems:
            typer.echo(problem.told(say), err=True)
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
        # segno prints the light squares, so they must be white on any terminal.
        typer.secho(line, fg="bright_white", bg="black")
    if others:
        typer.echo(say("serve-lan-others", addresses=Either(tuple(others))))
