"""The kernels against the readable rules, and the solver against plain minimax."""

from random import Random

import numpy as np
import pytest

from tests.games.pedro.coach.tables import (
    EVERY_OPTION,
    cards_of,
    first_lead,
    lopsided,
    mixed_rules,
    plain_move,
    positions,
    wild_move,
)
from trainer.core.cards import PACK, Suit, shuffled, without
from trainer.core.fields import read_cards
from trainer.games.pedro.coach.kernels import dealing, operations, play_state
from trainer.games.pedro.coach.kernels.masks import (
    SUITS,
    WIDTH,
    bit_of,
    mask_of,
    plain_mask,
    spec_of,
)
from trainer.games.pedro.coach.kernels.payoffs import level_of
from trainer.games.pedro.coach.sampling.auction import allowed_calls
from trainer.games.pedro.coach.sampling.seen import hidden_player, place_of
from trainer.games.pedro.coach.values.open_cards import Ending, best_value, card_values
from trainer.games.pedro.rules.bidding import PASS, legal_calls
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Name, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import legal_cards
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase

TABLES = EVERY_OPTION + [mixed_rules(Random(seed)) for seed in range(20)]


def seats_by_place(deal):
    return [(deal.dealer + 1 + place) % 4 for place in range(4)]


def test_play_agrees_with_the_rules_under_every_option():
    for seed, rules in enumerate(TABLES * 3):
        deal, rng = first_lead(rules, seed, wild_move), Random(seed)
        trumps, spec, state = deal.trumps, spec_of(rules), play_state.new_table()
        if max(map(len, deal.hands)) > rules.spec.hand_size:
            continue
        state[:4] = [mask_of(deal.hands[seat], trumps) for seat in seats_by_place(deal)]
        play_state.begin(state, spec, place_of(deal.bidder, deal), 7)
        while not deal.over:
            legal = legal_cards(deal.hands[deal.turn], deal.trick_cards, trumps)
            assert state[play_state.TURN] == place_of(deal.turn, deal)
            assert set(cards_of(play_state.legal(state, spec), trumps)) == set(legal)
            card = rng.choice(legal)
            deal = deal.play(Play(card))
            play_state.play(state, spec, bit_of(card, trumps))
        for seat in range(4):
            place, voids = place_of(seat, deal), hidden_player(deal.view(0), seat).voids
            assert play_state.taken(state, spec, place % 2) == deal.taken[seat % 2]
            shown = cards_of(state[play_state.VOID + place], trumps)
            assert set(map(trumps.suit_of, shown)) == voids


def test_the_draw_agrees_with_the_rules_under_every_option():
    def in_spades(view, rng):
        return Name(Suit.SPADES) if view.phase is Phase.NAME else plain_move(view, rng)

    for seed, rules in enumerate(TABLES * 4):
        rng = Random(seed)
        start = lopsided(rules, rng) if seed % 3 == 0 else Deal.shuffled(rules, rng, seed % 4)
        choose = in_spades if seed % 3 == 0 else plain_move
        deal = next(d for d in positions(start, choose, rng) if d.phase is Phase.PLAY)
        trumps, spec, state = deal.trumps, spec_of(rules), play_state.new_table()
        hands = np.array([plain_mask(start.hands[seat]) for seat in seats_by_place(deal)])
        stock = np.array([plain_mask([card]).bit_length() - 1 for card in start.stock], np.int8)
        dealing.draw(state, hands, stock, SUITS.index(deal.trump), -1, 0, spec)
        play_state.begin(state, spec, 0, 7)
        held = [cards_of(mask, trumps) for mask in state[:4]]
        assert len({card for hand in held for card in hand}) == 4 * rules.spec.hand_size
        for hand, seat in zip(held, seats_by_place(deal), strict=True):
            real = deal.hands[seat]
            assert set(trumps.point_cards(hand)) == set(trumps.point_cards(real))
            if len(real) == len(hand):
                assert set(trumps.among(hand)) == set(trumps.among(real))
                chooses = rules.spec.robbing and seat == deal.dealer
                assert chooses or sorted(c.rank for c in hand) == sorted(c.rank for c in real)
            else:
                assert set(hand) < set(real)


