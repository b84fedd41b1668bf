import json

from tests.app.teaching import joined, load, take
from trainer.app.runtime import readiness


def test_the_wall_shows_only_the_count_until_the_teacher_shows_more(friday):
    wall = friday.teacher.press("teach-projector").press("teach-next")
    take(friday.ana.wait(), "9H AS")
    assert "Answered: 1 of 1" in wall.wait().text and "9♥" not in wall.text
    assert "9♥" in wall.press("teach-show-votes").text
    assert "4♦" not in wall.press("teach-next").text and "Show the room" not in wall.text


def test_going_back_keeps_each_slides_votes_until_the_finish(friday, site):
    wall, ana, ben = (
        friday.teacher.press("teach-projector"),
        friday.ana,
        joined(site, friday.code, "Ben"),
    )
    for cards in ("9H AS", "4D 3H"):
        wall.press("teach-next")
        take(ana.wait(), cards)
    for label in ("teach-previous", "teach-previous", "teach-next", "teach-next"):
        wall.press(label)
    for _ in range(2):
        assert "Answered: 1 of 2" in wall.text
        assert "Your answer is in" in ana.wait().text and ben.wait().table["action"]
        wall.press("teach-previous")
    assert (
        "Answered: 0 of 2"
        in wall.press("teach-finish").press("teach-projector").press("teach-next").text
    )


def test_a_phone_inside_a_lesson_is_told_of_the_projector(friday):
    ana = friday.ana.go("/learn?game=zandari&lesson=sums")
    assert "Join in" not in ana.text
    friday.teacher.press("teach-projector").press("teach-next")
    assert "Puzzle 1" in ana.wait().press("class-join-in").text


def test_a_coached_slide_shows_the_wait_for_the_coach(friday, monkeypatch):
    bid = "{game: pedro, ask: bid, hand: AS KS QS 7S 9H 4H 8D 3D 6C}"
    wall = load(friday.teacher, bid).press("teach-projector")
    monkeypatch.setitem(readiness.warming_since, "pedro", 0.0)
    for screen in (wall.press("teach-next"), friday.ana.wait()):
        assert '"warming"' in json.dumps(screen.data)
