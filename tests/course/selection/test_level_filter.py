from collections import Counter
from random import Random

import pytest

from trainer.games import GAMES
from trainer.progress.practice import Point, Practice, Skill
from trainer.progress.scheduling.level_filter import choose_for_level
from trainer.storage.clock import now

ZANDARI = GAMES["zandari"]
THEMES = [ZANDARI.themes[theme] for theme in ("pictures", "sums", "find-them-all", "endgame")]


def drawn(rating, weak=""):
    skills = {t.id: Skill(tries=9, right=5, edge=-200 * (t.id == weak)) for t in THEMES}
    settled = [Point(at=now(), rated=1, rating=rating)]
    practice, rng = Practice(rating=rating, rated=99, history=settled, skills=skills), Random(1)
    return Counter(
        choose_for_level(ZANDARI, THEMES, practice, rng, now()).theme for _ in range(600)
    )


@pytest.mark.parametrize(
    ("rating", "unsuited", "suited"), [(850, "endgame", "sums"), (1300, "pictures", "endgame")]
)
def test_a_theme_far_from_the_learners_level_comes_seldom(rating, unsuited, suited):
    counts = drawn(rating)
    assert 0 < counts[unsuited] < counts[suited] / 5


def test_a_weak_skill_comes_up_more_however_weak_it_is():
    counts = drawn(1150, weak="endgame")
    assert counts["endgame"] > 2 * counts["sums"]


def test_a_theme_that_was_asked_for_comes_at_any_level():
    assert choose_for_level(ZANDARI, THEMES[-1:], Practice(), Random(1), now()).theme == "endgame"
