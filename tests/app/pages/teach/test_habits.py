"""A teacher sees the habits of class work only, and makes a set of one."""

import pytest

from tests.app.pages.teach.test_deals import play_out, set_up, started
from tests.app.pages.teach.test_tables import Room
from tests.app.solver import dealt, miss, on_table
from tests.app.teaching import attributes, load, tables
from tests.stores import eventually
from trainer.core.advice import Wanted
from trainer.course.puzzles.file import write_puzzles
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.matches.drill_positions import gather_drill

ZANDARI = GAMES["zandari"]
RESULTS, HEADING = "/teach?view=results", "Habits that the class most needs"


@pytest.mark.slow
def test_a_sets_answer_shows_and_private_practice_does_not(friday):
    teacher, ana = friday.teacher, friday.ana
    ana.go("/puzzles?game=zandari&mode=drill&habit=keep-the-jack").press("drill-start")
    miss(dealt(ana))
    assert HEADING not in teacher.go(RESULTS).text
    seen = [on_table(ana).shape()]
    [question] = gather_drill(ZANDARI, ZANDARI.rules.read(), [Wanted("keep-the-jack")], seen)
    load(teacher, write_puzzles([Puzzle.of(ZANDARI, question)]), "jacks.yaml").press("teach-assign")
    spends = ZANDARI.playbook.without("keep-the-jack").allowed(question.view)
    poor = next(move for move in spends if move not in question.advice.good)
    ana.go("/class").go(max(attributes(ana, "href"), key=lambda href: "set=" in href))
    ana.tap(question.taps_for(poor))
    assert "Missed 1 of 1 times. Learners: 1 of 1." in teacher.go(RESULTS).text
    assert len(tables(teacher.press_text("Make a set: "))) == 10
    ana.go("/class").press("class-leave-yes")
    assert HEADING not in teacher.go(RESULTS).text


@pytest.mark.slow
def test_a_sets_deal_shows(friday):
    solo = set_up(friday.teacher, "zandari")
    play_out(started(friday.ana), solo)
    eventually(lambda: HEADING in friday.teacher.go(RESULTS).text)


@pytest.mark.slow
def test_a_class_table_shows(site):
    room = Room(site, ("Anabel", "Borislav"), "zandari")
    room.teacher.press("teach-seat")
    room.play_out(1)
    eventually(lambda: HEADING in room.teacher.go(RESULTS).text)