def test_the_auction_model_allows_just_the_legal_calls():
    slam_hand = read_cards("AS KS 2S")
    for rules in TABLES:
        for place in range(4):
            for standing in (0, *range(rules.min_bid, rules.spec.top_bid + 1)) if place else (0,):
                calls = (standing or PASS, PASS, PASS)[:place]
                levels = sorted(map(level_of, legal_calls(calls, slam_hand, rules)))
                assert np.flatnonzero(allowed_calls(rules)[place, standing]).tolist() == levels


def test_the_vector_operations_agree_with_numpy():
    from numba import njit

    def score(units, weights, rows):
        operations.sum_rows(units, weights, rows)
        return operations.dot_rows(units, weights, 1, 4)

    weights = np.random.default_rng(0).integers(-768, 769, (9, WIDTH)).astype(np.int16)
    hidden = np.maximum(weights[[0, 7, 8]].sum(0), 0)
    found = njit(score)(np.empty(WIDTH, np.int16), weights, (0, 7, 8))
    assert found == hidden @ (weights[1] + weights[4])


def minimax(ending):
    """By card, over the readable rules, with no pruning of any kind."""
    values = {}
    for play in ending.plays():
        after, step, (won, _) = ending.after(play)
        best = max(minimax(after).values(), default=0)
        value = won + (after.points_left - best if step % 2 else best)
        values[play.card] = max(value, values.get(play.card, 0))
    return values


def random_ending(rules, size, rng):
    trumps = Trumps(rng.choice(SUITS), rules)
    sides = without(shuffled(rng), trumps.all())[: rng.randint(2 * size, 3 * size)]
    cards = rng.sample([*trumps.all(), *sides], 4 * size)
    ending = Ending(trumps, tuple(tuple(cards[seat::4]) for seat in range(4)))
    for _ in range(rng.randrange(4)):
        ending = ending.after(rng.choice(list(ending.plays())))[0]
    return ending


@pytest.mark.slow
@pytest.mark.parametrize("follow", ["or-trump", "strict", "free"])
@pytest.mark.parametrize("options", [{}, {"variant": "pitch"}, {"two_scores_for": "winner"}])
def test_the_solver_equals_plain_minimax(options, follow):
    rules, rng = PedroRules.read(options | {"follow": follow}), Random(follow)
    for size in [1, *[2] * 20, *[3] * 25]:
        ending = random_ending(rules, size, rng)
        values = minimax(ending)
        assert card_values(ending) == values
        assert best_value(ending) == max(values.values())


@pytest.mark.parametrize(
    "options", [{}, {"first_lead": "trump", "follow": "free"}, {"variant": "nicaragua"}]
)
def test_a_whole_hand_is_worth_its_best_reply(options):
    """With the endings above, this carries minimax up to hands of full length."""
    rules, rng = PedroRules.read(options), Random(1)
    for _ in range(40):
        ending = random_ending(rules, rules.spec.hand_size, rng)
        while ending.hands[0]:
            for play in ending.plays():
                after, step, (won, _) = ending.after(play)
                best = best_value(after) if after.hands[0] else 0
                value = won + (after.points_left - best if step % 2 else best)
                assert card_values(ending)[play.card] == value
            ending = ending.after(rng.choice(list(ending.plays())))[0]


def test_an_oversized_hand_buries_as_well_as_it_can():
    trumps = Trumps(Suit.SPADES, PedroRules())
    ours, left = read_cards("AS 5S 9S 8H 7H 2D"), read_cards("KS QS JS 8S 5C 4S 3S")
    rest = without(PACK, (*trumps.all(), *ours))
    ending = Ending(trumps, (ours, left, (*read_cards("10S 2S"), *rest[:4]), rest[4:10]))
    for play in ending.plays():
        after = ending.after(play)[0]
        replies = [after.after(reply)[0] for reply in after.plays()]
        assert all(len(reply.hands[3]) == 5 for reply in replies)
        assert card_values(ending)[play.card] == min(
            max(card_values(reply).values()) for reply in replies
        )
