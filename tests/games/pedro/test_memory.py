"""The drills of memory, held against the whole deal that they were cut from."""

from itertools import islice
from random import Random

import pytest

from tests.rule_mixes import rule_mixes
from tests.solving import solve, verdict
from trainer.core.reason import Illegal
from trainer.course.check import prove
from trainer.course.puzzles.panel import without_bots
from trainer.course.selection.generate import generate
from trainer.games.pedro import PEDRO
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.memory import Memory
from trainer.games.pedro.rules.moves import Play
from trainer.games.pedro.rules.view import Phase
from trainer.language import language

THEMES = [theme.id for theme in Memory.themes]
DRILL = {
    "game": "pedro",
    "ask": "memory",
    "trump": "H",
    "tricks": ["AH 3H 5D 7H", "KH 4C JH 9H"],
    "hand": "10H 2H 8S 6C",
}


def could_hold_a_trump(deals, seat, trump):
    """Replays the hand with this trump in place of the card that the seat plays last."""
    start, *_, now = deals
    spare = now.hands[seat][0]
    hands = [tuple(trump if card == spare else card for card in hand) for hand in start.hands]
    deal = type(start)(**vars(start) | {"hands": tuple(hands)})
    try:
        for _, move in now.plays[len(start.plays) :]:
            deal = deal.play(Play(move.card))
    except Illegal:
        return False
    return True


def test_the_answers_are_those_of_the_whole_deal():
    rng, voids = Random(0), 0
    for rules in rule_mixes(PEDRO, 60):
        deals = [deal for deal in simulate.positions(rng, rules) if deal.phase is Phase.PLAY]
        if max(map(len, deals[0].hands)) > rules.spec.hand_size:
            continue
        for at in range(4, len(deals), 4):
            deal = deals[at]
            position = {
                "trump": deal.trump,
                "hand": deal.hands[0],
                "tricks": [trick.cards for trick in deal.tricks],
                "first": deal.bidder,
            }
            hidden = sum((*deal.hands[1:], deal.stock, *deal.discards), ())
            out = [card for card in hidden if card in deal.trumps]

            def answer(about, position=position, rules=rules):
                return Memory.read(position | {"about": about}, rules).solve()

            assert answer("count") == len(out)
            if out:
                assert answer("highest") == max(out, key=deal.trumps.rank_of)
                seats = enumerate(("left", "partner", "right"), 1)
                none = [n for s, n in seats if not could_hold_a_trump(deals[: at + 1], s, out[0])]
                assert list(answer("void")) == none
                voids += len(none)
    assert voids > 50


@pytest.mark.slow
@pytest.mark.parametrize("preset", PEDRO.presets.values(), ids=PEDRO.presets)
@pytest.mark.parametrize("theme", THEMES)
def test_drills_grow_harder_with_their_length(theme, preset):
    rules = PEDRO.rules.read(preset)
    drills = list(islice(generate(PEDRO, [theme], rules, seed=0), 60))
    lengths = sorted({(len(drill.lead_in()), without_bots(drill)) for drill in drills})
    difficulties = [difficulty for _, difficulty in lengths]
    assert difficulties == sorted(set(difficulties))
    assert difficulties[0] < 0.25 and difficulties[-1] > 0.45
    for drill in drills[:5]:
        prove(drill)


def test_the_tricks_are_shown_one_card_at_a_time_and_then_hidden():
    position = {name: DRILL[name] for name in ("trump", "tricks", "hand")}
    drill = Memory.read(position | {"about": "count"}, PEDRO.rules.read())
    told = [language().fact(scene.prompt) for scene in drill.lead_in()]
    assert told[1:4] == ["You lead A♥.", "Left plays 3♥.", "Partner plays 5♦."]
    assert [len(scene.rows[0].cards) for scene in drill.lead_in()] == [6, *[5] * 4, *[4] * 4]
    assert not drill.scene().seats
    assert [row.cards for row in drill.scene().rows] == [drill.hand]


@pytest.mark.parametrize(
    ("about", "tried", "rule", "words"),
    [
        ("count", 7, "own-trumps-counted", "you hold 10♥ and 2♥"),
        ("count", 4, "trumps-miscounted", "5 still out: Q♥, 8♥, 6♥, 5♥ and 4♥"),
        ("highest", "KH", "trump-not-out", "You played K♥ to trick 2"),
        ("highest", "10H", "trump-not-out", "your own hand"),
        ("highest", "AS", "trump-not-out", "A♠ is not a trump"),
        ("highest", "8H", "higher-trump-out", "so is Q♥"),
        ("void", [], "void-overlooked", "Left played 4♣ to trick 2"),
        ("void", "right left", "void-not-shown", "with 7♥ and 9♥"),
    ],
)
def test_a_slip_is_told_with_the_cards(about, tried, rule, words):
    told = verdict(DRILL | {"about": about}, tried)
    assert (told["correct"], told["rule"]) == (False, rule)
    assert words in told["explanation"]


@pytest.mark.parametrize(("about", "tried"), [("count", 5), ("highest", "QH"), ("void", "left")])
def test_the_answer_can_be_given_back(about, tried):
    puzzle = DRILL | {"about": about}
    assert verdict(puzzle, tried)["correct"]
    assert verdict(puzzle, solve(puzzle)["answer"])["correct"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"hand": "10H 2H"}, "add up to 6"),
        ({"tricks": ["AH 3H 5D", "KH 4C JH 9H"]}, "four cards"),
        ({"tricks": ["AH 4C 5D 7H", "KH 3H JH 9H"]}, "Left played 4♣ to trick 1"),
        ({"first": 4}, "3"),
    ],
)
def test_a_drill_that_cannot_be_is_refused(change, words):
    assert words in solve(DRILL | {"about": "count"} | change)["error"]
