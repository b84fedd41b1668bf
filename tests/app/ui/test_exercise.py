"""Right first time means unaided and first, and an answer counts once, wherever it is given."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.app.driver import Driver
from tests.app.solver import miss, on_table, practice, shared_link, solve, wrong_taps
from tests.app.teaching import downloaded, joined, results, submit, tables, take, upload
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle

MIX = "/puzzles?game=zandari"
STEP = "/learn?game=zandari&lesson=first-ten-minutes&step="
FIRST = {"game": "zandari", "ask": "captures", "table": "9H AS AD", "card": "10C"}
LINK = f"/puzzles?game=zandari&p={puzzle_to_link(Puzzle.read(FIRST))}"
COUNTS = ("Done", "Right first time", "Needed help", "Done before", "Right this time")


def counts(teacher):
    [row] = results(teacher)
    return [int(row[name]) for name in COUNTS]


def totals(learner):
    return practice(learner).answered, practice(learner).right


def test_a_copied_solution_needed_help(friday):
    ana = friday.ana.press("class-done", done=0, total=2)
    item = ana.address
    ana.press("exercise-hint").press("exercise-solution").press("learn-next")
    assert counts(friday.teacher) == [1, 0, 1, 0, 0]
    assert "Correct!" in take(ana.reload(item), "9H AS").text
    assert counts(friday.teacher) == [1, 0, 1, 0, 0]
    assert "Needed help: 1" in friday.teacher.text
    assert totals(ana) == (1, 0)


@pytest.mark.parametrize("way", ["another page", "ask", "file"])
def test_help_goes_with_the_position(friday, site, way):
    ana = friday.ana
    if way == "ask":
        ana.go(LINK.replace("puzzles", "ask")).send("try")
    elif way == "file":
        home = Driver(site).go(LINK).press("exercise-hint").go("/progress")
        upload(ana.go("/progress"), "import", downloaded(home.press("progress-export")))
    else:
        ana.go(LINK).press("exercise-hint")
    take(ana.reload("/class").press("class-done", done=0, total=2), "9H AS")
    assert counts(friday.teacher) == [1, 0, 1, 0, 0]


@pytest.mark.parametrize("seen", ["wall", "votes", "homework"])
def test_a_vote_after_seeing_the_answer_needed_help(friday, site, seen):
    wall, ana = friday.teacher.press("teach-projector").press("teach-next"), friday.ana
    if seen == "wall":
        wall.press("teach-reveal").press("teach-hide").press("teach-previous").press("teach-next")
    elif seen == "votes":
        take(joined(site, friday.code, "Ben"), "9H AS")
        wall.wait().press("teach-show-votes")
    else:
        ana.go("/class?view=sets").press("class-done", done=0, total=2).press("exercise-hint")
        ana.press("exercise-solution")
    take(ana.go("/class"), "9H AS")
    assert [results(wall)[0][name] for name in COUNTS[:3]] == ["1", "0", "1"]


def test_a_solution_seen_on_a_phone_is_help_at_home(friday):
    wall = friday.teacher.press("teach-projector").press("teach-next").press("teach-reveal")
    friday.ana.wait()
    wall.press("teach-finish")
    take(friday.ana.wait().press("class-done", done=0, total=2), "9H AS")
    assert counts(wall) == [1, 0, 1, 0, 0]


def test_replayed_mistakes_are_not_counted_again(learner):
    for _ in range(3):
        miss(learner.go(f"{MIX}&theme=sums")).press("practice-next")
    rating = practice(learner).rating
    learner.go(f"{MIX}&mode=mistakes")
    for _ in range(3):
        solve(learner).press("practice-next")
    assert "No mistakes to replay" in learner.text
    assert (totals(learner), practice(learner).rating) == ((3, 0), rating)


def test_a_skipped_mistake_goes_to_the_end(learner):
    missed = []
    for _ in range(3):
        missed.append(on_table(learner.go(f"{MIX}&theme=sums")))
        miss(learner).press("practice-next")
    learner.go(f"{MIX}&mode=mistakes").press("practice-skip")
    for question in (*missed[1:], missed[0]):
        assert on_table(learner) == question
        solve(learner).press("practice-next")


def test_the_daily_puzzle_counts_once_with_its_own_link(learner):
    solve(learner.go(f"{MIX}&mode=daily"))
    rating = practice(learner).rating
    assert "answered this one already" in learner.go(shared_link(learner)).text
    assert (totals(solve(learner)), practice(learner).rating) == ((1, 1), rating)


def test_the_daily_puzzle_turns_at_the_learners_midnight_and_keeps_its_own_day(site, monkeypatch):
    clock = [datetime(2026, 3, 1, 20, 29, tzinfo=UTC)]
    monkeypatch.setattr("trainer.accounts.learner.now", lambda: clock[0])
    tehran = Driver(site, utc_offset=timedelta(hours=3.5)).go(f"{MIX}&mode=daily")
    question = on_table(tehran)
    clock[0] += timedelta(minutes=2)
    assert solve(tehran).table["shown"]
    assert str(practice(tehran).daily) == "2026-03-01"
    assert on_table(tehran.press("practice-todays")) != question
    assert on_table(Driver(site).go(f"{MIX}&mode=daily")) == question


def test_a_removed_puzzles_rule_is_no_longer_missed(friday):
    take(friday.ana.press("class-done", done=0, total=2), "9H AS AD")
    tab = friday.teacher.second_tab("/teach?view=results")
    assert "Missed by 1" in tab.text
    friday.teacher.press("teach-remove", what="Puzzle 1")
    assert "No mistakes so far" in tab.wait().text and not results(tab)[0]["Rules missed"]
    friday.teacher.press("teach-put-back")
    assert "Missed by 1" in tab.wait().text


def test_the_results_of_someone_who_came_back_say_so(friday):
    ana = take(friday.ana.press("class-done", done=0, total=2), "9H AS")
    submit(ana.go("/class").press("class-leave-yes"), "join", code=friday.code, nickname="Ana")
    take(ana.press("class-done", done=0, total=2), "9H AS")
    assert counts(friday.teacher) == [1, 0, 0, 1, 1]
    assert "Done before: 1, and 1 right this time" in friday.teacher.text


def test_the_teacher_does_not_see_how_a_private_lesson_went(friday, site):
    friday.teacher.press("teach-add-lessons").press_text("The rules in short")
    for name, first in (("Ben", "7H"), ("Cvijeta", "KS")):
        learner = take(Driver(site).go(STEP + "match"), first)
        if name == "Cvijeta":
            take(learner.press("exercise-again"), "7H")
        submit(learner.go("/class"), "join", code=friday.code, nickname=name)
    _, ben, cvijeta = results(friday.teacher)
    assert ben | {"Nickname": ""} == cvijeta | {"Nickname": ""}
    assert [ben[name] for name in (*COUNTS, "Rules missed")] == ["1", "0", "0", "1", "0", ""]


@pytest.mark.parametrize("address", [MIX, LINK, STEP + "match"])
def test_a_verdict_is_there_after_a_reload(learner, address):
    learner.go(address)
    given = (take(learner, "KS") if "step" in address else miss(learner)).table["shown"]
    assert "Not quite" in learner.reload().text
    assert learner.table["shown"] == given
    assert "Show the solution" in learner.press("exercise-hint").reload().text


def test_a_wrong_bid_offers_the_figures_and_its_lesson(learner):
    question = on_table(learner.go("/puzzles?game=pedro&mode=bidding"))
    learner.tap(wrong_taps(question)).press("exercise-figures")
    assert '"figures"' in str(learner.data["page"]).replace("'", '"')


def test_the_better_move_is_held_back_until_the_solution(learner):
    puzzle = Puzzle.read({"game": "zandari", "ask": "best-capture", "table": "", "hand": "JS KD"})
    learner.go(f"{MIX}&p={puzzle_to_link(puzzle)}")
    assert "The table is empty, so J♠ takes nothing." in miss(learner).text
    assert "Lay K♦" not in learner.text
    miss(learner.press("exercise-hint")).press("exercise-solution")
    assert "The table is empty, so J♠ takes nothing. Lay K♦" in learner.reload().text


def test_a_drill_shows_its_moves_once_and_then_asks(learner):
    drill = on_table(learner.go(f"{MIX}&theme=jacks-gone"))
    learner.press("exercise-run", running=False)
    for _ in drill.lead_in()[1:]:
        assert learner.table["action"] is None
        learner.wait()
    assert learner.press("exercise-ask-me").reload().table["action"]
    assert totals(solve(learner)) == (1, 1)


def test_a_position_added_again_keeps_its_note(friday):
    teacher = friday.teacher.go(
        f"{friday.page.replace('view=set', 'view=puzzle')}&{LINK.partition('&')[2]}"
    )
    submit(teacher.send("note", "Count the aces"), "save", title="", note="Count the aces")
    assert "Count the aces" in teacher.text and len(tables(teacher)) == 2
