"""`card-trainer generate`"""

import json
import sys
from itertools import islice
from typing import Annotated

import typer

from trainer.cli.options import GameName, HouseRules, Lang, speaking
from trainer.core.reason import Reason, Refusal


def generate(
    game: GameName,
    ask: Annotated[str, typer.Option(metavar="A", help="The question; without it, a mix.")] = "",
    count: Annotated[int, typer.Option(metavar="N", min=0, max=20_000)] = 10,
    seed: Annotated[int, typer.Option(metavar="S")] = 0,
    theme: Annotated[str, typer.Option(metavar="T", help="One theme only.")] = "",
    rules: HouseRules = "",
    lang: Lang = "en",
    patience: Annotated[
        int,
        typer.Option(
            metavar="SECONDS",
            min=1,
            max=3600,
            help="How long to look for a theme's first puzzle under house rules.",
        ),
    ] = 2,
) -> None:
    """Print new puzzles as JSON Lines. The same seed gives the same puzzles."""
    from trainer.core.fields import read_word
    from trainer.course.puzzles.links import rules_from_link
    from trainer.course.puzzles.puzzle import Puzzle
    from trainer.course.selection import generate as generating
    from trainer.games import GAMES

    with speaking(lang) as say:
        chosen = GAMES[read_word(game, GAMES)]
        say = say.of(chosen)
        in_force = rules_from_link(chosen, rules or "standard")
        themes = [one.id for one in chosen.themes.values() if theme or not one.minor]
        if ask:
            themes = [one.id for one in chosen.questions[read_word(ask, chosen.questions)].themes]
        if theme:
            themes = [read_word(theme, themes)]
        told = tuple(map(in_force.told, in_force.changes()))
        if count and not any(chosen.themes[one].when(in_force) for one in themes):
            raise Refusal(Reason("cli-not-under-rules", rules=told))
        # Every theme that a preset has is known to give puzzles, however rare they are.
        is_preset = in_force in map(chosen.rules.read, ({}, *chosen.presets.values()))

        def worth_searching(one: str) -> bool:
            if is_preset or generating.turns_up(chosen, one, in_force, patience):
                return True
            typer.echo(say("cli-none-turned-up", theme=one, rules=told), err=True)
            return False

        found = islice(
            generating.generate(chosen, themes, in_force, seed, (), worth_searching), count
        )
        made = 0
        # The bar would tangle with the puzzles if both went to the terminal.
        hidden = sys.stdout.isatty() or not sys.stderr.isatty()
        label = say("cli-generating")
        with typer.progressbar(found, count, label=label, file=sys.stderr, hidden=hidden) as bar:
            for question in bar:
                puzzle = Puzzle.of(chosen, question, with_rules=bool(rules))
                typer.echo(json.dumps(puzzle.written(), ensure_ascii=False))
                made += 1
        if count and not made:
            raise Refusal(Reason("cli-none-found"))
        if made < count:
            raise Refusal(Reason("cli-used-up", count=made))
