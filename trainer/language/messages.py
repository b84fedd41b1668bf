"""Finds a language's Fluent files, and formats their messages."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from trainer.core.game import Game
from trainer.games import GAMES
from trainer.language import grammar

FOLDER = Path(__file__).parent
# An entry runs to the next line that starts with a name or a comment.
_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?![A-Za-z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(?:CAP\()?(-?[A-Za-z][\w-]*)")


def files_by_game(code: str, folder: Path = FOLDER) -> dict[Game | None, list[Path]]:
    """A language's files: the shared ones under None, and each game's own.

    A game's are in `language/<code>` of its folder, or lie among the shared ones as
    `<game>.ftl` and `<game>-*.ftl`.
    """
    files: dict[Game | None, list[Path]] = {None: []}
    for game in GAMES.values():
        files[game] = sorted((game.folder / "language" / code).glob("*.ftl"))
    for path in sorted((folder / code).glob("*.ftl")):
        owners = (game for game in GAMES.values() if f"{path.stem}-".startswith(f"{game.id}-"))
        files[next(owners, None)].append(path)
    return files


class _SelectByNumber(Visitor):
    """Fluent writes numbers only in Latin digits, so they reach it as Numerals.

    This turns `{ $count -> ...}` into `{ SELECTOR($count) -> ...}`, which chooses by the number.
    """

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        arguments = ast.CallArguments([node.selector])
        node.selector = ast.FunctionReference(ast.Identifier("SELECTOR"), arguments)
        self.visit(node.variants)


@cache
def _entries(path: Path) -> dict[str, str]:
    return {found[1]: found[0] for found in _ENTRY.finditer(path.read_text(encoding="utf-8"))}


def plain_message(code: str, name: str) -> str | None:
    """A shared message that is only text. It spares loading the language's data for plurals."""
    sources = (_entries(path).get(name) for path in files_by_game(code)[None])
    return next((source.partition("=")[2].strip() for source in sources if source), None)


class Messages:
    """The messages of some files. Of two with the same id, the earlier file's is used.

    Each is parsed when it is first wanted. `benchmarks/messages.py` measures what that saves.
    """

    def __init__(self, code: str, files: Iterable[Path]) -> None:
        # Fluent would isolate every placeable. Only cards, sums and signed numbers need it.
        self._bundle = FluentBundle([code], functions=grammar.functions(code), use_isolating=False)
        self._sources: dict[str, str] = {}
        self._parsed: set[str] = set()
        for path in files:
            self._read(path)
        self.inflects = grammar.is_called("".join(self._sources.values()))

    def has(self, message: str) -> bool:
        self._parse(message)
        return self._bundle.has_message(message)

    def format(self, message: str, arguments: Mapping[str, str], form: str = "") -> str:
        """The attribute `form`, if it has one. Raises KeyError if it is missing or broken."""
        found = self._bundle.get_message(message) if self.has(message) else None
        pattern = found.attributes.get(form, found.value) if found else None
        if pattern is None:
            raise KeyError(f"no message {message!r} in {self._bundle.locales[0]}")
        try:
            text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        except RecursionError as error:  # Fluent misses a message that is only a link to itself
            errors = [error]
        if errors:
            raise KeyError(f"message {message!r} in {self._bundle.locales[0]}: {errors[0]}")
        return str(text).replace("\n", " ").strip()

    def _read(self, path: Path) -> None:
        self._sources = _entries(path) | self._sources

    def _parse(self, name: str, within: frozenset[str] = frozenset()) -> None:
        if name in self._sources and name not in self._parsed and name not in within:
            for other in _REFERENCE.findall(self._sources[name]):
                self._parse(other, within | {name})
            self._add(self._sources[name])
            self._parsed.add(name)

    def _add(self, source: str) -> None:
        resource = FluentResource(source)
        _SelectByNumber().visit(resource)
        self._bundle.add_resource(resource)
