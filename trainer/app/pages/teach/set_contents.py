"""What a stored set holds under a class's rules, and how far someone has come with it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from trainer.app.runtime.visit import Visit
from trainer.classroom.deals import ClassDeals
from trainer.classroom.records import Classroom, ClassSet
from trainer.classroom.results import Assignment, DealResult, Result, step_item
from trainer.core.game import AnyQuestion, Game
from trainer.core.play import Start
from trainer.core.rules import Rules
from trainer.course.lessons.lesson import Lesson, Step
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.language import Language, language, language_codes
from trainer.matches.arranged import ArrangedDeal
from trainer.storage.database import Unavailable
from trainer.storage.keys import fingerprint

_DONE_BEFORE = Result(right_first=False, solved=False, rule=None, repeated=True)


@dataclass(frozen=True)
class Item:
    puzzle: Puzzle
    question: AnyQuestion | None  # None if the class's rules do not allow the position

    @property
    def key(self) -> str:
        return key_of(self.puzzle)


@dataclass(frozen=True)
class DealItem:
    deal: ArrangedDeal
    start: Start | None  # None if it cannot be dealt under the class's rules
    key: str

    def title(self, say: Language, place: int) -> str:
        return self.deal.title or say("teach-deal", number=place + 1)


@dataclass(frozen=True)
class Score:
    """Of puzzles and the lesson steps that count. Deals are counted apart."""

    total: int
    done: int
    answered: int  # for the first time, in this set
    right: int  # of those, at the first try, with no help
    helped: int
    repeated: int  # done before they were set, so that the first try is not the class's to see
    right_again: int  # of those, answered here, and at once
    deals: tuple[DealResult | None, ...] = ()  # None for one still to be played

    @property
    def played(self) -> int:
        return sum(map(bool, self.deals))

    @property
    def left(self) -> int:
        return self.total + len(self.deals) - self.done - self.played

    @property
    def finished(self) -> bool:
        return not self.left and bool(self.total or self.deals)


class Contents:
    def __init__(self, visit: Visit, classroom: Classroom, stored: ClassSet) -> None:
        self.id, self.name, self.assigned = stored.id, stored.name, stored.assigned
        self.stored = stored
        self.rules = {game: rules_in(visit, classroom, game) for game in GAMES.values()}
        kept = stored.puzzles
        if plan := plan_named(visit, stored.plan or ""):
            rules = self.rules[plan.game]
            if stored.name in plan_titles(plan, rules):
                self.name = plan.text(None, visit.say, rules).title
            if not stored.edited:
                kept = [puzzle.written() for puzzle in plan_puzzles(plan, rules)]
        puzzles = (json.dumps(written) for written in kept)
        self.items = [_item(text, self.rules[_puzzle(text).game]) for text in puzzles]
        self.questions = {item.key: item.question for item in self.items if item.question}
        deals = (_arranged(json.dumps(written)) for written in stored.deals)
        self.deals = [_deal_item(deal, self.rules[deal.game]) for deal in deals]
        self.playable = {item.key: item for item in self.deals if item.start}
        # A lesson from a --content folder may be gone by now.
        self.lessons = [found for name in stored.lessons if (found := lesson_named(visit, name))]
        self.steps = {lesson: _steps(lesson, self.rules[lesson.game]) for lesson in self.lessons}

    @property
    def game(self) -> Game | None:
        games = [lesson.game for lesson in self.lessons] + [i.puzzle.game for i in self.items]
        games += [item.deal.game for item in self.deals]
        return games[0] if games else None

    def counted_steps(self, lesson: Lesson) -> list[Step]:
        """Its questions. Reading counts only as homework, in a lesson that asks nothing."""
        steps = self.steps[lesson]
        return [step for step in steps if step.puzzle] or list(steps if self.assigned else ())

    @property
    def assignments(self) -> list[Assignment]:
        steps = [step_key(one, step) for one in self.steps for step in self.counted_steps(one)]
        return [Assignment(self.id, item) for item in (*self.questions, *steps)]

    def score(
        self,
        answers: Mapping[Assignment, Result],
        lessons: Mapping[str, Mapping[str, bool]],
        deals: Mapping[Assignment, DealResult],
    ) -> Score:
        steps = [
            (step, result)
            for lesson in self.steps
            for step, result in self.steps_done(lesson, answers, lessons)
        ]
        puzzles = list(filter(None, (answers.get(Assignment(self.id, k)) for k in self.questions)))
        results = puzzles + [result for step, result in steps if step.puzzle]
        fresh = [one for one in results if not one.repeated]
        repeated = [one for one in results if one.repeated]
        return Score(
            total=len(self.assignments),
            done=len(puzzles) + len(steps),
            answered=len(fresh),
            right=sum(one.right_first for one in fresh),
            helped=sum(one.helped for one in fresh),
            repeated=len(repeated),
            right_again=sum(one.solved and not (one.rule or one.helped) for one in repeated),
            deals=tuple(deals.get(Assignment(self.id, key)) for key in self.playable),
        )

    def steps_done(
        self,
        lesson: Lesson,
        answers: Mapping[Assignment, Result],
        lessons: Mapping[str, Mapping[str, bool]],
    ) -> list[tuple[Step, Result]]:
        """Of a learner's own lessons, only that a step is done is used, never how it went."""
        own, done = lessons.get(lesson.record_name, ()), []
        for step in self.counted_steps(lesson):
            result = answers.get(Assignment(self.id, step_key(lesson, step)))
            if result or step.id in own:
                done.append((step, result or _DONE_BEFORE))
        return done


