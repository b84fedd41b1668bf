from random import Random

import pytest

from trainer.core.cards import JACK, PACK, shuffled, written
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.language import language
from trainer.matches.arranged import ArrangedDeal

TABLES = [
    *((GAMES["pedro"], options) for options in GAMES["pedro"].presets.values()),
    *(
        (GAMES["zandari"], {"players": players, "opening_jacks": jacks})
        for players in (2, 3, 4, 6, 8)
        for jacks in ("cutter", "bottom")
    ),
]


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_the_chosen_cards_are_dealt_where_they_were_put(game, options):
    rules, rng = game.rules.read(options), Random(1)
    seats, sides = game.play.seats_and_sides(rules)
    for _ in range(15):
        pack, dealer = list(shuffled(rng)), rng.randrange(seats)
        table = [card for card in pack if card.rank != JACK][: rng.randint(0, 4)]
        table *= game.id == "zandari"
        rest = (card for card in pack if card not in table)
        hands = [[next(rest) for _ in range(rng.randint(0, 4))] for _ in range(seats)]
        score = tuple(rng.randrange(rules.target) for _ in range(sides))
        fields = {"hands": list(map(written, hands)), "table": written(table), "score": score}
        deal = ArrangedDeal.read({"game": game.id, "dealer": dealer + 1, **fields})
        start = deal.start(rules)
        dealt = game.play(start).dealt()
        assert sorted(start.pack) == sorted(PACK)
        assert (dealt.dealer, start.score) == (dealer, score)
        assert all(set(given) <= set(hand) for given, hand in zip(hands, dealt.hands, strict=True))
        assert set(table) <= set(getattr(dealt, "table", ()))
        assert ArrangedDeal.read(deal.written()) == deal


def test_a_stored_shuffle_keeps_dealing_the_same_cards():
    deal = ArrangedDeal.read({"game": "zandari", "hands": ["JC"], "shuffle": "s1"})
    pack = deal.start(GAMES["zandari"].rules.read()).pack
    assert written(pack[:8]) == "KH QH 2C 7D JC 4H 7S 6H"


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"table": "4D JS"}, "J♠ cannot go there. A jack may not start on the table"),
        ({"hands": ["2C 3C 4C 5C 6C"]}, "only 4 cards are dealt there"),
        ({"hands": ["2C"], "table": "2C"}, "2♣ appears twice"),
        ({"hands": ["", "", "", "", "2C"]}, "These rules are for 4 players"),
        ({"dealer": 0}, "among seats 1 to 4"),
        ({"score": "11 0"}, "from 0 to 10"),
        ({"score": "1 2 3"}, "needs 2 numbers"),
        ({"game": "pedro", "table": "2C"}, "no cards on the table"),
        ({"shuffle": "a b"}, "letters and digits"),
        ({"hand": "2C"}, "hands"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(fields, told):
    fields = {"game": "zandari"} | fields
    game = GAMES[fields["game"]]
    rules = game.rules.read({"players": 4} if game.id == "zandari" else {})
    with pytest.raises(BadInput) as refused:
        ArrangedDeal.read(fields).start(rules)
    assert told in language().of(game).refusal(refused.value)
