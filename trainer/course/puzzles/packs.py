"""The built-in packs, one file for each theme, and the puzzle files in a teacher's folder.

Packs under `house-rules/` carry their `rules`, since the standard ones would refuse those puzzles
or answer them otherwise. A teacher's folder is read once, when it is first needed.

The panel takes long over a puzzle that needs the coach, so a comment on its line has the result.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from heapq import merge
from itertools import islice
from pathlib import Path
from zlib import crc32

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.lessons.library import PUZZLES
from trainer.course.puzzles.file import (
    Filed,
    puzzle_files,
    read_puzzle_file,
    read_puzzles,
    write_puzzles,
)
from trainer.course.puzzles.panel import Measure, measure, without_bots
from trainer.course.puzzles.puzzle import Puzzle

HOUSE_RULES = "house-rules"  # the folder, and the theme, of puzzles that carry their own rules
_MEASURED = re.compile(rb"  # (\w+): difficulty ([\d.]+), guess ([\d.]+)$")


class Pack:
    """Puzzles from easy to hard, one a line. A line is parsed only when it is wanted."""

    def __init__(self, path: Path) -> None:
        lines = path.read_bytes().splitlines() if path.is_file() else []
        self._lines = [line for line in lines if line.startswith(b"- ")]

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, place: int) -> Puzzle:
        return _parsed(self._lines[place])

    def question(self, place: int, rules: Rules) -> AnyQuestion | None:
        """None if the position cannot be under these rules."""
        return _asked(self._lines[place], rules)

    def difficulty(self, place: int) -> float:
        return _difficulty(self._lines[place])

    def measures(self) -> dict[str, Measure]:
        """Those that are written in it, by their position's key."""
        found = filter(None, map(_MEASURED.search, self._lines))
        return {one[1].decode(): Measure(float(one[2]), float(one[3])) for one in found}

    @property
    def span(self) -> tuple[float, float]:
        """The difficulty of its easiest puzzle, and of its hardest."""
        return self.difficulty(0), self.difficulty(-1)

    def near(self, difficulty: float, most: int) -> Iterator[int]:
        """The places of the puzzles closest to a difficulty, the closest first."""
        at = bisect_left(self._lines, difficulty, key=_difficulty)
        harder, easier = range(at, len(self._lines)), reversed(range(at))
        outwards = merge(harder, easier, key=lambda place: abs(self.difficulty(place) - difficulty))
        return islice(outwards, most)


@lru_cache(maxsize=4096)
def _parsed(line: bytes) -> Puzzle:
    [filed] = read_puzzles(line, "")
    if not isinstance(filed, Filed):
        raise filed
    return filed.puzzle


@lru_cache(maxsize=4096)
def _asked(line: bytes, rules: Rules) -> AnyQuestion | None:
    return _parsed(line).question_if_valid(rules)


@lru_cache(maxsize=4096)
def _difficulty(line: bytes) -> float:
    written = _MEASURED.search(line)
    return float(written[2]) if written else without_bots(_parsed(line).question())


def pack_line(game: Game, question: AnyQuestion, with_rules: bool) -> bytes:
    line = write_puzzles([Puzzle.of(game, question, with_rules)], one_line_each=True).rstrip()
    if question.slow:
        difficulty, guess = measure(game, question)
        line += f"  # {measure_key(question)}: difficulty {difficulty}, guess {guess}"
    return f"{line}\n".encode()


def easiest_first(lines: Iterable[bytes]) -> list[bytes]:
    """Those of equal difficulty are mixed, and always in the same way."""
    return sorted(lines, key=lambda line: (_difficulty(line), crc32(line)))


def measure_key(question: AnyQuestion) -> str:
    """The same whoever the opponents are, since a packed position is put to a learner's own."""
    position = {name: value for name, value in question.position().items() if name != "opponents"}
    return f"{crc32(repr(position).encode()):08x}"


def pack_path(folder: Path, game: Game, theme: str, house_rules: bool = False) -> Path:
    return folder / game.id / (HOUSE_RULES if house_rules else "") / f"{theme}.yaml"


@cache
def pack(game: Game, theme: str, house_rules: bool = False) -> Pack:
    """A theme's puzzles that follow the learner's rules, or those that carry their own."""
    path = pack_path(PUZZLES, game, theme, house_rules)
    in_own_folder = game.folder / "puzzles" / path.relative_to(PUZZLES / game.id)
    return Pack(in_own_folder if in_own_folder.is_file() else path)


@cache
def teachers_packs(game: Game, content: Path | None) -> dict[str, list[Puzzle]]:
    """A game's puzzles in each file of the `--content` folder, by the file's path within it."""
    if content is None:
        return {}
    found = {
        path.relative_to(content).as_posix(): [
            filed.puzzle
            for filed in read_puzzle_file(path)
            if isinstance(filed, Filed) and filed.puzzle.game is game
        ]
        for path in puzzle_files(content)
    }
    return {name: puzzles for name, puzzles in found.items() if puzzles}