def rules_in(visit: Visit, classroom: Classroom | None, game: Game) -> Rules:
    taught = classroom.rules_of(game) if classroom else None
    return taught or (visit.rules if game is visit.game else visit.usual_rules(game))


def key_of(puzzle: Puzzle) -> str:
    """A puzzle's name in the results. A new title or note leaves it as it is."""
    own_rules = puzzle.rules and puzzle.rules.changes()
    position = [puzzle.game.id, puzzle.kind.ask, own_rules, puzzle.position]
    return fingerprint(json.dumps(position, sort_keys=True))


def step_key(lesson: Lesson, step: Step) -> str:
    return step_item(lesson.record_name, step.id)


def lesson_named(visit: Visit, name: str) -> Lesson | None:
    game_id, _, lesson_id = name.partition("/")
    game = GAMES.get(game_id)
    course = shelf(game, visit.site.content).course(game) if game else []
    return next((lesson for lesson in course if lesson.id == lesson_id), None)


def plan_named(visit: Visit, name: str) -> Lesson | None:
    game = GAMES.get(name.partition("/")[0])
    plans = shelf(game, visit.site.content).part(game, "plan") if game else []
    return next((plan for plan in plans if plan.record_name == name), None)


def plan_titles(plan: Lesson, rules: Rules) -> list[str]:
    return [plan.text(None, language(code), rules).title for code in language_codes()]


@lru_cache(maxsize=64)
def plan_puzzles(plan: Lesson, rules: Rules) -> list[Puzzle]:
    """In the form that a set keeps, so that each has the same key there."""
    written = (step.puzzle_under(plan.rules(rules)) for step in plan.steps_for(rules))
    return [as_stored(puzzle, rules) for puzzle in written if puzzle]


def as_stored(puzzle: Puzzle, rules: Rules) -> Puzzle:
    """As a set keeps it. One that spells out the class's rules follows them from now on."""
    question = puzzle.question_if_valid(rules)
    position = question.position() if question else puzzle.position
    own_rules = None if puzzle.rules == rules else puzzle.rules
    return replace(puzzle, position=position, rules=own_rules, tried=())


def lesson_assignments(visit: Visit, lesson: Lesson, step: Step) -> list[Assignment]:
    """Where an answer counts: in each set of the learner's class that holds this lesson."""
    sets = visit.member.sets() if visit.membership else ()
    return [
        Assignment(one.id, step_key(lesson, step))
        for one in sets
        if lesson.record_name in one.lessons
    ]


# Phones and the results page ask again every few seconds, so none of this is read twice.
@lru_cache(maxsize=2048)
def _puzzle(text: str) -> Puzzle:
    return Puzzle.read(json.loads(text))


@lru_cache(maxsize=2048)
def _item(text: str, rules: Rules) -> Item:
    return Item(_puzzle(text), _puzzle(text).question_if_valid(rules))


@lru_cache(maxsize=256)
def _arranged(text: str) -> ArrangedDeal:
    return ArrangedDeal.read(json.loads(text))


@lru_cache(maxsize=256)
def _deal_item(deal: ArrangedDeal, rules: Rules) -> DealItem:
    return DealItem(deal, deal.start_if_valid(rules), deal.key)


@lru_cache(maxsize=256)
def _steps(lesson: Lesson, rules: Rules) -> tuple[Step, ...]:
    return lesson.steps_for(rules)


def own_score(visit: Visit, contents: Contents, answers: Mapping[Assignment, Result]) -> Score:
    played: dict[Assignment, DealResult] = {}
    if contents.playable:
        with suppress(Unavailable):
            played = ClassDeals(visit.site.store.database).results_of(visit.me.id)
    return contents.score(answers, visit.lessons.all_steps(), played)
