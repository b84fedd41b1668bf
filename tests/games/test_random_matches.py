"""Whole matches of random legal moves, under every variant and many mixes of options."""

from itertools import islice
from random import Random

import pytest

from tests.rule_mixes import rule_mixes
from trainer.core.cards import PACK
from trainer.games.pedro import PEDRO
from trainer.games.pedro.rules.match import Match as PedroMatch
from trainer.games.pedro.rules.moves import read_move
from trainer.games.pedro.rules.view import Phase
from trainer.games.zandari import ZANDARI
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.match import Match as ZandariMatch

WHOLE_PACK = sorted(PACK)


def named(rules):
    return str(rules.changes())


@pytest.mark.parametrize("rules", rule_mixes(ZANDARI, 30), ids=named)
def test_zandari_loses_no_card_or_point(rules):
    rng, match, deals = Random(named(rules)), ZandariMatch.start(rules), 0
    assert rules.read(rules.changes()) == rules
    while match.winner is None:
        deal = match.deal(rng)
        assert deal.dealer == deals % rules.players
        while not deal.over:
            move = rng.choice(deal.moves())
            deal = deal.play(Move.read(str(move)))
            assert sorted(sum(deal.hands + deal.piles, deal.table + deal.stock)) == WHOLE_PACK
        assert len(deal.plays) == 48
        assert not deal.table
        if rules.sides == 2:
            assert sum(deal.points) == (3 if len(deal.piles[0]) == 26 else 5)
        before, match, deals = match.score, match.after(deal), deals + 1
        assert 2 <= sum(match.score) - sum(before) == sum(deal.points) <= 5
    assert match.score[match.winner] == max(match.score) >= rules.target


def random_pedro_move(deal, rng):
    moves = list(islice(deal.moves(), 200))
    # Mostly modest bids, or both scores would sink for ever.
    modest = deal.phase is Phase.BID and rng.random() < 0.97
    return moves[0] if modest else rng.choice(moves)


@pytest.mark.slow
@pytest.mark.parametrize("rules", rule_mixes(PEDRO, 60), ids=named)
def test_pedro_loses_no_card_or_point(rules):
    rng, match, spec = Random(named(rules)), PedroMatch.start(rules), rules.spec
    assert rules.read(rules.changes()) == rules
    # A nine-point game whose lowest bid is 6 or 7 may never end, so hands are counted.
    for _ in range(120 if spec.top_bid == 14 or rules.forced_bid < 6 else 10):
        deal = match.deal(rng)
        while not deal.over:
            deal = deal.play(read_move(str(random_pedro_move(deal, rng))))
        played = tuple(card for trick in deal.tricks for card in sum(trick.buried, trick.cards))
        assert sorted(sum(deal.discards, deal.stock + played)) == WHOLE_PACK
        assert len(deal.tricks) == spec.hand_size
        assert sum(deal.taken) == 14 if spec.robbing else sum(deal.taken) <= 9
        if rules.buries:
            assert len(deal.trumps.among(played)) == 14
        before, match = match.score, match.after(deal)
        assert sum(match.score) - sum(before) == sum(deal.result.change)
        if match.winner is not None:
            assert deal.result.went_out or match.score[match.winner] >= rules.target
            return
    assert spec.top_bid == 9 and rules.forced_bid >= 6
