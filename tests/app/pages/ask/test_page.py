import base64
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.app.driver import Driver, nodes
from tests.solving import solve_file
from trainer.core.fields import read_numbers
from trainer.course.puzzles.draft import example
from trainer.course.puzzles.links import puzzle_from_link, puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES

OFFERED = [
    (game.id, preset, ask)
    for game in GAMES.values()
    for preset, options in game.presets.items()
    for ask, kind in game.questions.items()
    if kind.slots(game.rules.read(options))
]


def typed(learner, slot, cards):
    return learner.send(f"slot {slot} False").send(f"slot {slot} typed", {"cards": cards})


@pytest.mark.slow
@pytest.mark.parametrize(("game", "preset", "ask"), OFFERED)
def test_every_question_opens_on_a_position_with_its_answer(learner, game, preset, ask):
    assert "The answer" in learner.go(f"/ask?game={game}&rules={preset}&ask={ask}").text


def test_changing_one_card_updates_the_answer(learner):
    typed(learner.go("/ask?game=zandari&ask=captures"), 0, "9h، a♠ 4d")
    typed(learner, 1, "10c")
    assert "9♥ + A♠ make 10" in learner.text
    learner.send("slot 0 card", "AS").press_text("6♣")
    assert "6♣ + 4♦ make 10" in learner.text
    assert "A♠" not in learner.data["announce"]


def test_a_replaced_card_keeps_its_place_in_the_trick(learner):
    typed(learner.go("/ask?game=pedro&ask=trick").send("slot 0 H"), 1, "4C AS 9C 3C")
    assert "wins: 9♣" in learner.text
    learner.send("slot 1 card", "4C")
    assert "A whole trick has four cards, and this has 3" in learner.text
    assert "wins: A♠" in learner.press_text("4♠").text


def test_a_position_has_a_link_and_downloads_as_a_puzzle_file(learner, site):
    typed(learner.go("/ask?game=zandari&ask=captures&rules=ace_eleven:true"), 0, "6C 5S")
    typed(learner, 1, "AS")
    [link] = [node[1]["copy"] for node in nodes(learner.data["page"]) if "copy" in node[1]]
    assert "6♣ + 5♠ make 11" in Driver(site).go(link).text
    [file] = learner.press("ask-download").data["effects"]
    assert solve_file(base64.b64decode(file["data"]))[0]["answer"] == [["6C", "5S"]]


@pytest.mark.parametrize(("written_for", "playing"), [(2, 4), (4, 2), (2, 3), (3, 2)])
@pytest.mark.parametrize(
    ("ask", "field"), [("endgame", "hands"), ("score", "piles"), ("match", "score")]
)
def test_a_link_for_other_players_can_be_edited(learner, ask, field, written_for, playing):
    game = GAMES["zandari"]
    puzzle = example(game, game.questions[ask], game.rules.read({"players": written_for}))
    learner.go(f"/ask?game=zandari&rules=players:{playing}&p={puzzle_to_link(puzzle)}")
    answer = learner.data["announce"]
    # Entering what is already there must change nothing.
    if ask == "match":
        learner.send("slot 0", str(read_numbers(puzzle.position[field])[0]))
    else:
        typed(learner, 1 if ask == "endgame" else 0, puzzle.position[field][0])
    assert (learner.session.tab.flash, learner.data["announce"]) == (None, answer)
    [edited] = parse_qs(urlsplit(learner.address).query)["p"]
    before, after = (getattr(one.question(), field) for one in (puzzle, puzzle_from_link(edited)))
    assert len(after) == len(before)


def test_a_card_that_cannot_be_read_changes_nothing(learner):
    before = learner.go("/ask?game=zandari&ask=captures").address
    assert "“1X” is not a card" in typed(learner, 0, "9h 1x").text
    assert learner.address == before


def test_a_number_out_of_range_is_told_with_the_name_of_its_field(learner):
    position = {"game": "pedro", "ask": "score", "bid": 7, "taken": [9, 55], "score": [0, 0]}
    learner.go(f"/ask?game=pedro&p={puzzle_to_link(Puzzle.read(position))}")
    assert re.search(r"[Dd]efenders[^.]*: This must be from 0 to 14", learner.data["announce"])
