"""The Žandari course teaches what the coach grades, and its commented deals are real ones."""

from collections import Counter

from trainer.course.lessons.library import shelf
from trainer.games.zandari import ZANDARI
from trainer.language import language
from trainer.language.catalogue import FOLDER

COURSE = shelf(ZANDARI).course(ZANDARI)


def test_every_idea_that_the_coach_names_has_one_lesson():
    coached = [kind for kind in ZANDARI.questions.values() if kind.slow]
    filed = {idea for kind in coached for theme in kind.themes for idea in theme.faults}
    lines = (FOLDER / "en" / "zandari-coach.ftl").read_text("utf-8").splitlines()
    worded = {line.split()[0].removesuffix("-seen") for line in lines if "-seen =" in line}
    assert worded
    taught = Counter(idea for lesson in COURSE for idea in lesson.teaches)
    assert taught == Counter(filed | worded)
    assert all(map(language().has, taught))


def test_an_ideas_lesson_is_offered_at_every_table():
    for lesson in COURSE:
        for preset in ZANDARI.presets.values():
            assert not lesson.teaches or lesson.steps_for(ZANDARI.rules.read(preset)), lesson.id


def test_the_test_opens_with_one_question_for_each_main_rule():
    [test] = shelf(ZANDARI).part(ZANDARI, "test")
    rules = {lesson.id for lesson in COURSE if lesson.part == "rules"}
    for preset in ZANDARI.presets.values():
        first = [step.taught_in for step in test.steps_for(ZANDARI.rules.read(preset))[:8]]
        assert set(first) == rules - {"counting-a-pile"}
