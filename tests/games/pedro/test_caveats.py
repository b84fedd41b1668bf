"""What is said beside an answer is true: assumptions, hints, refusals and small numbers."""

import re
from random import Random

import pytest

from tests.rule_mixes import rule_mixes
from tests.solving import solve
from trainer.core.reason import BadInput
from trainer.course.check import rule_sets
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import texts
from trainer.games.pedro import PEDRO
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.rules.counting import piles_won
from trainer.games.pedro.rules.view import Phase
from trainer.language import language

say = language()


def ask(kind, rules=None, **position):
    return PEDRO.questions[kind].read(position, PEDRO.rules.read(rules))


def caveats(kind, rules=None, **position):
    return say.all(ask(kind, rules, **position).caveats())


@pytest.mark.parametrize(
    ("piles", "words"),
    [
        (["AS 2S 5S 9S", "KS JS 10S 5C"], "assumes that we played 2♠"),
        (["AS 5S 9S", "KS JS 10S 5C 2S"], "assumes that they played 2♠"),
        (["AS 5S 9S", "KS JS 5C"], "Neither team has 10♠ and 2♠"),
    ],
)
def test_a_count_says_what_it_assumes(piles, words):
    assert words in caveats("count", trump="S", piles=piles)


@pytest.mark.parametrize("variant", ["pitch", "catch-five"])
def test_nothing_is_assumed_where_the_two_goes_with_its_trick(variant):
    assert not caveats("count", {"variant": variant}, trump="S", piles=["AS 2S", "KS JS"])


def test_a_hand_that_no_deal_gives_is_answered_and_said_to_be_one():
    position = {"trump": "H", "hand": "AH 9H KC 4C 8S 7S 3D 9D", "trick": "QH"}
    assert solve({"game": "pedro", "ask": "legal-cards"} | position)["answer"]
    assert "No deal gives this hand" in caveats("legal-cards", **position)


def test_other_positions_that_no_deal_gives_are_said_to_be_so():
    assert "already won" in caveats("score", score=[62, 30], bid=7, taken=[9, 5])
    assert not caveats("score", score=[62, 64], bid=7, taken=[9, 5])
    seven = {"trump": "H", "hand": "AH KH QH JH 9H 8H 7H"}
    assert "dealt 6" in caveats("trumps", {"variant": "pitch"}, **seven)
    assert not caveats("trumps", **seven)


def test_a_dealer_who_gave_no_hand_is_told_of_the_slam():
    assert "ace and king" in caveats("legal-bids", {"dealer_slam": "ace-king"}, bids=[7, 8, 9])


def test_no_position_of_a_real_deal_is_doubted():
    rng = Random(0)
    for rules in rule_mixes(PEDRO, 30):
        for deal in simulate.positions(rng, rules):
            if deal.phase is Phase.PLAY:
                hand = deal.hands[deal.turn]
                position = {"trump": deal.trump, "hand": hand, "trick": deal.trick_cards}
                assert not ask("legal-cards", rules.changes(), **position).caveats()
        piles = piles_won(deal.tricks, deal.trumps)
        count = ask("count", rules.changes(), trump=deal.trump, piles=piles)
        assert {reason.id for reason in count.caveats()} <= {"two-assumed"}


@pytest.mark.parametrize(
    "rules", [{"variant": "nicaragua"}, {"min_bid": 6, "forced_bid": 7}, {}], ids=str
)
def test_the_hint_for_a_stuck_dealer_has_that_dealers_lowest_bid(rules):
    question = ask("legal-bids", rules, bids="pass pass pass")
    assert question.hint().facts["least"] == question.solve()[0]


def test_a_very_short_match_has_no_odd_numbers():
    position = {"score": [1, 2], "bid": 7, "taken": [7, 7]}
    assert "within 7 points of 5" in say.all(ask("score", {"target": 5}, **position).explain())
    rules = PEDRO.rules.read({"target": 1})
    for lesson in shelf(PEDRO).lessons:
        for step in lesson.steps_for(rules):
            text = " ".join(texts(lesson.text(step, say, rules).prose))
            assert not re.search(r"−\d+ or more|(?<![\d,])1 (points|cards)", text), step.id


def test_one_card_is_not_told_as_many():
    assert (
        "has 1 card,"
        in solve({"game": "pedro", "ask": "discard", "trump": "H", "hand": "AH"})["error"]
    )


def test_a_refusal_names_every_switch_that_is_in_the_way():
    with pytest.raises(BadInput) as refused:
        PEDRO.rules.read({"keep_non_trumps": True, "extra_trumps": "discard"}).changed(
            variant="nicaragua"
        )
    assert (
        "turn off “Keep non-trumps” and set “More than six trumps” to “Extra trumps are buried”"
    ) in say.fact(refused.value.reason)


def test_every_refused_change_names_a_switch():
    refusals = 0
    for rules in [*rule_sets(PEDRO), PEDRO.rules.read({"min_bid": 10})]:
        for option in PEDRO.options:
            for value in option.values:
                try:
                    rules.changed(**{option.name: value})
                except BadInput as error:
                    refusals += 1
                    switch = say("option-" + error.field.replace("_", "-"))
                    assert f"“{switch}”" in say.fact(error.reason)
    assert refusals > 20
