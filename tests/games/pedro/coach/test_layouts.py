"""The sampled layouts fit what was seen, and come as often as they do in real deals."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.games.pedro.coach.tables import (
    cards_of,
    first_lead,
    lopsided,
    mixed_rules,
    positions,
    wild_move,
)
from trainer.core.cards import PACK, without
from trainer.games.pedro.coach.kernels.masks import TRUMPS, bit_of
from trainer.games.pedro.coach.sampling import trials
from trainer.games.pedro.coach.sampling.hidden_hands import knowledge_of
from trainer.games.pedro.coach.sampling.seen import place_of
from trainer.games.pedro.coach.sampling.trials import Trial, run_trials
from trainer.games.pedro.coach.values.stakes import stakes_of
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Name
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase


def layouts(view, size):
    play = next(view.moves())
    trial = Trial(without(view.hand, play.buried), play.buried, play.card)
    return run_trials(view, [trial], stakes_of(view), size, 0).hands


@pytest.mark.slow
def test_layouts_fit_all_that_was_seen_even_after_wild_play():
    def choose(view, rng):
        spades = Name(PACK[-1].suit)
        return spades if not view.fault(spades) else wild_move(view, rng)

    for seed in range(70):
        rng = Random(seed)
        rules = mixed_rules(Random(seed % 25)).changed(target=200)
        start = lopsided(rules, rng) if seed % 2 else Deal.shuffled(rules, rng)
        for deal in positions(start, choose, rng):
            if deal.phase is not Phase.PLAY or rng.random() < 0.5:
                continue
            view, trumps = deal.view(deal.turn), deal.trumps
            known = knowledge_of(view)
            for layout in layouts(view, 5):
                hands = [cards_of(layout[other.place], trumps) for other in known.others]
                held = [card for hand in hands for card in hand]
                assert len(set(held)) == len(held) and set(held) <= set(known.unseen)
                if rules.spec.robbing:
                    assert set(trumps.point_cards(known.unseen)) <= set(held)
                for other, hand in zip(known.others, hands, strict=True):
                    assert len(hand) == min(len(deal.hands[other.seat]), rules.spec.hand_size)
                    assert not other.voids & set(map(trumps.suit_of, hand))
                    assert not other.voids & set(map(trumps.suit_of, deal.hands[other.seat]))


@pytest.mark.parametrize(("variant", "seed"), [("standard", 4), ("standard", 8), ("pitch", 2)])
def test_trumps_lie_as_they_do_in_real_deals_with_the_same_draws(variant, seed, monkeypatch):
    """Against plain rejection: shuffle the unseen cards, and keep the deals that draw alike."""
    monkeypatch.setattr(trials, "_fits", lambda view, stakes: np.ones((5, 32)))
    rules = PedroRules.read({"variant": variant})
    deal = first_lead(rules, seed)
    view = replace(deal.view(deal.turn), stock=())
    known, trumps, form = knowledge_of(view), deal.trumps, rules.spec
    is_trump = np.array([card in trumps for card in known.unseen])
    packs = np.random.default_rng(0).permuted(np.tile(is_trump, (150_000, 1)), axis=1)
    fits, counts, used = np.ones(len(packs), bool), {}, 0
    for other in sorted(known.others, key=lambda other: other.place):
        kept = packs[:, used : used + form.dealt].sum(1)
        fits &= kept == form.dealt - deal.discarded[other.seat]
        robs = form.robbing and other.seat == deal.dealer
        end = None if robs else used + form.dealt + deal.drawn[other.seat]
        counts[other.place] = packs[:, used:end].sum(1)
        fits &= counts[other.place] <= form.hand_size
        used = end
    if form.robbing and deal.dealer == view.seat:
        fits &= ~packs[:, used:].any(1)
    sampled = layouts(view, 6_000)
    assert fits.sum() > 500
    for place, real in counts.items():
        found = np.bitwise_count(sampled[:, place] & TRUMPS)
        assert found.mean() == pytest.approx(real[fits].mean(), abs=0.1)


def test_the_bidder_more_likely_holds_the_ace():
    deal = first_lead(PedroRules(), 5)
    deal = deal.play(next(m for m in deal.moves() if m.card.rank != 14))
    view, ace = deal.view(deal.turn), bit_of(deal.trumps.all()[0], deal.trumps)
    assert deal.trumps.all()[0] not in view.hand
    holders = (layouts(view, 2_000) >> ace & 1).mean(0)
    assert holders.argmax() == place_of(deal.bidder, deal)
