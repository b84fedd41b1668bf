"""The built-in lessons and puzzles: all are solved, and together they are a whole course."""

from functools import partial
from zlib import crc32

import pytest

from tests.rule_mixes import rule_mixes
from trainer.course.check import lesson_problems, objections, puzzle_problem, translation_problems
from trainer.course.lessons.library import PUZZLES, shelf
from trainer.course.lessons.markdown import texts
from trainer.course.puzzles.file import read_puzzle_file
from trainer.games import GAMES
from trainer.language import language

LESSONS = [lesson for game in GAMES.values() for lesson in shelf(game).lessons]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def told(problems):
    return [language().fact(problem.reason) for problem in problems if problem]


def in_quick_share(lesson, step, rules):
    """The coach judges tactics under each preset, and under a share of the single house rules.

    `card-trainer check` has it judge them all.
    """
    if lesson.part != "tactics" or not (step.puzzle and step.puzzle.kind.slow):
        return True
    presets = (lesson.rules(lesson.game.rules.read(one)) for one in lesson.game.presets.values())
    return rules in presets or crc32(f"{step.id} {rules.changes()}".encode()) % 8 == 0


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.game.id}-{lesson.id}")
def test_a_lesson_is_solved_under_every_preset_is_translated_and_agrees_with_the_coach(lesson):
    """One test, so that the coach's advice is worked out once."""
    share = partial(in_quick_share, lesson)
    assert told([*lesson_problems(lesson, share), *translation_problems(lesson)]) == []
    assert told(objections(lesson, share)) == []
    ideas = set(lesson.teaches) - {habit.id for habit in lesson.game.habits}
    assert [idea for idea in ideas if not lesson.game.theme_of(idea)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted(PUZZLES.rglob("*.yaml")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)
def test_every_puzzle_of_a_pack_is_solved(path):
    assert told(map(puzzle_problem, read_puzzle_file(path))) == []


@each_game
def test_the_course_is_whole(game):
    assert told(shelf(game).problems) == []
    rules, course = game.rules.read(), shelf(game).course(game)
    taught = [lesson for lesson in course if lesson.part in ("path", "rules", "tactics")]
    assert course[0].part == "path"
    assert len([lesson for lesson in taught if lesson.steps_for(rules)]) >= 10
    assert sum(bool(step.puzzle) for lesson in taught for step in lesson.steps_for(rules)) >= 60
    [test] = [lesson for lesson in course if lesson.part == "test"]
    assert {step.taught_in for step in test.steps} <= {lesson.id for lesson in taught}


@each_game
def test_a_step_is_short(game):
    for lesson in shelf(game).course(game):
        for step in lesson.steps:
            prose = lesson.text(step, language(), game.rules.read()).prose
            assert len(" ".join(texts(prose)).split()) <= 64, (lesson.id, step.id)


@each_game
def test_every_option_has_a_step_that_shows_it(game):
    lessons = [lesson for lesson in shelf(game).course(game) if lesson.part == "house-rules"]
    standard = game.rules.read()
    shown = {
        option
        for lesson in lessons
        for step in lesson.steps
        for option in step.rules(lesson.rules(standard)).changes()
    }
    assert shown == {option.name for option in game.options}


@each_game
def test_the_path_and_the_rules_page_are_whole_at_every_table(game):
    path, reference = shelf(game).course(game)[0], shelf(game).reference(game)
    for rules in rule_mixes(game, 40):
        assert len(path.steps_for(rules)) >= 10
        sections = {step.id for step in reference.steps_for(rules)}
        wanted = {theme.section for theme in game.themes.values() if theme.when(rules)}
        assert wanted | {"glossary"} <= sections
