"""Options that several commands share."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer.core.reason import Refusal

if TYPE_CHECKING:
    from trainer.course.problem import Problem
    from trainer.course.puzzles.file import Filed
    from trainer.language import Language

Lang = Annotated[str, typer.Option(metavar="L", help="The language, such as en or fa.")]
GameName = Annotated[str, typer.Option(metavar="G", help="The game, as in a puzzle's `game`.")]
HouseRules = Annotated[
    str, typer.Option(metavar="R", help="A preset's name, or options as name:value,name:value.")
]


def spoken(code: str) -> "Language":
    from trainer.core.fields import read_word
    from trainer.language import language, language_codes

    return language(read_word(code, language_codes()))


@contextmanager
def refusing(code: str) -> Iterator[None]:
    """Any refusal ends the command with one line in this language."""
    try:
        yield
    except Refusal as refusal:
        typer.echo(spoken(code).fact(refusal.reason), err=True)
        raise typer.Exit(1) from None


class _CompilingNotice(logging.Handler):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._untold = [text]

    def emit(self, record: logging.LogRecord) -> None:
        if self._untold and sys.stderr.isatty():
            typer.echo(self._untold.pop(), err=True)


@contextmanager
def speaking(code: str) -> "Iterator[Language]":
    say, compiling = spoken(code), logging.getLogger("trainer.compiling")
    compiling.setLevel(logging.INFO)
    compiling.handlers, compiling.propagate = [_CompilingNotice(say("cli-compiling"))], False
    with refusing(code):
        yield say


def puzzles_in(file: str) -> "list[Filed | Problem]":
    """`-` is standard input."""
    from trainer.course.puzzles.entries import MOST_BYTES
    from trainer.course.puzzles.file import read_puzzle_file, read_puzzles

    if file == "-":
        return read_puzzles(sys.stdin.buffer.read(MOST_BYTES + 1), "<stdin>")
    return read_puzzle_file(Path(file))
