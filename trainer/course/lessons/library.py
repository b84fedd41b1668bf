"""Finds the lessons: the built-in ones, and those in a teacher's folder.

The parser is imported when one is first read, since a newcomer's first page needs none.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from threading import Lock

from trainer.core.game import Game
from trainer.core.reason import Reason
from trainer.course.lessons.lesson import PARTS, UNLISTED, Lesson, Words, lesson_id
from trainer.course.problem import Location, Problem
from trainer.course.puzzles.file import read_bytes
from trainer.games import GAMES
from trainer.language import DEFAULT_LANGUAGE, language_codes

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the content inside the package; a checkout has it at the top.
_CONTENT = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
LESSONS, PUZZLES = _CONTENT / "lessons", _CONTENT / "puzzles"
_READING = Lock()


@dataclass(eq=False)
class _Translation(Mapping[str, Words]):
    path: Path
    game: Game

    @cached_property
    def words(self) -> dict[str, Words]:
        from trainer.course.lessons.parser import read_translation

        return read_translation(read_bytes(self.path), str(self.path), self.game)

    def __getitem__(self, step: str) -> Words:
        return self.words[step]

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)


@dataclass
class Shelf:
    lessons: list[Lesson] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def add(self, path: Path, checked: bool = False) -> None:
        """Reads a lesson, with its translations from the same place under other languages.

        If it is known to be sound (`checked`), each translation is read on first use.
        """
        from trainer.course.lessons.parser import read_lesson

        try:
            code = _language_of(path)
            lesson = read_lesson(read_bytes(path), str(path), code)
            if self.find(lesson.game, lesson.id):
                raise Problem(Reason("lesson-twice", lesson=lesson.id), Location(str(path)))
        except Problem as problem:
            self.problems.append(problem)
            return
        words = dict(lesson.words)
        for other in language_codes():
            twin = in_language(path, other)
            if twin and other != code and twin.is_file():
                try:
                    translation = _Translation(twin, lesson.game)
                    words[other] = translation if checked else translation.words
                except Problem as problem:
                    self.problems.append(problem)
        self.lessons.append(replace(lesson, words=words))

    def find(self, game: Game, wanted: str) -> Lesson | None:
        return next((one for one in self.lessons if (one.game, one.id) == (game, wanted)), None)

    def course(self, game: Game) -> list[Lesson]:
        """A game's lessons in the order to take them."""
        taught = [one for one in self.lessons if one.game is game and one.part not in UNLISTED]
        return sorted(taught, key=lambda lesson: PARTS.index(lesson.part))

    def teaching(self, game: Game, idea: str) -> Lesson | None:
        return next((one for one in self.course(game) if idea in one.teaches), None)

    def part(self, game: Game, part: str) -> list[Lesson]:
        return [one for one in self.lessons if (one.game, one.part) == (game, part)]

    def reference(self, game: Game) -> Lesson | None:
        return next(iter(self.part(game, "reference")), None)


def _language_folder(path: Path) -> Path | None:
    return next((folder for folder in path.parents[:2] if folder.name in language_codes()), None)


def _language_of(path: Path) -> str:
    folder = _language_folder(path)
    return folder.name if folder else DEFAULT_LANGUAGE


def in_language(path: Path, code: str) -> Path | None:
    """Where this lesson's file for another language would be."""
    folder = _language_folder(path)
    return folder.with_name(code) / path.relative_to(folder) if folder else None


def lesson_files(path: Path) -> list[Path]:
    """The lesson files at or under a path. For a translation, it gives the original's file."""
    found = sorted(path.rglob("*.[mM][dD]")) if path.is_dir() else [path]
    twins = ((file, in_language(file, DEFAULT_LANGUAGE)) for file in found)
    files = (twin if twin and twin.is_file() else file for file, twin in twins)
    return list(dict.fromkeys(file for file in files if file.name.lower() != "readme.md"))


def shelf(game: Game, content: Path | None = None) -> Shelf:
    """A game's built-in lessons, then those of the `--content` folder."""
    with _READING:  # so that a class arriving together reads the files once, not once each
        return _shelf(game, content)


def built_in(game: Game, wanted: str | None = None) -> Lesson | None:
    """One lesson of a game's course, or else its first, without reading the others."""
    paths = (path for path in _built_in_files(game) if wanted in (None, lesson_id(path.name)))
    with _READING:
        return next((one for path in islice(paths, 1) for one in _read(path).course(game)), None)


def first_lesson_id(game: Game) -> str | None:
    """Known from its file's name. Reading a lesson would load every kind of question."""
    return next((lesson_id(path.name) for path in _built_in_files(game)), None)


def built_in_folders() -> list[Path]:
    """Where the built-in lessons and puzzles are: at the top, or in their game's own folder."""
    own = (game.folder / name for game in GAMES.values() for name in ("lessons", "puzzles"))
    return [LESSONS, PUZZLES, *filter(Path.is_dir, own)]


@cache
def _built_in_files(game: Game) -> list[Path]:
    folders = (LESSONS / DEFAULT_LANGUAGE / game.id, game.folder / "lessons" / DEFAULT_LANGUAGE)
    return [file for folder in folders if folder.is_dir() for file in lesson_files(folder)]


@cache
def _read(path: Path) -> Shelf:
    alone = Shelf()
    alone.add(path, checked=True)
    return alone


@cache
def _shelf(game: Game, content: Path | None) -> Shelf:
    found = Shelf()
    for alone in map(_read, _built_in_files(game)):
        found.lessons += alone.lessons
        found.problems += alone.problems
    for path in lesson_files(content) if content and content.is_dir() else ():
        found.add(path)
    return found
