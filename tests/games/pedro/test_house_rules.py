"""The two, the dealer's equal bid and the ending, held against a separate reading of the rules."""

from itertools import product
from random import Random

import pytest

from tests.solving import solve, verdict
from trainer.core.reason import BadInput
from trainer.games.pedro.play.count import outcome
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.rules.bidding import highest, legal_calls, read_call, read_calls
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.options import PRESETS, PedroRules
from trainer.games.pedro.rules.scoring import score_hand
from trainer.language import language

WORTH = {14: 1, 11: 1, 10: 1, 5: 5, 2: 1}


@pytest.mark.parametrize("variant", ["standard", "nicaragua"])
@pytest.mark.parametrize("two", ["holder", "winner"])
def test_the_two_scores_as_the_table_says(variant, two):
    rules, rng, caught = PedroRules.read({"variant": variant, "two_scores_for": two}), Random(0), 0
    for _ in range(25):
        deal, points = simulate.finished(rng, rules), [0, 0]
        for trick in deal.tricks:
            winners = trick.winner(deal.trumps) % 2
            for place, card in enumerate(trick.cards):
                holders = (trick.leader + place) % 2
                if card in deal.trumps:
                    scorers = holders if (card.rank, two) == (2, "holder") else winners
                    points[scorers] += WORTH.get(card.rank, 0)
                    caught += card.rank == 2 and holders != winners
        assert deal.taken == tuple(points)
    assert caught > 5


@pytest.mark.parametrize("variant", PRESETS)
@pytest.mark.parametrize("equals", [False, True])
def test_only_the_dealer_may_equal_and_only_where_the_table_says(variant, equals):
    rules = PedroRules.read({"variant": variant, "dealer_equals": equals})
    top = rules.spec.top_bid
    for last, before in product(range(rules.min_bid, top + 1), (1, 2, 3)):
        calls = (last, *["pass"] * (before - 1))
        least = last if equals and before == 3 else last + 1
        assert legal_calls(calls, (), rules) == ("pass", *range(least, top + 1))
    assert highest((top, "pass", "pass", top)) == 3


@pytest.mark.parametrize("scoring", ["standard", "difference"])
def test_only_a_made_bid_wins_where_a_team_must_bid(scoring):
    rules = PedroRules.read({"ending": "must-bid", "scoring": scoring})
    usual = rules.reset("ending")
    for ours, theirs, bid, took in product(range(46, 66), (0, 55, 61, 70), (7, 10, 14), range(15)):
        result = score_hand((ours, theirs), bid, (took, 14 - took), rules)
        gain = took if scoring == "standard" else max(0, took - (14 - took))
        assert result.winner == (0 if took >= bid and ours + gain >= 62 else None)
        assert result.score == score_hand((ours, theirs), bid, (took, 14 - took), usual).score


def test_play_tells_why_a_team_past_the_target_has_not_won():
    rules, rng, told = PedroRules.read({"ending": "must-bid"}), Random(0), set()
    for _ in range(12):
        deal = simulate.finished(rng, rules)
        ending = outcome(Deal(**vars(deal) | {"score": (80, 80)})).ending
        assert ("goes on" in language().fact(ending)) != deal.result.made
        told.add(ending.id)
    assert len(told) == 2


@pytest.mark.parametrize(
    ("puzzle", "tried", "rule"),
    [
        (
            {"ask": "trick", "trump": "H", "trick": "AH 2H 5H 3H"}
            | {"rules": {"two_scores_for": "winner"}},
            [6, 1],
            "two-goes-with-trick",
        ),
        (
            {"ask": "score", "score": [30, 58], "bid": 8, "taken": [9, 5]}
            | {"rules": {"ending": "must-bid"}},
            {"score": [39, 63], "winner": "defenders"},
            "must-bid-to-win",
        ),
    ],
)
def test_the_usual_answer_is_told_the_house_rule(puzzle, tried, rule):
    told = verdict({"game": "pedro"} | puzzle, tried)
    assert told["rule"] == rule
    assert "house rule" in told["explanation"]


def test_the_presets_are_written_as_before():
    for name, options in PRESETS.items():
        assert PedroRules.read(options).changes() == options
        assert PedroRules.read(options).spec.dealer_equals == (name == "catch-five")


def test_the_two_is_caught_only_in_a_game_of_fourteen_points():
    with pytest.raises(BadInput) as refused:
        PedroRules.read({"variant": "pitch", "two_scores_for": "winner"})
    assert refused.value.reason.id == "needs-fourteen-points"


@pytest.mark.parametrize(
    "written",
    ["pass, bid 8, pass", "- 8 -", "– 8 —", "Dalje 8 pas", "پاس، تعهد ۸، پاس", ["p", "Bid 8", "-"]],
)
def test_calls_are_read_as_people_write_them(written):
    assert read_calls(written) == ("pass", 8, "pass")


def test_a_call_alone_is_read_the_same_way():
    assert [read_call(call) for call in ("bid 8", "-", "bid 28-56")] == [8, "pass", "28-56"]
    for nonsense in ("bid", "pass bid", "8 x"):
        with pytest.raises(BadInput) as refused:
            read_calls(nonsense)
        assert refused.value.reason.id == "not-a-call"


@pytest.mark.parametrize("tried", ["A ♥", "ace of hearts", "2 H", "6 1", "6-1"])
def test_a_try_at_a_trick_is_a_card_if_it_can_be(tried):
    result = solve(
        {"game": "pedro", "ask": "trick", "trump": "H", "trick": "AH 2H 5H 3H"} | {"try": tried}
    )
    assert result["verdict"]["correct"] == (tried != "2 H")
