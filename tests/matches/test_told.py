"""What the table and the count say is true of the cards."""

import re

import pytest

from tests.matches.helpers import begun, finished
from trainer.core.cards import JACK
from trainer.language import language, language_codes

say = language()
HOUSE_RULES = [
    {},
    {"target": 5},
    {"variant": "pitch", "target": 4},
    {"variant": "catch-five"},
    {"scoring": "difference"},
    {"double_fourteen": True, "dealer_slam": "ace-king", "target": 12},
]


@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
def test_pedros_count_speaks_only_of_us_and_them(options):
    for seed in range(15):
        outcome = finished("pedro", seed, **options).outcome
        told = (outcome.headline, *outcome.lines, outcome.ending)
        assert all(language(code).all(told) for code in language_codes())
        assert not re.search("bidders|defenders|\\b1 points", say.all(told), re.IGNORECASE)


def test_a_two_in_the_other_teams_trick_is_explained_there_and_in_the_count():
    seen = set()
    for seed in range(20):
        history = finished("pedro", seed)
        deal = history.now
        two = deal.trumps.all()[-1]
        [trick] = [trick for trick in deal.tricks if two in trick.cards]
        side = trick.seat_of(two) % 2
        lost = side != trick.winner(deal.trumps) % 2
        notes = [note for frame in history.frames() for note in frame.note]
        assert [(n.facts["card"], n.facts["ours"]) for n in notes] == [(two, side == 0)] * lost
        assert set(notes) <= set(history.outcome.lines)
        seen.add((lost, side))
    assert len(seen) == 4


def test_pitch_accounts_for_all_nine_points():
    short = 0
    for seed in range(10):
        history = finished("pedro", seed, variant="pitch")
        deal, lines = history.now, history.outcome.lines
        undealt = [
            card for line in lines if "in the stock" in say.fact(line) for card in line.cards
        ]
        assert sum(deal.taken) + sum(map(deal.trumps.points, undealt)) == 9
        short += bool(undealt)
    assert short


def test_zandaris_cut_shows_four_cards_before_a_jack_is_replaced():
    deals = (begun("zandari", seed).history for seed in range(40))
    history = next(h for h in deals if any(card.rank == JACK for card in h.start.pack[:4]))
    cut, replaced, *_ = history.frames()
    assert "four cards" in say.all(cut.lesson)
    assert cut.scene.rows[0].cards == history.start.pack[:4]
    assert set(replaced.scene.rows[0].cards) == {*history.deals[0].table, *replaced.lit}
