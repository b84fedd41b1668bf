"""The `endgame` and `best-capture` questions."""

import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from trainer.core.advice import Factor
from trainer.core.cards import PACK, without, written
from trainer.core.fields import read_cards
from trainer.core.reason import BadInput
from trainer.games.zandari import ZANDARI
from trainer.games.zandari.coach.kernels.masks import Position
from trainer.games.zandari.questions.best_capture import BestCapture
from trainer.games.zandari.questions.endgame import Endgame
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.options import PLAYER_COUNTS, ZandariRules
from trainer.language.catalogue import language

STANDARD = ZandariRules()
OUR_PILE = "AC 2C 3C 4C 5C 6C 7C AD AH AS 2D 2H 2S 3H 3S 4H 4S 5D 5H 5S"
ENDING = {
    "table": "7S 6S 4D",
    "hands": ["7D 6H QS", "3D 7H"],
    "piles": [OUR_PILE, "rest"],
    "last_capture": "them",
}
say = language()


def test_an_ending_is_solved_and_the_greedy_move_is_refuted():
    question = Endgame.read(ENDING, STANDARD)
    assert question.solve() == [{"card": read_cards("QS")[0], "takes": ()}]
    assert [entry["value"] for entry in question.values()] == [1, -1, -1]
    greedy = question.read_try({"card": "6h", "takes": "6♠"})
    assert question.judge(greedy).rule == "win-the-last-capture"
    steps = [say.fact(scene.prompt) for scene in question.refutation(greedy)]
    assert steps[0] == "You take 6♠ with 6♥."
    assert steps[5].endswith("2 for you and 3 for them.")
    assert steps[6] == "Now the best move, with the same cards. You lay down Q♠."
    assert steps[-1].endswith("2 for you and 1 for them.")
    assert len(steps) == 12
    assert question.judge(greedy).because == (Factor("cards", 2),)


@pytest.mark.parametrize(
    ("tried", "rule"),
    [
        ({"card": "7D", "takes": []}, "must-capture"),
        ({"card": "7D", "takes": "6S"}, "wrong-sum"),
        ({"card": "7H", "takes": "7S"}, "not-in-hand"),
        ({"card": "QS"}, None),
        ("qs", None),
    ],
)
def test_a_tried_move_gets_the_rule_that_it_breaks(tried, rule):
    question = Endgame.read(ENDING, STANDARD)
    assert question.judge(question.read_try(tried)).rule == rule


@pytest.mark.parametrize("tried", [None, 7, [], {"takes": "7S"}, {"card": "7D", "gets": "7S"}])
def test_an_unreadable_try_is_refused(tried):
    with pytest.raises(BadInput) as refusal:
        Endgame.read(ENDING, STANDARD).read_try(tried)
    assert say.fact(refusal.value.reason)


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        (Endgame, {"hands": ["7D 6H QS", "3D"]}, "zandari-coach-uneven-hands"),
        (Endgame, {"hands": ["7D", "3D 7H"]}, "zandari-coach-uneven-hands"),
        (Endgame, {"hands": ["", ""]}, "no-cards"),
        (Endgame, {"hands": ["7D 6H QS KS KH", "3D 7H 9S 9H"]}, "too-many-cards"),
        (Endgame, {"hands": ["7D"]}, "zandari-coach-two-of-each"),
        (Endgame, {"piles": [OUR_PILE, "KS KH"]}, "zandari-coach-cards-missing"),
        (Endgame, {"piles": ["rest", "rest"]}, "not-a-card"),
        (Endgame, {"table": "7D"}, "card-twice"),
        (Endgame, {"last_capture": "me"}, "unknown-value"),
        (BestCapture, {"hand": ""}, "no-cards"),
        (BestCapture, {"stock": 7}, "zandari-coach-no-such-stock"),
        (BestCapture, {"seat": 3}, "zandari-coach-no-such-seat"),
        (BestCapture, {"stock": 40, "piles": [OUR_PILE]}, "zandari-coach-no-such-turn"),
        (BestCapture, {"piles": ["", "", ""]}, "zandari-coach-too-many-piles"),
        (BestCapture, {"last_capture": "right"}, "zandari-coach-no-third-side"),
        (BestCapture, {"shown": ["JC JD JS"]}, "zandari-coach-shown-too-many"),
        (BestCapture, {"stock": 0, "bottom": "JC"}, "zandari-coach-bottom-too-many"),
        (BestCapture, {"bottom": "9S"}, "card-twice"),
    ],
)
def test_an_impossible_position_says_why(kind, change, cause):
    start = ENDING if kind is Endgame else {"table": "9S 3D", "hand": "QC JH"}
    with pytest.raises(BadInput) as refusal:
        kind.read(start | change, STANDARD)
    assert refusal.value.reason.id == cause
    assert say.fact(refusal.value.reason)


