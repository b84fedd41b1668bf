"""What a stored set holds under a class's rules, and how far someone has come with it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from trainer.app.runtime.visit import Visit
from trainer.core.game import AnyQuestion, Game
from trainer.core.rules import Rules
from trainer.course.lessons.lesson import Lesson, Step
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.progress import Assignment, Classroom, ClassSet
from trainer.progress.classes.results import Result
from trainer.progress.models.records import fingerprint


@dataclass(frozen=True)
class Item:
    puzzle: Puzzle
    question: AnyQuestion | None  # None if the class's rules do not allow the position

    @property
    def key(self) -> str:
        return key_of(self.puzzle)


@dataclass(frozen=True)
class Score:
    """Of puzzles and lesson steps."""

    done: int
    right: int  # at the first try
    total: int

    @property
    def finished(self) -> bool:
        return 0 < self.total == self.done


class Contents:
    def __init__(self, visit: Visit, classroom: Classroom, stored: ClassSet) -> None:
        self.id, self.name, self.assigned = stored.id, stored.name, stored.assigned
        self.stored = stored
        self.rules = {game: rules_in(visit, classroom, game) for game in GAMES.values()}
        puzzles = (json.dumps(written) for written in stored.puzzles)
        self.items = [_item(text, self.rules[_puzzle(text).game]) for text in puzzles]
        self.questions = {item.key: item.question for item in self.items if item.question}
        # A lesson from a --content folder may be gone by now.
        self.lessons = [found for name in stored.lessons if (found := lesson_named(visit, name))]
        self.steps = {lesson: _steps(lesson, self.rules[lesson.game]) for lesson in self.lessons}

    @property
    def game(self) -> Game | None:
        games = [lesson.game for lesson in self.lessons] + [i.puzzle.game for i in self.items]
        return games[0] if games else None

    def score(
        self, answers: Mapping[Assignment, Result], lessons: Mapping[str, Mapping[str, bool]]
    ) -> Score:
        def first_try(item: str) -> bool | None:
            result = answers.get(Assignment(self.id, item))
            return result.right_first if result else None

        marks = [first_try(key) for key in self.questions]
        for lesson, steps in self.steps.items():
            done = lessons.get(lesson.record_name, {})
            marks += [done.get(step.id, first_try(step_key(lesson, step))) for step in steps]
        return Score(len(marks) - marks.count(None), marks.count(True), len(marks))


def rules_in(visit: Visit, classroom: Classroom | None, game: Game) -> Rules:
    taught = classroom.rules_of(game) if classroom else None
    return taught or (visit.rules if game is visit.game else visit.usual_rules(game))


def key_of(puzzle: Puzzle) -> str:
    """A puzzle's name in the results. A new title or note leaves it as it is."""
    own_rules = puzzle.rules and puzzle.rules.changes()
    position = [puzzle.game.id, puzzle.kind.ask, own_rules, puzzle.position]
    return fingerprint(json.dumps(position, sort_keys=True))


def step_key(lesson: Lesson, step: Step) -> str:
    return fingerprint(f"{lesson.record_name} {step.id}")


def lesson_named(visit: Visit, name: str) -> Lesson | None:
    game_id, _, lesson_id = name.partition("/")
    game = GAMES.get(game_id)
    course = shelf(game, visit.site.content).course(game) if game else []
    return next((lesson for lesson in course if lesson.id == lesson_id), None)


def lesson_assignment(visit: Visit, lesson: Lesson, step: Step) -> Assignment | None:
    """Where an answer counts, if the learner's class has been set this lesson."""
    for stored in visit.site.store.member(visit.tab.token).sets() if visit.membership else ():
        if lesson.record_name in stored.lessons:
            return Assignment(stored.id, step_key(lesson, step))
    return None


# Phones and the results page ask again every few seconds, so none of this is read twice.
@lru_cache(maxsize=2048)
def _puzzle(text: str) -> Puzzle:
    return Puzzle.read(json.loads(text))


@lru_cache(maxsize=2048)
def _item(text: str, rules: Rules) -> Item:
    return Item(_puzzle(text), _puzzle(text).question_if_valid(rules))


@lru_cache(maxsize=256)
def _steps(lesson: Lesson, rules: Rules) -> tuple[Step, ...]:
    return lesson.steps_for(rules)
