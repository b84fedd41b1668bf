"""The compiled code agrees with the readable rules, which are the authority."""

from itertools import product
from random import Random

import numpy as np
import pytest

from trainer.core.cards import PACK
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.kernels.masks import (
    BIG,
    EVERY,
    SMALL,
    Position,
    cards_in,
    likeness,
    mask,
)
from trainer.games.zandari.coach.kernels.playout import careful_choice, sampled_leads
from trainer.games.zandari.coach.kernels.search import joined, solve, unlike_moves
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.questions.best_capture import BestCapture
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.options import PLAYER_COUNTS, ZandariRules

COACH = load_coach()
TABLES = [
    ZandariRules(
        players=players,
        ace_eleven=eleven,
        multiple_captures=multiple,
        opening_jacks="bottom" if eleven else "cutter",
        show_bottom_card=multiple,
    )
    for players, eleven, multiple in product(PLAYER_COUNTS, (False, True), (False, True))
]
each_table = pytest.mark.parametrize("rules", TABLES, ids=lambda rules: str(rules.changes()))


def random_turns(rules, seed):
    rng = Random(seed)
    deal = Deal.shuffled(rules, rng, rng.randrange(rules.players))
    while not deal.over:
        yield deal
        deal = deal.play(rng.choice(deal.moves()))


def as_move(both, table):
    return Move(cards_in(both & ~table)[0], cards_in(both & table))


def lead(deal, side):
    others = [points for other, points in enumerate(deal.points) if other != side]
    return deal.points[side] - sum(others) / len(others)


def minimax(deal, side):
    if deal.over:
        return lead(deal, side)
    pick = max if deal.rules.side(deal.turn) == side else min
    return pick(minimax(deal.play(move), side) for move in deal.moves())


@pytest.mark.parametrize("rules", TABLES[:4])
def test_the_kernel_lists_one_of_each_kind_of_legal_move(rules):
    rng = Random(1)
    low = [card for card in PACK if card.rank in (14, 2, 3, 4, 5, 10)]
    for trial in range(150):
        cards = rng.sample(low if trial % 2 else PACK, 4 + trial % 11)
        view = BestCapture(rules=rules, hand=cards[:4], table=cards[4:]).view
        position = Position.of(view)
        listed = [as_move(m, position.table) for m in unlike_moves(position, position.hands[0])]
        assert set(listed) <= set(view.moves())
        assert sorted(map(likeness, listed)) == sorted(set(map(likeness, view.moves())))


@each_table
def test_the_solver_equals_plain_minimax(rules):
    solved = 0
    for seed in range(8 if rules.players == 2 else 2):
        for deal in random_turns(rules, seed):
            held = sum(map(len, deal.hands))
            if deal.stock or held > (7 if rules.players == 2 and seed < 3 else 5):
                continue
            view, side = deal.view(deal.turn), rules.side(deal.turn)
            hands = deal.hands[deal.turn :] + deal.hands[: deal.turn]
            position = Position.of(view)._replace(hands=tuple(map(mask, hands)), unseen=0)
            expected = [minimax(deal.play(move), side) for move in deal.moves()]
            assert solve(position, list(map(joined, deal.moves()))).tolist() == expected
            if Position.of(view).open_hands:
                assert [COACH.grade(view, move).value for move in deal.moves()] == expected
                solved += 1
    assert solved


@each_table
def test_a_play_out_is_a_legal_deal_and_is_scored_by_the_rules(rules):
    deal = next(random_turns(rules, 3))
    seats = [(deal.turn + step) % rules.players for step in range(rules.players)]
    hands = np.array([[mask(deal.hands[seat]) for seat in seats]])
    stock = np.array([[mask([card]) for card in deal.stock]], np.int64)
    leads = sampled_leads(Position.of(deal.view(deal.turn)), [0], (hands, stock), horizon=48)
    while not deal.over:
        position = Position.of(deal.view(deal.turn))
        deal = deal.play(as_move(careful_choice(position), position.table))
    assert leads.sum() == pytest.approx(lead(deal, rules.side(seats[0])))


@each_table
def test_sampled_deals_fit_all_that_was_seen(rules):
    for deal in (deal for seed in range(2) for deal in list(random_turns(rules, seed))[::5]):
        position = Position.of(deal.view(deal.turn))
        for hands, stock in zip(
            *(part.tolist() for part in sample_deals(position, 3, 0)), strict=True
        ):
            assert tuple(hand.bit_count() for hand in hands) == position.hand_sizes
            assert all(h & known == known for h, known in zip(hands, position.hands, strict=True))
            assert tuple(stock[len(stock) - len(position.under) :]) == position.under
            assert sum((*hands, *stock, position.table, *position.piles)) == EVERY


def test_cards_that_a_puzzle_leaves_out_are_never_the_point_cards():
    question = BestCapture.read({"table": "7H", "hand": "3S 4D", "stock": 8}, ZandariRules())
    hands, stocks = sample_deals(Position.of(question.view), 200, 0)
    in_play = hands.sum(axis=1) + stocks.sum(axis=1)
    assert all(in_play & (SMALL | BIG) == SMALL | BIG)
    assert len(set(in_play.tolist())) > 100
