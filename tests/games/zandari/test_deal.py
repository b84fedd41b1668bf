from random import Random

import pytest

from trainer.core.cards import PACK, without
from trainer.core.fields import read_cards
from trainer.core.reason import Illegal
from trainer.games.zandari.rules.cut import cut_pack, turn_up
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import deal_points, match_winner


def dealt(top, **options):
    rules, top = ZandariRules.read(options), read_cards(top)
    return Deal.after(turn_up(top + without(PACK, top), rules), rules)


def test_a_jack_at_the_cut_goes_to_the_cutter_who_is_dealt_one_fewer():
    deal = dealt("JS 5H JH 6H 7H 8H", players=4)
    assert deal.table == read_cards("5H 6H 7H 8H")
    assert deal.hands[3][:2] == read_cards("JS JH")
    assert [len(hand) for hand in deal.hands] == [4, 4, 4, 4]
    assert deal.view(1).shown[3] == read_cards("JS JH")
    assert deal.turn == 1


def test_jacks_can_go_under_the_stock_and_the_bottom_card_is_shown_after():
    deal = dealt("JS 5H 6H 7H 8H", opening_jacks="bottom", show_bottom_card=True)
    assert deal.stock[-1:] == deal.view(1).under == read_cards("JS")
    while deal.stock:
        deal = deal.play(deal.moves()[0])
    assert read_cards("JS")[0] in deal.hands[deal.dealer]


@pytest.mark.parametrize("at", [0, 3, 49])
def test_the_cut_leaves_four_cards_in_each_part(at):
    with pytest.raises(Illegal, match="at least 4 cards") as refused:
        cut_pack(PACK, at, ZandariRules())
    assert refused.value.reason.id == "cut-too-thin"


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(2, [4] * 6), (3, [4] * 4), (4, [4] * 3), (6, [4, 4]), (8, [4, 2]), (12, [4])],
)
def test_hands_for_each_player_count(players, sizes):
    deal, seen, stock = Deal.shuffled(ZandariRules(players=players), Random(players)), [], None
    while not deal.over:
        if len(deal.stock) != stock:
            stock = len(deal.stock)
            [size] = {len(hand) for hand in deal.hands}
            seen.append(size)
            assert deal.turn == 1
        deal = deal.play(deal.moves()[0])
    assert seen == sizes


def test_the_last_capture_takes_the_leftovers_and_a_dried_jack():
    hands = (read_cards("JH"), read_cards("9S"))
    deal = Deal(ZandariRules(), 0, 1, hands, read_cards("9C"), (), ((), ()))
    deal = deal.play(Move.read("9S takes 9C")).play(Move.read("JH"))
    assert deal.over
    assert deal.piles == ((), read_cards("9S 9C JH"))


def test_with_three_players_a_tie_for_first_scores_nothing():
    clubs, rest = PACK[:13], PACK[13:]
    piles = (clubs[:5] + rest[:15], clubs[5:10] + rest[15:30], clubs[10:] + rest[30:])
    assert deal_points(piles) == (2, 0, 0)


@pytest.mark.parametrize(
    ("score", "winner"),
    [((10, 9), None), ((9, 11), 1), ((12, 11), 0), ((12, 12), None), ((11, 11, 12), 2)],
)
def test_the_highest_score_past_the_target_wins(score, winner):
    assert match_winner(score, ZandariRules()) == winner
