from collections import Counter
from datetime import timedelta
from itertools import pairwise
from math import exp
from random import Random
from statistics import mean

import pytest

from tests.stores import NOON, answer
from trainer.core.question import Theme
from trainer.progress.scheduling import rating
from trainer.progress.scheduling.next_theme import choose, lag
from trainer.progress.scheduling.totals import count
from trainer.progress_file.contents import GameState as Practice
from trainer.storage.keys import fingerprint

THEMES = [Theme(name, stage, "") for stage, name in enumerate("abcdef")]


def after(*attempts):
    practice = Practice()
    for attempt in attempts:
        count(practice, practice.mistakes, attempt)
    return practice


def simulate(ability, seed, weak=None, turns=200):
    """The learner's curve is not the rating's, and difficulty is known only roughly."""
    rng, practice, log = Random(seed), Practice(), []
    for turn in range(turns):
        at = NOON + timedelta(days=turn // 25, seconds=30 * (turn % 25))
        choice = choose(THEMES, practice, rng, at)
        true = choice.difficulty + rng.gauss(0, 0.15) + 0.4 * (choice.theme == weak)
        guess = rng.choice((0, 0, 1 / 4, 1 / 4, 1 / 2))  # a set of cards, or buttons
        right = rng.random() < 1 / (1 + exp(6 * (true - ability))) or rng.random() < guess
        source = "review" if choice.review else "puzzle"
        fields = {"theme": choice.theme, "difficulty": choice.difficulty, "source": source}
        count(practice, practice.mistakes, answer(turn, right, at=at, guess=guess, **fields))
        log.append((choice.theme, right))
    return practice, log


@pytest.mark.parametrize("seed", range(5))
def test_ratings_come_out_in_the_order_of_strength(seed):
    ratings = [simulate(ability, seed)[0].rating for ability in (0.1, 0.45, 0.8, 1.15)]
    assert ratings == sorted(ratings)


@pytest.mark.parametrize("ability", [0.4, 0.7, 1.0])
def test_about_three_answers_in_four_are_right(ability):
    share = mean(right for seed in range(3) for _, right in simulate(ability, seed)[1][50:])
    assert 0.7 < share < 0.82


@pytest.mark.parametrize("weak", "ace")
def test_the_weak_skill_comes_up_most_and_shows_as_weakest(weak):
    practice, log = simulate(0.7, 1, weak, turns=300)
    times = Counter(theme for theme, _ in log)
    assert times.pop(weak) > 1.5 * mean(times.values())
    assert min(practice.skills, key=practice.strength) == weak


def test_a_new_learner_starts_on_easy_basics():
    for seed in range(20):
        choice = choose(reversed(THEMES), Practice(), Random(seed), NOON)
        assert (choice.theme, choice.review) == ("a", False)
        assert choice.difficulty < 0.15


@pytest.mark.parametrize(("ability", "turns"), [(2, 25), (-2, 150)])
def test_every_theme_is_reached(ability, turns):
    assert {theme for theme, _ in simulate(ability, 0, turns=turns)[1]} == set("abcdef")


@pytest.mark.parametrize("how", [{"hinted": True}, {"first_try": False}, {"source": "replay"}])
def test_only_first_tries_without_hints_are_rated(how):
    assert after(answer(1, **how), answer(2, False, **how)).rating == rating.START
    assert after(answer(1)).rating > rating.START > after(answer(1, False)).rating


def test_an_answer_that_could_be_a_guess_earns_less_and_costs_more():
    for right in (True, False):
        assert after(answer(1, right, guess=0.5)).rating < after(answer(1, right)).rating
    assert after(answer(1, guess=1)).rating == rating.START


def test_puzzles_run_ahead_of_a_rising_rating_and_not_of_a_settled_one():
    assert lag(after(*(answer(n) for n in range(10)))) > 200
    assert abs(lag(after(*(answer(n, n % 4 > 0) for n in range(400))))) < 25


def test_a_missed_skill_comes_back_at_growing_intervals():
    practice = after(answer(0, False, theme="a", skill="d"))
    assert practice.due(NOON) == []
    waits, at = [], NOON
    for turn in range(1, 6):
        due = practice.skills["d"].review.due
        waits.append(due - at)
        at = due
        choice = choose(THEMES, practice, Random(0), at, reviews_first=True)
        assert (choice.theme, choice.review) == ("d", True)
        count(practice, practice.mistakes, answer(turn, theme="d", source="review", at=at))
        assert practice.due(at) == []
    assert waits[0] == timedelta(minutes=10)
    assert all(shorter < longer for shorter, longer in pairwise(waits))


def test_a_review_that_is_not_on_offer_is_passed_over():
    practice = after(answer(0, False, theme="gone"))
    assert choose(THEMES, practice, Random(0), NOON + timedelta(days=1)).theme == "a"


def test_a_mistake_stays_until_it_is_solved_unaided():
    practice = after(
        answer(1, False, shape="s"),
        answer(2, shape="s", first_try=False),
        answer(3, shape="s", hinted=True, source="replay"),
    )
    assert len(practice.mistakes) == 1
    count(practice, practice.mistakes, answer(4, shape="s", source="replay"))
    assert practice.mistakes == {}


def test_totals_stop_growing_and_history_spans_the_whole():
    practice = after(*(answer(n, n % 4 > 0) for n in range(2000)))
    practice.mistakes.clear()  # their rows have a limit of their own
    assert Practice.model_validate_json(practice.model_dump_json()) == practice
    marks = [point.rated for point in practice.history]
    assert (marks[0], marks[-1], practice.history[-1].rating) == (1, 2000, practice.rating)
    assert max(b - a for a, b in pairwise(marks)) <= 2000 / 49
    assert (
        fingerprint("shape 1999") in practice.seen and fingerprint("shape 0") not in practice.seen
    )