def test_the_most_crowded_table_is_solved():
    table = [card for card in PACK if card.rank in (14, 2, 3, 4)]
    hands = ["10D 9C 8C 7C", "10C 9H 8H 6C"]
    ours = without(PACK, (*table, *read_cards(hands)))[:14]
    position = {"table": table, "hands": hands, "piles": [ours, "rest"], "last_capture": "us"}
    question = Endgame.read(position, ZandariRules(multiple_captures=True))
    assert len(question.values()) == len(question.view.moves()) > 30_000
    assert question.judge(question.read_taps(question.right_taps())).correct


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_real_turn_becomes_the_same_position(players):
    rules = ZandariRules(players=players, show_bottom_card=True)
    rng = Random(players)
    deal = Deal.shuffled(rules, rng, dealer=1)
    while not deal.over:
        view = deal.view(deal.turn)
        question = BestCapture.read(BestCapture.of(view).position(), rules)
        assert Position.of(question.view) == Position.of(view)
        assert say.all(question.scene().facts)
        deal = deal.play(rng.choice(deal.moves()))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_short_position_stands_under_any_player_count(players):
    for held in range(1, 5):
        position = {"table": "9S 3D", "hand": written(PACK[:held])}
        view = BestCapture.read(position, ZandariRules(players=players)).view
        assert view.hand_sizes[0] == held


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Endgame, BestCapture])
@pytest.mark.parametrize("preset", ["standard", "three", "big-captures"])
def test_generated_puzzles_have_a_point_and_every_answer_is_told(kind, preset):
    rng, rules = Random(2), ZandariRules.read(ZANDARI.presets[preset])
    found = (q for _ in range(99) for q in kind.candidates(rng, rules, kind.ask) if q.points())
    puzzles = list(islice(found, 3))
    assert len(puzzles) == 3
    for question in puzzles:
        assert kind.read(question.position(), rules) == question
        assert question.right_taps().fit(question.scene())
        assert question.judge(question.read_taps(question.right_taps())).correct
        assert say.all((*question.explain(), question.hint(), question.figures()[0].title))
        verdicts = {move: question.judge(move) for move in question.view.moves()}
        right = {Move(**move) for move in question.solve()}
        assert {move for move, verdict in verdicts.items() if verdict.correct} == right
        assert len(right) < len(verdicts)
        for move, verdict in verdicts.items():
            assert say.all((*verdict.reasons, *(s.prompt for s in question.refutation(move))))
            assert verdict.correct or ZANDARI.theme_of(verdict.rule)


def test_every_theme_is_worded():
    for theme in Endgame.themes + BestCapture.themes:
        assert say.has(f"theme-zandari-{theme.id}") and say.has(f"theme-zandari-{theme.id}-about")


def test_laying_a_position_out_does_not_load_the_kernels():
    script = f"""
import sys
from trainer.course.puzzles.difficulty import measured
from trainer.games.zandari import ZANDARI
short = {{"table": "9S", "hand": "QC JH"}}
for ask, position in ("endgame", {ENDING!r}), ("best-capture", short):
    question = ZANDARI.questions[ask].read(position, ZANDARI.rules())
    question.scene(), measured(ZANDARI, question), question.shape()
print("numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
