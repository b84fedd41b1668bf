"""Reads a lesson from Markdown. `docs/writing-lessons.md` describes the format."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePath
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.front_matter import front_matter_plugin

from trainer.core.cards import Cards
from trainer.core.fields import (
    read_cards,
    read_flag,
    read_items,
    read_mapping,
    read_number,
    read_word,
)
from trainer.core.game import Game
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Setting
from trainer.core.text import as_key, as_word, nearest, plain, shown
from trainer.course.lessons.lesson import PARTS, Condition, Lesson, Step, Words, lesson_id
from trainer.course.lessons.markdown import placeholders, texts, to_prose
from trainer.course.problem import Location, Problem
from trainer.course.puzzles.entries import RawPuzzle, read_entries, tidy
from trainer.course.puzzles.file import read_text
from trainer.course.puzzles.puzzle import Puzzle, read_field, read_rules
from trainer.games import GAMES
from trainer.language import DEFAULT_LANGUAGE

MOST_BYTES = 1_000_000
MOST_MARKS = 20_000  # lines and punctuation, which is what makes Markdown slow to read
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").use(front_matter_plugin)
_MARKS = re.compile(r"\{ *+(#[^{}]*|[^{}=]*=[^{}]*)\}")
_CODE_OR_COMMENT = re.compile(r"`[^`\n]+`|<!--.*?(-->|\Z)", re.DOTALL)
_TIGHT_HEADING = re.compile(r"^##(?=[\w*{])", re.MULTILINE)
_ASK = re.compile(r"""^[ \t{"']*ask["']? *:""", re.MULTILINE | re.IGNORECASE)
_PUZZLE_FENCES = ("puzzle", "yaml", "json")
_SETTINGS = ("game", "part", "rules", "assumes", "when", "teaches")


@dataclass
class _Section:
    id: str
    title: str
    marks: dict[str, str]
    place: Location
    text: list[SyntaxTreeNode] = field(default_factory=list)
    fences: list[SyntaxTreeNode] = field(default_factory=list)

    @property
    def words(self) -> Words:
        return Words(self.title, to_prose(self.text), self.place)


def read_lesson(data: bytes, name: str, code: str = DEFAULT_LANGUAGE) -> Lesson:
    """Raises Problem at the first thing wrong."""
    front, (head, *sections) = _sections(data, name)
    with _at(front):
        fields = read_mapping(front.value or {}, _SETTINGS)
        game = _game(fields, name, sections)
        part = read_field(fields | {"part": fields.get("part", "teacher")}, "part", PARTS)
        when = _condition(fields.get("when") or {}, game)
        options = read_mapping(fields.get("assumes") or {}, game.rules.model_fields)
        assumes = _condition(options, game)
        rules = read_rules(game, fields["rules"]) if "rules" in fields else None
        teaches = tuple(map(as_word, read_items(fields.get("teaches"))))
    if not sections:
        raise Problem(Reason("lesson-has-no-steps"), head.place)
    if head.fences:
        raise Problem(Reason("puzzle-before-step"), _place(head.fences[0], name))
    steps = tuple(_step(section, game) for section in sections)
    words = _words([head, *sections], game)
    return Lesson(lesson_id(name), game, part, steps, {code: words}, when, rules, teaches, assumes)


def read_translation(data: bytes, name: str, game: Game) -> dict[str, Words]:
    """The words of a lesson whose positions stand in another language's file."""
    _, sections = _sections(data, name)
    for section in sections:
        if section.fences:
            raise Problem(Reason("position-in-translation"), _place(section.fences[0], name))
    return _words(sections, game)


@contextmanager
def _at(entry: RawPuzzle) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise entry.problem(error) from None


def _place(node: SyntaxTreeNode, name: str, below: int = 0) -> Location:
    return Location(name, (node.map[0] if node.map else 0) + 1 + below)


def _one_entry(node: SyntaxTreeNode, name: str) -> RawPuzzle:
    place = _place(node, name, below=1)
    first, *more = read_entries(node.content, place) or [RawPuzzle(None, place)]
    if isinstance(first, Problem):
        raise first
    if more:
        raise Problem(Reason("one-puzzle-a-step"), more[0].place)
    return first


def _sections(data: bytes, name: str) -> tuple[RawPuzzle, list[_Section]]:
    text = tidy(read_text(data, name, MOST_BYTES))
    if sum(map(text.count, "\n[]*_`<>|&\\!-#")) > MOST_MARKS:
        raise Problem(Reason("lesson-too-long"), Location(name))
    text = _TIGHT_HEADING.sub("## ", _uncommented(text, name))
    tokens = _MARKDOWN.parse(text.lstrip())
    skipped = text.count("\n", 0, len(text) - len(text.lstrip()))
    for token in tokens:
        token.map = token.map and [line + skipped for line in token.map]
    front, sections = RawPuzzle(None, Location(name)), [_Section("", "", {}, Location(name))]
    for node in SyntaxTreeNode(tokens).children:
        if node.type == "front_matter":
            front = _one_entry(node, name)
        elif node.tag == "h1" and len(sections) == 1:
            sections[0].title = "".join(texts(to_prose(node.children)))
        elif node.tag == "h2":
            sections.append(_heading(node, name, len(sections)))
        elif node.type == "fence" and node.info.strip():
            sections[-1].fences.append(node)
        else:
            sections[-1].fences += _taken_fences(node, name)
            sections[-1].text.append(node)
    if not sections[0].title:
        raise Problem(Reason("lesson-has-no-title"), Location(name))
    return front, sections


def _uncommented(text: str, name: str) -> str:
    """A comment leaves its line ends behind, so that later lines keep their numbers."""

    def kept(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        if not found[1]:
            line = text.count("\n", 0, found.start()) + 1
            raise Problem(Reason("comment-not-closed"), Location(name, line))
        return "\n" * found[0].count("\n")

    return _CODE_OR_COMMENT.sub(kept, text)


def _taken_fences(block: SyntaxTreeNode, name: str) -> list[SyntaxTreeNode]:
    """Takes the puzzles and cards out of a list or a quotation."""
    fences = []
    for node in list(block.walk()):
        if node.type not in ("fence", "code_block"):
            continue
        if node.parent and _fence_kind(node) in ("cards", *_PUZZLE_FENCES):
            node.parent.children.remove(node)
            fences.append(node)
        elif _ASK.search(node.content):
            raise Problem(Reason("puzzle-shown-as-text"), _place(node, name))
    return fences


def _heading(node: SyntaxTreeNode, name: str, number: int) -> _Section:
    title = "".join(texts(to_prose(node.children)))
    found = _MARKS.search(title)
    step, marks = _name_and_marks(found[1].removeprefix("#") if found else "")
    title = _MARKS.sub("", title)
    return _Section(as_word(step) or str(number), title.strip(), marks, _place(node, name))


def _name_and_marks(text: str) -> tuple[str, dict[str, str]]:
    """From `tens players=2,3`, where either part may be missing."""
    pairs = re.sub(r" *([=,]) *", r"\1", plain(text)).split()
    name = pairs.pop(0) if pairs and "=" not in pairs[0] else ""
    return name, {as_key(key): value for key, _, value in (pair.partition("=") for pair in pairs)}


def _fence_kind(fence: SyntaxTreeNode) -> str:
    return _name_and_marks(fence.info)[0] if "=" in fence.info else plain(fence.info)


def _game(fields: Mapping[str, Any], name: str, sections: list[_Section]) -> Game:
    """As the front matter says, else the folder, else the first puzzle."""
    if "game" in fields:
        return GAMES[read_field(fields, "game", GAMES)]
    if game := GAMES.get(as_word(PurePath(name).parent.name)):
        return game
    for game in GAMES.values():
        if game.folder in PurePath(name).parents:
            return game
    for fence in (f for s in sections for f in s.fences if _fence_kind(f) in _PUZZLE_FENCES):
        with _at(entry := _one_entry(fence, name)):
            return Puzzle.read(entry.value).game
    raise BadInput(Reason("missing-field", name="game"))


@cache
def _preset_facts(game: Game) -> list[dict[str, Setting]]:
    return [game.rules.read(preset).facts() for preset in game.presets.values()]


def _condition(marks: Any, game: Game) -> Condition:
    presets = _preset_facts(game)
    offered = {option.name: option.values for option in game.options}

    def read(fact: str, value: Any) -> str:
        usual = presets[0][fact]
        if isinstance(usual, str):
            return read_word(
                value, {str(v) for v in offered.get(fact) or (p[fact] for p in presets)}
            )
        return str(read_flag(value) if isinstance(usual, bool) else read_number(value)).lower()

    return {
        fact: tuple(read(fact, value) for value in read_items(values) or [""])
        for fact, values in read_mapping(marks, presets[0]).items()
    }


def _step(section: _Section, game: Game) -> Step:
    name, marks = section.place.file, dict(section.marks)
    taught_in = marks.pop("lesson", "")
    with _at(RawPuzzle(None, section.place)):
        when = _condition(marks, game)
    pictures: list[Cards] = []
    asked: list[Step] = []
    for fence in section.fences:
        with _at(RawPuzzle(None, _place(fence, name))):
            kind = read_word(_fence_kind(fence), ("cards", *_PUZZLE_FENCES), ("puzzle", "cards"))
            if kind == "cards":
                pictures += [read_cards(row) for row in fence.content.splitlines() if row.strip()]
                continue
            only_when = _condition(_name_and_marks(fence.info)[1], game)
            if bool(asked) != bool(only_when):
                raise BadInput(Reason("one-puzzle-a-step" if asked else "marks-on-first-puzzle"))
        with _at(entry := _one_entry(fence, name)):
            puzzle = Puzzle.read(entry.value, game)
            if puzzle.game is not game:
                raise BadInput(Reason("puzzle-of-other-game"), "game")
        asked.append(Step(section.id, only_when, puzzle=puzzle, entry=entry))
    first, *stand_ins = asked or [Step(section.id, when)]
    return Step(
        section.id, when, tuple(pictures), first.puzzle, first.entry, taught_in, tuple(stand_ins)
    )


def _words(sections: list[_Section], game: Game) -> dict[str, Words]:
    numbers = [name for name, value in game.rules.read().facts().items() if type(value) is int]
    words: dict[str, Words] = {}
    for section in sections:
        if section.id in words:
            raise Problem(Reason("step-twice", step=shown(section.id)), section.place)
        words[section.id] = section.words
        for name in sorted(placeholders((section.title, *words[section.id].prose)) - set(numbers)):
            near, known = nearest(name, numbers), tuple(numbers)
            reason = Reason("unknown-placeholder", name=shown(name), near=near, known=known)
            raise Problem(reason, section.place)
    return words
