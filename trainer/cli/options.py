"""Options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from trainer.core.fields import read_word
from trainer.core.reason import Refusal
from trainer.language import Language, language, language_codes

Lang = Annotated[str, typer.Option(metavar="L", help="The language, such as en or fa.")]


@contextmanager
def speaking(code: str) -> Iterator[Language]:
    """The chosen language, in which any refusal ends the command with one line."""
    say = language(read_word(code, language_codes()))
    try:
        yield say
    except Refusal as refusal:
        typer.echo(say.fact(refusal.reason), err=True)
        raise typer.Exit(1) from None
