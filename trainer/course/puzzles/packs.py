"""The built-in packs, one file for each theme, and the puzzle files in a teacher's folder.

Packs under `house-rules/` carry their `rules`, since the standard ones would refuse those puzzles
or answer them otherwise. A teacher's folder is read once, when it is first needed.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.lessons.library import PUZZLES
from trainer.course.puzzles.file import SUFFIXES, Filed, read_puzzle_file, read_puzzles
from trainer.course.puzzles.puzzle import Puzzle

HOUSE_RULES = "house-rules"  # the folder, and the theme, of puzzles that carry their own rules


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

    @property
    def span(self) -> tuple[float, float]:
        """The difficulty of its easiest puzzle, and of its hardest."""
        return self.difficulty(0), self.difficulty(-1)

    def near(self, difficulty: float, most: int) -> Iterator[int]:
        """The places of the puzzles closest to a difficulty, the closest first."""
        at = bisect_left(self._lines, difficulty, key=_difficulty)
        outwards = (place for step in range(most) for place in (at + step, at - step - 1))
        return islice((place for place in outwards if 0 <= place < len(self._lines)), most)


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
    return _parsed(line).question().difficulty()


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
    files = (path for path in sorted(content.rglob("*")) if path.suffix.lower() in SUFFIXES)
    found = {
        path.relative_to(content).as_posix(): [
            filed.puzzle
            for filed in read_puzzle_file(path)
            if isinstance(filed, Filed) and filed.puzzle.game is game
        ]
        for path in files
    }
    return {name: puzzles for name, puzzles in found.items() if puzzles}
