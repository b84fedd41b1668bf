import pytest

from trainer.core.cards import PACK, without
from trainer.core.fields import read_cards
from trainer.core.reason import BadInput, Illegal
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Pick, read_move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import BIDDERS, DEFENDERS, score_hand
from trainer.games.pedro.rules.view import Phase

SIDE_CARDS = [card for card in PACK if card.suit != "H" and str(card) != "5D"]


def hearts_named(*kept, stock_top="", **options):
    """Seat 0 deals, seat 1 bids 7 in hearts. Trumps not given lie at the bottom of the stock."""
    rules, given = PedroRules.read(options), [read_cards(cards) for cards in (*kept, stock_top)]
    spare = list(without(SIDE_CARDS, sum(given, ())))
    hands = tuple(
        cards + tuple(spare.pop() for _ in range(rules.spec.dealt - len(cards)))
        for cards in given[:4]
    )
    stock = given[4] + tuple(spare)
    stock += without(PACK, sum(hands, stock))
    deal = Deal(rules=rules, dealer=0, turn=1, hands=hands, stock=stock)
    return played(deal, "bid 7", "pass", "pass", "pass", "name H")


def played(deal, *moves):
    for move in moves:
        deal = deal.play(read_move(move))
    return deal


def discarded(deal):
    while deal.phase is Phase.DISCARD:
        deal = deal.play(Pick(without(deal.hands[deal.turn], deal.trumps.all())))
    return deal


def test_nine_cards_are_dealt_three_at_a_time_from_the_left():
    deal = Deal.from_pack(PACK, PedroRules.read(), dealer=3)
    assert deal.hands[0] == PACK[0:3] + PACK[12:15] + PACK[24:27]
    assert (len(deal.stock), deal.turn) == (16, 0)


def test_the_dealer_robs_every_trump_even_beyond_six_and_then_buries():
    deal = discarded(hearts_named("AH KH QH 9H", "JH 10H 8H", "7H 6H", "4H 3H"))
    assert (deal.phase, deal.drawn) == (Phase.ROB, (0, 3, 4, 4))
    assert deal.fault(read_move("pick 5H 2H")).id == "off-five-thrown-away"
    deal = played(deal, "pick 5H 5D 2H", "play JH", "play 7H", "play 4H")
    assert deal.fault(read_move("play AH")).id == "bury-count"
    assert deal.fault(read_move("play AH over 2H")).id == "buried-point-card"
    deal = played(deal, "play AH over 9H")
    assert [len(hand) for hand in deal.hands] == [5, 5, 5, 5]
    assert deal.taken == (2, 0)
    assert deal.turn == 0


def test_extra_trumps_can_be_discarded_instead_but_never_a_point_card():
    kept = ("AH KH QH 9H", "JH 10H 8H", "7H 6H", "4H 3H")
    deal = played(discarded(hearts_named(*kept, extra_trumps="discard")), "pick 5H 5D 2H")
    assert deal.fault(read_move("pick 2H")).id == "discarded-point-card"
    assert played(deal, "pick 9H").phase is Phase.PLAY


def test_a_dealer_past_six_discards_kept_non_trumps_first():
    deal = hearts_named("AH KH QH 9H AS", "JH 10H 8H", "7H 6H", "4H 3H 2H", keep_non_trumps=True)
    while deal.phase is Phase.DISCARD:
        kept = (*deal.trumps.all(), *read_cards("AS"))
        deal = deal.play(Pick(without(deal.hands[deal.turn], kept)))
    deal = played(deal, "pick 5H 5D")
    assert list(deal.moves()) == [read_move("pick AS")]


def test_whoever_the_stock_leaves_short_takes_back_discards_which_are_not_drawn():
    deal = discarded(hearts_named("AH KH QH JH", "", "", ""))
    assert (deal.phase, deal.turn, deal.drawn) == (Phase.TAKE_BACK, 3, (0, 6, 6, 4))
    assert deal.fault(Pick(deal.discards[2][:2])).id == "not-on-offer"
    deal = deal.play(Pick(deal.discards[3][:2]))
    deal = deal.play(Pick(deal.discards[0][:2]))
    assert (deal.phase, deal.turn, deal.drawn) == (Phase.PLAY, 1, (0, 6, 6, 4))


def test_the_dealer_may_rob_the_others_discards_only_under_that_rule():
    kept = ("AH KH QH", "JH 10H 8H AS", "7H 6H 5H", "4H 3H 2H 5D")
    plain, generous = (discarded(hearts_named(*kept, rob_discards=on)) for on in (False, True))
    move = Pick(read_cards("9H AS") + plain.stock[:1])
    assert plain.fault(move).id == "not-on-offer"
    assert set(move.cards) < set(generous.play(move).hands[0])


def test_in_nicaragua_point_cards_stay_in_play_and_the_dealer_discards_last():
    deal = hearts_named("AH", "JH KH", "10H", "2H", variant="nicaragua")
    with pytest.raises(Illegal) as refused:
        played(deal, "pick JH")
    assert refused.value.reason.id == "discarded-point-card"
    deal = played(deal, "pick KH", "pick", "pick")
    assert deal.fault(read_move("pick 5D QH")).id == "left-point-card"
    deal = played(deal, "pick 5H 5D QH")
    assert (deal.phase, deal.view(0).selection.least) == (Phase.TRIM, 3)


def test_a_view_holds_no_hidden_card():
    deal = discarded(hearts_named("AH", "JH", "10H KH QH", "2H 3H"))
    shown = repr(deal.view(1))
    hidden = deal.stock + deal.hands[0] + deal.hands[2] + deal.hands[3] + deal.discards[2]
    assert not [card for card in hidden if str(card) in shown]


@pytest.mark.parametrize(
    ("score", "taken", "options", "winner"),
    [
        ((55, 55), (6, 8), {}, DEFENDERS),
        ((55, 55), (7, 7), {}, BIDDERS),
        ((54, 61), (7, 7), {}, DEFENDERS),
        ((54, 61), (8, 6), {}, None),
        ((54, 61), (8, 6), {"ending": "bidders-first"}, BIDDERS),
        ((45, 51), (7, 7), {"target": 52}, BIDDERS),
        ((55, 55), (7, 7), {"scoring": "difference"}, BIDDERS),
    ],
)
def test_who_wins_after_a_bid_of_seven(score, taken, options, winner):
    assert score_hand(score, 7, taken, PedroRules.read(options)).winner == winner


def test_the_lowest_bid_given_alone_also_binds_the_forced_dealer():
    assert PedroRules.read({"min_bid": 6}).forced_bid == 6
    rules = PedroRules.read({"min_bid": 6, "forced_bid": 7})
    assert rules.changes() == {"min_bid": 6, "forced_bid": 7}


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"variant": "pitch", "double_fourteen": True}, "needs-fourteen-points"),
        ({"variant": "catch-five", "dealer_slam": "ace-king"}, "needs-fourteen-points"),
        ({"scoring": "difference", "double_fourteen": True}, "needs-scoring"),
        ({"variant": "nicaragua", "keep_non_trumps": True}, "keeps-any-cards"),
        ({"variant": "nicaragua", "extra_trumps": "discard"}, "never-extra"),
        ({"variant": "pitch", "rob_discards": True}, "nobody-robs"),
        ({"variant": "pitch", "min_bid": 10}, "bid-option-out-of-range"),
        ({"target": 0}, "target-not-positive"),
    ],
)
def test_a_combination_with_no_meaning_is_refused(options, why):
    with pytest.raises(BadInput) as refused:
        PedroRules.read(options)
    assert refused.value.reason.id == why
