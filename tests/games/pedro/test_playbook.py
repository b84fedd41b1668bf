import subprocess
import sys
from random import Random

import pytest

from trainer.games.pedro import PEDRO
from trainer.games.pedro.playbook import PLAYBOOK, rule_of_thumb
from trainer.games.pedro.playbook.situation import Situation
from trainer.games.pedro.questions.best_card import BestCard
from trainer.games.pedro.questions.bid import BestBid
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, read_move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase
from trainer.language import language, language_codes

RULES = [
    {},
    {"variant": "nicaragua"},
    {"variant": "pitch"},
    {"variant": "catch-five"},
    {"two_scores_for": "winner", "follow": "free", "first_lead": "trump", "min_bid": 6},
    {"keep_non_trumps": True, "rob_discards": True, "dealer_slam": "ace-king"},
    {"extra_trumps": "discard", "dealer_equals": True, "scoring": "difference"},
]


def turns(options, deals):
    for seed in range(deals):
        deal = Deal.shuffled(PedroRules.read(options), Random(seed), seed % 4)
        while not deal.over:
            yield deal
            deal = deal.play(PLAYBOOK.choose(deal.view(deal.turn), seed))


@pytest.mark.parametrize("code", language_codes())
def test_the_habits_are_few_and_short(code):
    say = language(code).of(PEDRO)
    assert len(PLAYBOOK.habits) <= 15
    assert all(len(say.all([habit.text]).split()) <= 15 for habit in PLAYBOOK.habits)


def test_it_needs_no_coach():
    code = "import sys, trainer.games.pedro.playbook; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("options", RULES)
def test_it_bids_by_the_rule_of_thumb_and_counts_truly(options):
    for deal in turns(options, 15):
        view = deal.view(deal.turn)
        if view.phase is Phase.BID:
            call = rule_of_thumb.jump_call(view.hand, view.calls, view.rules)
            assert list(PLAYBOOK.allowed(view)) == [Bid(call)]
        if view.phase is not Phase.PLAY:
            continue
        now = Situation(view)
        for player in (1, 2, 3):
            held = view.trumps.among(deal.hands[(view.seat + player) % 4])
            assert set(held) <= set(now.out)
            assert not (held and player in now.void)
            if now.kept(player) is not None:
                assert now.length(player) <= len(held)


def test_every_habit_decides_some_turns_and_none_decides_most():
    views = [deal.view(deal.turn) for deal in turns({}, 60)]
    used = [habit.id for view in views for habit, _ in PLAYBOOK.applied(view)]
    assert all(0 < used.count(habit.id) < len(views) / 4 for habit in PLAYBOOK.habits)


@pytest.mark.parametrize(
    ("hand", "bids", "call", "habit"),
    [
        ("8S 7S 4S 2S KH JH 6H 10C 9D", [7, 8], 9, "bid-limit"),
        ("AS KS 9S 7S 9H 4H 8D 3D 6C", [7, "pass", "pass"], 9, "bid-limit"),
        ("AS KS 9S 7S 9H 4H 8D 3D 6C", [7], "pass", "bid-up"),
        ("AS KS QS 7S 9H 4H 8D 3D 6C", [], 7, "bid-up"),
    ],
)
def test_too_much_and_too_little_break_different_habits(hand, bids, call, habit):
    view = BestBid.read({"hand": hand, "bids": bids}, PedroRules()).view
    assert PLAYBOOK.broken(view, Bid(call)).id == habit


@pytest.mark.parametrize(
    ("hand", "trick", "drew", "card", "habit"),
    [
        ("7H 5H 7S QC 6C 4C", "AH 8H", "4 4 2 4", "7H", "five-home"),
        ("AH 8H 2H AC KC AD", "", "3 3 4 2", "AH", "keep-top"),
        ("AH JH 10H 7S 3S 2C", "KH 2H 5H", "3 2 3 4", "10H", "take-points"),
        ("9H 5H JC 8C 6C 10D", "7H", "4 4 5 1", "9H", "risk-five"),
        ("AH KH 4H 2H QS 6D", "", "2 4 4 5", "QS", "lead-top"),
        ("KH 9H 4H 2H QS 6D", "", "2 4 4 5", "QS", "draw-trumps"),
        ("KH 8H 4H AC QS 6D", "", "3 2 5 3", "KH", "lead-side"),
        ("8H 3H QS 10S 10D 7C", "AS QC", "4 3 3 4", "7C", "cinch"),
        ("KH 8H 4S 2S AC 9C", "QH", "4 2 3 3", "8H", "cover"),
        ("KH JH 10H 6H 10D 8D", "AH", "2 4 6 2", "10H", "hold-points"),
        ("QH 8H 6H 2H 10S 7C", "KC", "2 4 3 2", "8H", "play-low"),
    ],
)
def test_a_card_that_breaks_a_habit(hand, trick, drew, card, habit):
    position = {"trump": "H", "hand": hand, "trick": trick, "drew": drew}
    view = BestCard.read(position, PedroRules()).view
    assert PLAYBOOK.broken(view, read_move(f"play {card}")).id == habit
