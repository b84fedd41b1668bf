"""Checks that every language has every message, with the right placeholders."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from trainer.core.reason import Reason
from trainer.language.catalogue import DEFAULT_LANGUAGE, FOLDER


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


def catalogue_flaws(folder: Path = FOLDER) -> Iterator[Flaw]:
    flaws: list[Flaw] = []
    original = _messages(folder / DEFAULT_LANGUAGE, flaws)
    for other in sorted({path.parent for path in folder.glob("*/*.ftl")}):
        messages = original if other.name == DEFAULT_LANGUAGE else _messages(other, flaws)
        for name, (file, _, _) in original.items():
            if name not in messages:
                flaws.append(Flaw(other / file.name, 1, Reason("message-missing", message=name)))
        for name, (file, line, found) in messages.items():
            if name not in original:
                flaws.append(Flaw(file, line, Reason("message-unknown", message=name)))
            elif not _fits(found, wanted := original[name][2]):
                lists = {"wanted": tuple(sorted(wanted)), "found": tuple(sorted(found))}
                flaws.append(Flaw(file, line, Reason("placeholders-differ", **lists)))
    yield from flaws


def _fits(found: set[str], wanted: set[str]) -> bool:
    """A language may use or ignore a list's length and a suit's code, as its grammar asks."""

    def bare(names: set[str]) -> set[str]:
        return {name.removesuffix("_n").removesuffix("_code") for name in names}

    optional = {name for name in wanted if name.endswith(("_n", "_code"))}
    return bare(found) <= bare(wanted) and wanted - optional <= found | bare(found)


def _messages(folder: Path, flaws: list[Flaw]) -> dict[str, tuple[Path, int, set[str]]]:
    messages: dict[str, tuple[Path, int, set[str]]] = {}
    for file in sorted(folder.glob("*.ftl")):
        text = file.read_text(encoding="utf-8")
        for entry in FluentParser().parse(text).body:
            line = text.count("\n", 0, entry.span.start if entry.span else 0) + 1
            if isinstance(entry, ast.Junk):
                flaws.append(Flaw(file, line, Reason("message-broken")))
            elif isinstance(entry, ast.Message):
                if entry.id.name in messages:
                    flaws.append(Flaw(file, line, Reason("message-twice", message=entry.id.name)))
                messages[entry.id.name] = (file, line, _Variables(entry).names)
    return messages
