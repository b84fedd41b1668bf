"""`card-trainer mine`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.options import Lang, speaking


def mine(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write the packs.")],
    game: Annotated[str, typer.Option(metavar="G", help="One game only.")] = "",
    ask: Annotated[str, typer.Option(metavar="A", help="One question only.")] = "",
    keep: Annotated[
        bool, typer.Option("--keep", help="Keep the coached positions, and only measure them.")
    ] = False,
    lang: Lang = "en",
) -> None:
    """Make the built-in puzzle packs again, from their seeds."""
    from trainer.core.fields import read_word
    from trainer.course.selection import mining
    from trainer.games import GAMES

    with speaking(lang) as say:
        games = [GAMES[read_word(game, GAMES)]] if game else GAMES.values()
        orders = [order for one in games for order in mining.plan(one)]
        if ask:
            wanted = read_word(ask, dict.fromkeys(order.kind.ask for order in orders))
            orders = [order for order in orders if order.kind.ask == wanted]
        total, label = sum(order.count for order in orders), say("cli-generating")
        with typer.progressbar(length=total, label=label, show_pos=True, file=sys.stderr) as bar:
            mining.mine(orders, folder, lambda: bar.update(1), keep)
        typer.echo(say("mine-done", count=bar.pos, folder=str(folder)))
