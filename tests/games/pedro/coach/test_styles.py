"""Cautious, usual and bold tables."""

from random import Random

import pytest

from tests.games.pedro.coach.tables import mixed_rules
from tests.solving import solve
from trainer.core.advice import Level
from trainer.games.pedro import PEDRO
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.coach.kernels import dealing
from trainer.games.pedro.coach.kernels.masks import plain_mask, spec_of
from trainer.games.pedro.coach.kernels.payoffs import level_of
from trainer.games.pedro.coach.sampling.auction import state_of
from trainer.games.pedro.coach.sampling.fixed_auction import fixed_auction
from trainer.games.pedro.coach.styles import STYLES
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.options import PedroRules

COACH = load_coach()
TOP_THREE = {"game": "pedro", "ask": "bid", "hand": "AS KS QS 7S 9H 4H 8D 3D 6C"}


def test_a_jump_depends_on_the_table():
    at = {style: solve(TOP_THREE | {"opponents": style, "try": 9}) for style in STYLES}
    assert [at[style]["verdict"]["correct"] for style in STYLES] == [True, False, False]
    assert at["bold"]["answer"][0] == at["usual"]["answer"][0] == 12
    anywhere = solve(TOP_THREE | {"try": 9})
    assert anywhere["values"] == at["usual"]["values"]
    assert set(anywhere["answer"]) == {call for one in at.values() for call in one["answer"]}
    assert anywhere["verdict"]["grade"] == at["cautious"]["verdict"]["grade"]
    assert anywhere["verdict"]["explanation"].startswith("9 is right at a cautious table")
    assert "cautious table" in anywhere["explanation"]


def test_an_unknown_table_is_refused():
    assert "cautious, usual" in solve(TOP_THREE | {"opponents": "wild"})["error"]


def test_a_bid_without_a_table_keeps_its_shape_and_position():
    position = {"hand": "AS KS QS 7S 9H 4H 8D 3D 6C", "bids": [7]}
    plain, bold = (
        PEDRO.questions["bid"].read(position | more, PedroRules())
        for more in ({}, {"opponents": "bold"})
    )
    assert plain.shape().endswith("], [7], [0, 0]]")
    assert plain.position() == position
    assert bold.shape() != plain.shape()


@pytest.mark.parametrize("style", ["cautious", "bold"])
def test_the_model_of_a_table_bids_as_its_bots_do(style):
    for seed in range(300):
        rules = mixed_rules(Random(seed % 6))
        deal, model = Deal.shuffled(rules, Random(seed)), fixed_auction(rules, style)
        for place in range(4):
            view = deal.view(deal.turn)
            move = COACH.bot_move(view, Level.EXPERT, 0, style)
            best = dealing.best_suit(plain_mask(view.hand), spec_of(rules), model.ranking)
            habit = model.habits[place, *state_of(view.calls), best >> 2 + dealing.CLASS_SHIFT]
            assert habit[level_of(move.call)] == 1
            deal = deal.play(move)
