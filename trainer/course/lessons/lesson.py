"""A lesson and its steps. Positions are written once; each language adds only words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import PurePath
from typing import Any

from trainer.core.cards import Cards
from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import BadInput
from trainer.core.rules import Rules
from trainer.core.text import as_word
from trainer.course.lessons.markdown import Prose, fill, filled
from trainer.course.problem import Location
from trainer.course.puzzles.entries import RawPuzzle
from trainer.course.puzzles.puzzle import Puzzle
from trainer.language import Language

UNLISTED = ("reference", "reminder", "plan")  # written like lessons, but no part of the course
PARTS = ("path", "rules", "tactics", "test", "house-rules", "teacher", *UNLISTED)
Condition = Mapping[str, tuple[str, ...]]  # for each fact of the rules, the values allowed


@dataclass(frozen=True)
class Words:
    """The text of a lesson's head, or of one step, in one language."""

    title: str
    prose: Prose
    place: Location


@dataclass(frozen=True)
class Step:
    id: str
    when: Condition
    pictures: tuple[Cards, ...] = ()
    puzzle: Puzzle | None = None
    entry: RawPuzzle | None = None  # where the puzzle is written
    taught_in: str = ""  # in a test, the lesson to go back to
    stand_ins: tuple["Step", ...] = ()  # other puzzles for its words, each with its own marks

    def under(self, in_force: Rules) -> "Step":
        """The last stand-in whose marks these rules meet, or else the step itself."""
        return next((one for one in self.stand_ins[::-1] if holds(one.when, in_force)), self)

    def rules(self, in_force: Rules) -> Rules:
        puzzle = self.under(in_force).puzzle
        return (puzzle and puzzle.rules) or in_force

    def puzzle_under(self, in_force: Rules) -> Puzzle | None:
        """The puzzle with the rules' numbers put in."""
        if (puzzle := self.under(in_force).puzzle) is None:
            return None
        facts = self.rules(in_force).facts()

        def put(value: Any) -> Any:
            if isinstance(value, list):
                return [put(item) for item in value]
            if isinstance(value, dict) and list(value.values()) == [None]:
                value = f"{{{next(iter(value))}}}"  # how YAML reads `{target}` without quotes
            return fill(value, facts) if isinstance(value, str) else value

        position = {name: put(value) for name, value in puzzle.position.items()}
        return replace(puzzle, position=position, tried=tuple(map(put, puzzle.tried)))

    def question(self, in_force: Rules) -> AnyQuestion | None:
        """Raises BadInput if the position cannot be under these rules."""
        puzzle = self.puzzle_under(in_force)
        return puzzle.question(in_force) if puzzle else None


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    game: Game
    part: str
    steps: tuple[Step, ...]
    words: Mapping[str, Mapping[str, Words]]  # by language, its own first; by step, "" the head
    when: Condition
    own_rules: Rules | None = None  # for a lesson about one variant
    teaches: tuple[str, ...] = ()  # the ids of the coach's ideas, whose verdicts link here
    assumes: Condition = field(default_factory=dict)  # options that it sets, where they differ

    @property
    def record_name(self) -> str:
        """What progress and a teacher's sets call it."""
        return f"{self.game.id}/{self.id}"

    def rules(self, learners: Rules) -> Rules:
        rules = self.own_rules or learners
        unmet = {name: ok[0] for name, ok in self.assumes.items() if not holds({name: ok}, rules)}
        return _changed(rules, tuple(unmet.items())) if unmet else rules

    def other_rules(self, step: Step, learners: Rules) -> Rules | None:
        """The rules to name beside a step that does not simply follow the learner's."""
        puzzle = step.under(rules := self.rules(learners)).puzzle
        is_own = (puzzle and puzzle.rules) or self.own_rules or rules != learners
        return step.rules(rules) if is_own else None

    def is_about(self, learners: Rules) -> bool:
        """False for a lesson on a variant, house rule or table that the learner does not have."""
        if self.part != "house-rules":
            return holds(self.assumes, learners)
        shown = (step.rules(self.rules(learners)).changes() for step in self.steps)
        return any(one and one.items() <= learners.changes().items() for one in shown)

    def marked_for(self, learners: Rules) -> tuple[Step, ...]:
        """The steps whose marks these rules meet."""
        return _marked_for(self, learners)

    def steps_for(self, learners: Rules) -> tuple[Step, ...]:
        """The steps to offer: those that are marked for these rules and can occur under them."""
        return _steps_for(self, learners)

    def written(self, step: Step | None, say: Language) -> Words:
        """Like `text`, with placeholders and marks still in it."""
        own, key = next(iter(self.words.values())), step.id if step else ""
        return self.words.get(say.code, own).get(key) or own[key]

    def text(self, step: Step | None, say: Language, learners: Rules) -> Words:
        """A step's words, or with None the lesson's title and summary."""
        words, rules = self.written(step, say), self.rules(learners)
        facts = (step.rules(rules) if step else rules).facts()
        return Words(fill(words.title, facts, say), filled(words.prose, facts, say), words.place)

    def sections(self, say: Language, learners: Rules) -> list[list[tuple[Step, Words]]]:
        """The steps as one running text: a step with no title goes on with the one before."""
        sections: list[list[tuple[Step, Words]]] = []
        for step in self.steps_for(learners):
            words = self.text(step, say, learners)
            if words.title or not sections:
                sections.append([])
            sections[-1].append((step, words))
        return sections


def holds(when: Condition, rules: Rules) -> bool:
    facts = rules.facts() if when else {}
    return all(str(facts[name]).lower() in allowed for name, allowed in when.items())


@lru_cache(maxsize=256)
def _changed(rules: Rules, options: tuple[tuple[str, str], ...]) -> Rules:
    """Unchanged, if those options have no meaning beside the others."""
    try:
        return rules.changed(**dict(options))
    except BadInput:
        return rules


@lru_cache(maxsize=1024)
def _marked_for(lesson: Lesson, learners: Rules) -> tuple[Step, ...]:
    rules = lesson.rules(learners)
    if not (holds(lesson.when, learners) and holds(lesson.assumes, rules)):
        return ()
    return tuple(step for step in lesson.steps if holds(step.when, rules))


@lru_cache(maxsize=1024)
def _steps_for(lesson: Lesson, learners: Rules) -> tuple[Step, ...]:
    return tuple(s for s in lesson.marked_for(learners) if _can_occur(s, lesson.rules(learners)))


def _can_occur(step: Step, rules: Rules) -> bool:
    try:
        step.question(rules)
    except BadInput:
        return False
    return True


def lesson_id(name: str) -> str:
    """A lesson is known by its file's name, less the number that orders it."""
    return as_word(re.sub(r"^[0-9]+[-_ ]+", "", PurePath(name).stem))
