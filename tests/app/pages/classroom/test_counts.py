"""A set's counts are true, and the same on the teacher's page, in the CSV and on the phone."""

from dataclasses import replace

import pytest

from tests.app.driver import Driver, nodes, text_of
from tests.app.teaching import TWO_PUZZLES, joined, load, results, start_class, submit, take
from trainer.app.pages.teach import projector
from trainer.course.lessons.library import shelf
from trainer.games import GAMES

ZANDARI = GAMES["zandari"]
FIRST = shelf(ZANDARI).course(ZANDARI)[0]
ASKED = [step for step in FIRST.steps_for(ZANDARI.rules.read()) if step.puzzle]
COUNTS = ("Puzzles and steps", "Done", "Right first time", "Done before", "Finished")


def counts(teacher):
    return [results(teacher)[-1][name] for name in COUNTS]


def cells(teacher):
    page = teacher.go("/teach?view=results").data["page"]
    return [text_of(cell) for cell in [n for n in nodes(page) if n[0] == "tr"][-1][3:]]


def answer(learner, steps):
    for step in steps:
        learner.go(f"/learn?game=zandari&lesson={FIRST.id}&step={step.id}")
        learner.tap(step.question(ZANDARI.rules.read()).right_taps())


@pytest.fixture
def lesson_set(site):
    teacher = Driver(site)
    _, code = start_class(teacher)
    teacher.go("/teach").press("teach-new-set").press("teach-add-lessons").press_text(
        "The rules in short"
    ).press("teach-done-with")
    return teacher.press("teach-assign"), code


@pytest.mark.parametrize("reads", [True, False], ids=["reading along", "only answering"])
def test_a_projected_plan_is_finished_by_its_answers_and_reading_is_none(site, monkeypatch, reads):
    slides, read_slide = [], projector.read_slide
    monkeypatch.setattr(
        projector, "read_slide", lambda *given: slides.append(read_slide(*given)) or slides[-1]
    )
    wall = Driver(site)
    ana, asked = joined(site, start_class(wall)[1], "Ana"), 0
    wall.go("/teach?view=plan&game=zandari").press("teach-projector")
    while "Seat everyone" not in wall.text:
        wall.press("teach-next")
        if question := slides[-1].question:
            ana.go("/class").tap(question.right_taps())
            asked += 1
        elif reads:
            ana.go("/class")
    page = wall.press("teach-finish").address
    expected = [str(asked)] * 3 + ["0", "Yes"]
    assert counts(wall) == expected
    assert counts(wall.go(page).press("teach-assign")) == expected
    assert cells(wall) == ["Finished", f"{asked} of {asked}"]
    assert f"{len(ASKED)} of {len(ASKED)} done" in ana.go("/class").text and "Finished" in ana.text


def test_a_lesson_with_no_question_is_done_by_reading_it(site, tmp_path):
    (folder := tmp_path / "content").mkdir()
    (folder / "70-manners.md").write_text(
        "---\ngame: zandari\n---\n# Manners\n\nBe kind.\n\n## Wait {#wait}\n\nWait your turn.\n"
    )
    teacher = Driver(site := replace(site, content=folder))
    ana = joined(site, start_class(teacher)[1], "Ana")
    teacher.go("/teach").press("teach-new-set").press("teach-add-lessons").press_text("Manners")
    teacher.press("teach-done-with").press("teach-assign")
    assert counts(teacher) == ["1", "0", "0", "0", "No"]
    ana.reload().press_text("Manners").press("learn-next")
    assert counts(teacher) == ["1", "1", "0", "0", "Yes"]
    assert cells(teacher) == ["Finished", ""]


def test_the_page_and_the_csv_count_deals_apart(friday):
    load(friday.teacher, '# deal: {"game": "zandari", "shuffle": "s1"}' + TWO_PUZZLES, "both.yaml")
    friday.teacher.press("teach-assign")
    take(friday.ana.reload().press("class-done", done=0, total=2), "9H AS")
    row = results(friday.teacher)[-1]
    assert [row[name] for name in (*COUNTS[:2], "Deals", "Deals played")] == ["2", "1", "1", "0"]
    assert "Ana 1 of 2 1 of 1 Played: 0 of 1" in friday.teacher.text


@pytest.mark.parametrize("done", [3, len(ASKED)])
def test_a_nickname_handed_back_brings_its_lessons_count(site, lesson_set, done):
    teacher, code = lesson_set
    answer(old := joined(site, code, "Ana"), ASKED[:done])
    before, phone = counts(teacher), old.go("/class").text
    submit(teacher, "hand back", nickname="Ana")
    new = joined(site, code, "Ana")
    assert counts(teacher) == before
    assert new.text == phone and f"{done} of {len(ASKED)} done" in phone
    assert ("Finished" in phone) == (done == len(ASKED))
    if done < len(ASKED):
        at = FIRST.steps.index(ASKED[done - 1])
        following = [step.id for step in FIRST.steps[at + 1 : FIRST.steps.index(ASKED[done]) + 1]]
        assert new.press_text("The rules in short").address.rpartition("step=")[2] in following


def test_a_set_with_nothing_in_it_is_no_homework(site, lesson_set):
    teacher, code = lesson_set
    ana = joined(site, code, "Ana")
    teacher.press("teach-remove", what="The rules in short")
    assert "homework" not in ana.go("/").text
