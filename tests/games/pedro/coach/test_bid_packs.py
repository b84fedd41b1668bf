"""The packed bids cover the auction, and so do the ones that a learner is dealt."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from trainer.course.puzzles.packs import pack
from trainer.course.selection.finder import Finder
from trainer.games.pedro import PEDRO
from trainer.games.pedro.coach.values import bids
from trainer.games.pedro.questions.bid import BestBid
from trainer.games.pedro.rules.bidding import PASS, height
from trainer.games.pedro.rules.options import PedroRules
from trainer.progress.practice import Practice
from trainer.progress.scheduling.level_filter import choose_for_level
from trainer.storage.clock import now

THEMES = [theme.id for theme in BestBid.themes]


def packed():
    return [puzzle.question() for theme in THEMES for puzzle in pack(PEDRO, theme)]


@cache
def good_calls(question):
    """A packed puzzle is clear-cut, so a smaller sample than the coach's finds its answer."""
    advice = bids.weigh_calls(question.view, 600, 0, question.style, explained=False).advice
    return {valued.move.call for valued in advice.moves if valued.loss <= 0.6}


def check_shares(questions):
    counts = Counter()
    for question in questions:
        good, lowest = good_calls(question), next(c for c in question.options() if c != PASS)
        counts.update(good | ({"lowest"} if lowest in good else set()))
        counts["jump"] += not good & {PASS, lowest}
        counts["high"] += max(map(height, question.bids), default=0) >= 8
    shares = {name: count / len(questions) for name, count in counts.items()}
    assert shares.pop("jump") >= 0.2
    assert shares.pop("high") >= 0.3
    assert max(shares.values()) <= 0.45, shares


@pytest.mark.slow
def test_no_fixed_answer_solves_the_pack():
    assert len(packed()) >= 400
    check_shares(packed())


def test_the_pack_has_every_part_of_the_auction():
    questions = packed()
    assert sum(question.bids == (PASS,) * 3 for question in questions) >= 5
    assert sum(q.view.bidder == 2 and PASS not in good_calls(q) for q in questions) >= 20
    assert sum(question.score != (0, 0) for question in questions) >= 40
    assert {question.opponents for question in questions} == {None, "cautious", "usual", "bold"}


@pytest.mark.parametrize("rating", [850, 1100, 1250, 1400])
@pytest.mark.slow
def test_a_learner_of_any_level_is_dealt_as_varied_a_share(rating):
    dealt, practice, rng = [], Practice(rating=rating), Random(rating)
    finder = Finder(PEDRO, PedroRules(), lambda question: question not in dealt, Random(0))
    for theme in THEMES * 30:
        choice = choose_for_level(PEDRO, [PEDRO.themes[theme]], practice, rng, now())
        dealt.append(finder.find(theme, choice.difficulty).question)
    check_shares(dealt)
