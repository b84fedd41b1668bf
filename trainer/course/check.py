"""Validates lessons and puzzles by solving them, as `card-trainer check` does."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice, product
from pathlib import Path

from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.core.text import nearest, shown
from trainer.course.lessons.lesson import Condition, Lesson, Step, holds
from trainer.course.lessons.library import (
    Shelf,
    built_in,
    built_in_folders,
    in_language,
    lesson_files,
)
from trainer.course.lessons.markdown import PLACEHOLDER, texts
from trainer.course.problem import Location, Problem
from trainer.course.puzzles import file as puzzle_file
from trainer.course.puzzles.entries import RawPuzzle
from trainer.games import game_of
from trainer.language import language, language_codes

MOST_MIXES = 20  # combinations of the values in a step's marks that are tried
_PUZZLES_A_TASK = 25
Only = Callable[[Step, Rules], bool]  # picks a share of the work


def _every(step: Step, rules: Rules) -> bool:
    return True


@dataclass
class Report:
    lessons: int = 0
    puzzles: int = 0
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def add(self, other: "Report") -> None:
        self.lessons, self.puzzles = self.lessons + other.lessons, self.puzzles + other.puzzles
        self.problems += other.problems
        self.warnings += other.warnings


def check(paths: Iterable[Path]) -> Report:
    report = Report()
    for task in tasks(paths):
        report.add(task())
    return report


def tasks(paths: Iterable[Path]) -> list[Callable[[], Report]]:
    """The work of `check`, in pieces that can be done in any order or process."""
    found: list[Callable[[], Report]] = []
    shelf = Shelf()
    for path in paths:
        holds_lessons = path.is_dir() or path.suffix.lower() == ".md"
        if holds_lessons:
            for file in lesson_files(path):
                shelf.add(file)
        packs = puzzle_file.puzzle_files(path) if path.is_dir() else []
        if holds_lessons and not packs and not lesson_files(path):
            shelf.problems.append(Problem(Reason("nothing-to-check", folder=str(path)), Location()))
        for file in packs if holds_lessons else [path]:
            puzzles = puzzle_file.read_puzzle_file(file)
            for start in range(0, len(puzzles), _PUZZLES_A_TASK):
                found.append(partial(_check_puzzles, puzzles[start : start + _PUZZLES_A_TASK]))
    found.append(partial(Report, problems=shelf.problems))
    return found + [partial(_check_lesson, lesson, shelf) for lesson in shelf.lessons]


def _check_puzzles(puzzles: Sequence[puzzle_file.Filed | Problem]) -> Report:
    return Report(puzzles=len(puzzles), problems=[*filter(None, map(puzzle_problem, puzzles))])


def _check_lesson(lesson: Lesson, shelf: Shelf) -> Report:
    report = Report(lessons=1, problems=[*lesson_problems(lesson), *translation_problems(lesson)])
    report.problems += [*_pointer_problems(lesson, shelf), *_unknown_ideas(lesson)]
    # A teacher may disagree with the coach on purpose.
    (report.problems if _built_in(lesson) else report.warnings).extend(objections(lesson))
    return report


def reading_problems(folder: Path) -> Iterator[Problem]:
    """What cannot be read, or cannot be under any rules. Nothing is solved, so it is quick."""
    shelf = Shelf()
    for file in lesson_files(folder):
        shelf.add(file)
    yield from shelf.problems
    for lesson in shelf.lessons:
        for step in lesson.steps:
            in_force = map(lesson.rules, rule_sets(lesson.game))
            if step.entry and (error := _impossible(step.question, in_force)):
                yield step.entry.problem(error)
    for file in puzzle_file.puzzle_files(folder):
        for filed in puzzle_file.read_puzzle_file(file):
            if isinstance(filed, Problem):
                yield filed
            elif error := _impossible(filed.puzzle.question, rule_sets(filed.puzzle.game)):
                yield filed.problem(error)


def _impossible(read: Callable[[Rules], object], rules: Iterable[Rules]) -> BadInput | None:
    errors = []
    for one in rules:
        try:
            read(one)
        except BadInput as error:
            errors.append(error)
        else:
            return None
    return errors[0]


@cache
def rule_sets(game: Game) -> list[Rules]:
    """The standard rules, every preset, and every single option."""
    sets = [game.rules.read(preset) for preset in ({}, *game.presets.values())]
    for option in game.options:
        for value in option.values:
            with suppress(BadInput):
                sets.append(game.rules.read({option.name: value}))
    return list(dict.fromkeys(sets))


def prove(question: AnyQuestion) -> None:
    """Answers a question on its own table, in every language. Raises BadInput if that fails."""
    scene, taps = question.scene(), question.right_taps()
    verdict = question.judge(question.read_taps(taps))
    if not taps.fit(scene) or not verdict.correct:
        raise BadInput(Reason("cannot-be-answered"))
    for code in language_codes():
        say = language(code).of(question.rules).strictly()
        say.all((scene.prompt, question.hint(), *question.explain(), *verdict.reasons))
        say.all(moment.prompt for moment in question.lead_in())


def puzzle_problem(filed: puzzle_file.Filed | Problem) -> Problem | None:
    if isinstance(filed, Problem):
        return filed
    try:
        question = filed.puzzle.question()
        for raw in filed.puzzle.tried:
            question.read_try(raw)
        prove(question)
    except BadInput as error:
        return filed.problem(error)
    return None


def _built_in(lesson: Lesson) -> bool:
    parents = _path(lesson).resolve().parents
    return any(folder.resolve() in parents for folder in built_in_folders())


def awaits_proof(lesson: Lesson, rules: Rules) -> bool:
    """Built-in tactics are checked under each single house rule, but not under their mixes."""
    return lesson.part == "tactics" and rules not in rule_sets(lesson.game) and _built_in(lesson)


def _path(lesson: Lesson) -> Path:
    return Path(next(iter(lesson.words.values()))[""].place.file)


def _place(lesson: Lesson, step: Step) -> Location:
    return next(iter(lesson.words.values()))[step.id].place


def _meeting(lesson: Lesson, step: Step, also: Condition) -> list[Rules]:
    """The usual rule sets that meet a step's marks; if none does, those changed to meet them."""

    def meets(rules: Rules) -> bool:
        return step in lesson.marked_for(rules) and holds(also, lesson.rules(rules))

    usual = rule_sets(lesson.game)
    if marked := list(filter(meets, usual)):
        return marked
    marks, options = {**lesson.when, **step.when, **also}, lesson.game.rules.model_fields
    wanted = {name: values for name, values in marks.items() if name in options}
    for rules, values in product(usual, islice(product(*wanted.values()), MOST_MIXES)):
        with suppress(BadInput):
            changed = rules.changed(**dict(zip(wanted, values, strict=True)))
            if meets(changed):
                marked.append(changed)
    return marked


