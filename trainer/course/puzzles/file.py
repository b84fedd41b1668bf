"""Reads and writes files of puzzles."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from trainer.core.file_title import title_doubt, title_lines
from trainer.core.files import decode
from trainer.core.game import AnyQuestion
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.course.problem import Location, Problem
from trainer.course.puzzles.entries import MOST_BYTES, RawPuzzle, read_entries, tidy
from trainer.course.puzzles.puzzle import Puzzle, field_names

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")


@dataclass(frozen=True)
class Filed:
    """A puzzle and its place in a file."""

    puzzle: Puzzle
    entry: RawPuzzle

    def question(self, rules: Rules | None = None) -> AnyQuestion:
        """Raises Problem."""
        try:
            return self.puzzle.question(rules)
        except BadInput as error:
            raise self.problem(error) from None

    def problem(self, error: BadInput) -> Problem:
        problem = self.entry.problem(error)
        problem.game_id = self.puzzle.game.id
        return problem


def puzzle_files(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if path.suffix.lower() in SUFFIXES]


def read_bytes(path: Path) -> bytes:
    """Enough of a file to tell whether it is too large. Raises Problem."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        if isinstance(error, FileNotFoundError):
            why = "missing"
        else:
            why = "folder" if path.is_dir() else "denied"
        raise Problem(Reason("cannot-open", file=str(path), why=why), Location()) from None


def read_text(data: bytes, name: str, most: int = MOST_BYTES) -> str:
    """Raises Problem."""
    if len(data) > most:
        raise Problem(Reason("file-too-large", most=most // 1_000_000), Location(name))
    try:
        return decode(data)
    except BadInput as error:
        line = error.reason.facts["line"]
        raise Problem(error.reason, Location(name, line if isinstance(line, int) else 1)) from None


def read_puzzles(data: bytes, name: str) -> list[Filed | Problem]:
    """Each puzzle of a file in order, or what is wrong with it. Never raises."""
    try:
        entries = read_entries(_untitled(read_text(data, name), name), Location(name))
    except Problem as problem:
        return [problem]
    return [_filed(entry) for entry in entries] or [Problem(Reason("no-puzzles"), Location(name))]


def read_puzzle_file(path: Path) -> list[Filed | Problem]:
    try:
        return read_puzzles(read_bytes(path), str(path))
    except Problem as problem:
        return [problem]


def _untitled(text: str, name: str) -> str:
    """With blank lines in place of the title. Raises Problem."""
    for number, line in title_lines(text := tidy(text)):
        if line == "---":
            continue
        if doubt := title_doubt(line, field_names()):
            raise Problem(doubt, Location(name, number))
        lines = text.split("\n", number)
        lines[number - 1] = ""
        text = "\n".join(lines)
    return text


def _filed(entry: RawPuzzle | Problem) -> Filed | Problem:
    if isinstance(entry, Problem):
        return entry
    try:
        return Filed(Puzzle.read(entry.value), entry)
    except BadInput as error:
        return entry.problem(error)


def write_puzzles(puzzles: Iterable[Puzzle], one_line_each: bool = False) -> str:
    """A YAML list that `read_puzzles` reads back."""
    import yaml

    def dump(value: object, flow: bool) -> str:
        return yaml.safe_dump(
            value, sort_keys=False, allow_unicode=True, width=10_000, default_flow_style=flow
        )

    written = [puzzle.written() for puzzle in puzzles]
    return "".join("- " + dump(p, True) for p in written) if one_line_each else dump(written, False)
