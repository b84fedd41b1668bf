"""`card-trainer generate`"""

import json
import sys
from itertools import islice
from typing import Annotated

import typer

from trainer.cli.options import Lang, speaking
from trainer.core.reason import Reason, Refusal


def generate(
    game: Annotated[str, typer.Option(metavar="G", help="zandari or pedro.")],
    ask: Annotated[str, typer.Option(metavar="A", help="The question; without it, a mix.")] = "",
    count: Annotated[int, typer.Option(metavar="N", min=0, max=20_000)] = 10,
    seed: Annotated[int, typer.Option(metavar="S")] = 0,
    theme: Annotated[str, typer.Option(metavar="T", help="One theme only.")] = "",
    rules: Annotated[str, typer.Option(metavar="R", help="Such as variant:pitch,target:21.")] = "",
    lang: Lang = "en",
) -> None:
    """Print new puzzles as JSON Lines. The same seed gives the same puzzles."""
    from trainer.core.fields import read_word
    from trainer.course.puzzles.links import rules_from_link
    from trainer.course.puzzles.puzzle import Puzzle
    from trainer.course.selection import generate as generating
    from trainer.games import GAMES

    with speaking(lang) as say:
        chosen = GAMES[read_word(game, GAMES)]
        in_force = rules_from_link(chosen, rules or "standard")
        themes = [one.id for one in chosen.themes.values() if theme or not one.minor]
        if ask:
            themes = [one.id for one in chosen.questions[read_word(ask, chosen.questions)].themes]
        if theme:
            themes = [read_word(theme, themes)]
        found = islice(generating.generate(chosen, themes, in_force, seed), count)
        made = 0
        # The bar would tangle with the puzzles if both went to the terminal.
        hidden = sys.stdout.isatty() or not sys.stderr.isatty()
        label = say("cli-generating")
        with typer.progressbar(found, count, label=label, file=sys.stderr, hidden=hidden) as bar:
            for question in bar:
                puzzle = Puzzle.of(chosen, question, with_rules=bool(rules))
                typer.echo(json.dumps(puzzle.written(), ensure_ascii=False))
                made += 1
        if made < count:
            raise Refusal(Reason("cli-used-up", count=made))