def _pointer_problems(lesson: Lesson, own: Shelf) -> Iterator[Problem]:
    for step in lesson.steps:
        name, game = step.taught_in, lesson.game
        if name and not (own.find(game, name) or built_in(game, name)):
            yield Problem(Reason("no-lesson-to-point-to", lesson=shown(name)), _place(lesson, step))


def _unknown_ideas(lesson: Lesson) -> Iterator[Problem]:
    known = [idea for theme in lesson.game.themes.values() for idea in theme.faults]
    known += [habit.id for habit in lesson.game.habits]
    for idea in lesson.teaches:
        if idea not in known:
            reason = Reason("unknown-idea", idea=shown(idea), near=nearest(idea, known))
            yield Problem(reason, Location(str(_path(lesson))), "teaches")


def objections(lesson: Lesson, only: Only = _every) -> Iterator[Problem]:
    """The steps that recommend a move which is marked wrong, and tactics with no real choice.

    Both are judged under every rule set that the step is offered under. A rule of thumb is
    held to the coach only under the presets, since it does not claim to fit every house rule.
    """
    presets = list(map(lesson.game.rules.read, ({}, *lesson.game.presets.values())))
    for step in lesson.steps:
        marked = _in_force(lesson, step)
        usual = [rules for rules in marked if step.rules(rules) in presets] or marked[:1]
        for rules in marked:
            entry = step.under(rules).entry
            if entry and only(step, rules):
                error = objection(lesson, step, rules, ask_coach=rules in usual)
                if error:
                    yield _problem_under(step.rules(rules), error, entry)
                    break


