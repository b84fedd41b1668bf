"""Checks that every language has every message, with the right placeholders."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from trainer.core.game import Game
from trainer.core.reason import Reason
from trainer.language.catalogue import DEFAULT_LANGUAGE
from trainer.language.grammar import plural_categories
from trainer.language.messages import FOLDER, files_by_game


@dataclass(frozen=True)
class Flaw:
    file: Path
    line: int
    cause: Reason


class _Variables(Visitor):
    def __init__(self, message: ast.Message) -> None:
        self.names: set[str] = set()
        self.visit(message)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.names.add(node.id.name)


class _Grammar(Visitor):
    """The forms that a language's messages have, and its calls of FORM and PLURAL."""

    def __init__(self) -> None:
        self.forms: set[str] = set()
        self.calls: list[tuple[Path, int, ast.FunctionReference]] = []
        self.place = (Path(), 0)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        self.forms.add(node.id.name)
        self.generic_visit(node)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        self.calls.append((*self.place, node))
        self.generic_visit(node)

    def flaws(self, code: str) -> Iterator[Flaw]:
        for file, line, call in self.calls:
            words = [getattr(word, "value", "") for word in call.arguments.positional[1:]]
            if call.id.name == "FORM" and (form := " ".join(words)) not in self.forms:
                yield Flaw(file, line, Reason("message-form-unknown", form=form))
            if call.id.name == "PLURAL" and len(words) != len(wanted := plural_categories(code)):
                yield Flaw(file, line, Reason("message-plural-count", wanted=wanted))


_Found = dict[str, tuple[Path, int, set[str]]]  # by id: the file, the line and the placeholders


def catalogue_flaws(folder: Path = FOLDER) -> Iterator[Flaw]:
    """Two games may use the same id, but a game may not reuse the id of a shared message."""
    flaws: list[Flaw] = []
    originals = _by_game(DEFAULT_LANGUAGE, folder, flaws)
    for code in sorted({path.parent.name for path in folder.glob("*/*.ftl")} - {DEFAULT_LANGUAGE}):
        for game, messages in _by_game(code, folder, flaws).items():
            flaws += _differences(originals[game], messages, code)
    yield from flaws


def _by_game(code: str, folder: Path, flaws: list[Flaw]) -> dict[Game | None, _Found]:
    found: dict[Game | None, _Found] = {}
    grammar = _Grammar()
    for game, files in files_by_game(code, folder).items():
        found[game] = _messages(files, found.get(None, {}), flaws, grammar)
    flaws += grammar.flaws(code)
    return found


def _differences(original: _Found, messages: _Found, code: str) -> Iterator[Flaw]:
    for name, (file, _, _) in original.items():
        if name not in messages:
            twin = file.parent.with_name(code) / file.name
            yield Flaw(twin, 1, Reason("message-missing", message=name))
    for name, (file, line, found) in messages.items():
        if name not in original:
            yield Flaw(file, line, Reason("message-unknown", message=name))
        elif not _fits(found, wanted := original[name][2]):
            lists = {"wanted": tuple(sorted(wanted)), "found": tuple(sorted(found))}
            yield Flaw(file, line, Reason("placeholders-differ", **lists))


def _fits(found: set[str], wanted: set[str]) -> bool:
    """A language may use or ignore a list's length and a suit's code, as its grammar asks."""

    def bare(names: set[str]) -> set[str]:
        return {name.removesuffix("_n").removesuffix("_code") for name in names}

    optional = {name for name in wanted if name.endswith(("_n", "_code"))}
    return bare(found) <= bare(wanted) and wanted - optional <= found | bare(found)


def _messages(files: list[Path], shared: _Found, flaws: list[Flaw], grammar: _Grammar) -> _Found:
    messages: _Found = {}
    for file in files:
        text = file.read_text(encoding="utf-8")
        for entry in FluentParser().parse(text).body:
            line = text.count("\n", 0, entry.span.start if entry.span else 0) + 1
            if isinstance(entry, ast.Junk):
                flaws.append(Flaw(file, line, Reason("message-broken")))
            elif isinstance(entry, ast.Message):
                if entry.id.name in messages or entry.id.name in shared:
                    flaws.append(Flaw(file, line, Reason("message-twice", message=entry.id.name)))
                messages[entry.id.name] = (file, line, _Variables(entry).names)
                grammar.place = (file, line)
                grammar.visit(entry)
    return messages