def objection(lesson: Lesson, step: Step, rules: Rules, ask_coach: bool = False) -> BadInput | None:
    puzzle = step.puzzle_under(rules)
    if not puzzle or not (question := puzzle.question_if_valid(rules)):
        return None  # `lesson_problems` tells of one that cannot be
    for raw in puzzle.tried:
        try:
            fault = question.fault(question.read_try(raw))
        except BadInput as error:
            return BadInput(error.reason, "try")
        if fault:
            return BadInput(Reason("recommends-wrong-move", why=fault), "try")
    if ask_coach and (why := question.coach_objection()):
        return BadInput(Reason("recommends-wrong-move", why=why))
    if lesson.part == "tactics" and not question.pitfalls():
        return BadInput(Reason("no-real-choice"))
    return None


def _in_force(lesson: Lesson, step: Step) -> list[Rules]:
    """Before a puzzle's own rules replace them. Each of the step's stand-ins has a turn."""
    meeting = (_meeting(lesson, step, one.when) for one in (step, *step.stand_ins))
    found = (lesson.rules(rules) for rule_sets in meeting for rules in rule_sets)
    # Where a puzzle has rules of its own, once is enough.
    distinct = {(id(step.under(rules)), step.rules(rules)): rules for rules in found}
    # A fault is told under the plainest rules that have it.
    return sorted(distinct.values(), key=lambda rules: len(rules.changes()))


def _problem_under(rules: Rules, error: BadInput, entry: RawPuzzle) -> Problem:
    told = tuple(map(rules.told, rules.changes()))
    cause = Reason("under-rules", rules=told, cause=error.reason) if told else error.reason
    problem = entry.problem(BadInput(cause, error.field))
    problem.game_id = game_of(rules).id
    return problem


def lesson_problems(lesson: Lesson, only: Only = _every) -> Iterator[Problem]:
    """Solves each step under every rule set that its marks allow.

    A built-in step must work under all of them. A teacher's must work under one, and is simply
    not offered under the others.
    """
    marked = [(step, _in_force(lesson, step)) for step in lesson.steps]
    # One rule set at a time, since the coach keeps its tables for only a few.
    errors = {
        (step.id, rules): _unsolved(step, rules, only(step, rules))
        for rules in dict.fromkeys(rules for _, in_force in marked for rules in in_force)
        for step, in_force in marked
        if rules in in_force
    }
    for step, in_force in marked:
        if not in_force:
            yield Problem(Reason("marks-never-met"), _place(lesson, step))
        failures = [
            _problem_under(step.rules(rules), error, entry)
            for rules in in_force
            if (entry := step.under(rules).entry) and (error := errors[step.id, rules])
        ]
        if _built_in(lesson) or len(failures) == len(in_force):
            yield from failures[:1]


def _unsolved(step: Step, rules: Rules, in_full: bool) -> BadInput | None:
    try:
        if (question := step.question(rules)) and in_full:
            prove(question)
    except BadInput as error:
        return error
    return None


def translation_problems(lesson: Lesson) -> Iterator[Problem]:
    """A translation has every step, with the same numbers put in. Built-in lessons need one."""
    own_code, own = next(iter(lesson.words.items()))
    for code in language_codes():
        words = lesson.words.get(code)
        if words is None and _built_in(lesson):
            yield Problem(
                Reason("translation-missing"), Location(str(in_language(_path(lesson), code)))
            )
        if words is None or code == own_code:
            continue
        for step in own.keys() - words.keys():
            yield Problem(Reason("step-not-translated", step=step), words[""].place)
        for step, text in words.items():
            if step not in own:
                yield Problem(Reason("step-not-in-original", step=step), text.place)
                continue
            wanted, found = (
                sorted({m[0] for t in texts((w.title, *w.prose)) for m in PLACEHOLDER.finditer(t)})
                for w in (own[step], text)
            )
            if wanted != found:
                reason = Reason("placeholders-differ", wanted=tuple(wanted), found=tuple(found))
                yield Problem(reason, text.place)
