from itertools import combinations
from random import Random

import pytest

from trainer.core.cards import PACK, Suit
from trainer.core.fields import read_cards
from trainer.games.pedro.rules.counting import points_taken
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import legal_cards, trick_points, winning_card
from trainer.games.pedro.rules.trumps import Trumps

OPTIONS = [
    {},
    {"follow": "free", "first_lead": "trump"},
    {"variant": "nicaragua"},
    {"variant": "pitch"},
    {"variant": "catch-five"},
]
TWIN = {"H": "D", "D": "H", "S": "C", "C": "S"}
RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"]


class BruteForce:
    """The rules again, as written-out lists of card names."""

    def __init__(self, trump, rules):
        self.rules, self.trumps = rules, [rank + trump for rank in RANKS]
        self.worth = {rank + trump: 1 for rank in ("A", "J", "10")} | {"5" + trump: 5}
        if rules.variant in ("standard", "nicaragua"):
            self.trumps.insert(10, "5" + TWIN[trump])
            self.worth |= {"5" + TWIN[trump]: 5, "2" + trump: 1}
        else:
            self.worth["K" + trump] = 1

    def suit(self, name):
        side = [rank + name[-1] for rank in RANKS if rank + name[-1] not in self.trumps]
        return self.trumps if name in self.trumps else side

    def legal(self, hand, trick):
        size = 7 if self.rules.variant == "nicaragua" else 6
        trumps = [name for name in hand if name in self.trumps]
        following = [name for name in hand if trick and name in self.suit(trick[0])]
        if not trick:
            forced = self.rules.first_lead == "trump" and len(hand) >= size
            allowed = (trumps if forced else hand) or hand
        elif not following or trick[0] in self.trumps:
            allowed = following or hand
        else:
            ways = {"or-trump": following + trumps, "strict": following, "free": hand}
            allowed = ways[self.rules.follow]
        stacks = combinations(hand, max(1, len(hand) - size + 1))
        return {
            top
            for stack in stacks
            for top in stack
            if top in allowed and not any(n in self.worth for n in stack if n != top)
        }

    def winner(self, trick):
        return next(name for name in self.trumps + self.suit(trick[0]) if name in trick)

    def points(self, trick):
        points = [0, 0]
        for name in trick:
            owner = name if name == self.trumps[-1] else self.winner(trick)
            points[trick.index(owner) % 2] += self.worth.get(name, 0)
        return tuple(points)


def names(cards):
    return [str(card) for card in cards]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_tricks_agree_with_a_brute_force(options):
    rng, rules = Random(2), PedroRules.read(options)
    for _ in range(1500):
        trumps = Trumps(rng.choice(list(Suit)), rules)
        brute = BruteForce(trumps.suit.value, rules)
        rich = [c for c in PACK if c.rank == 5 or c.suit is trumps.suit or rng.random() < 0.4]
        cards = tuple(rng.sample(rich, 11))
        trick, hand = cards[:4], cards[4 : 4 + rng.randint(1, rules.spec.hand_size)]
        so_far = trick[: rng.randint(0, 3)]
        if rules.buries and rng.random() < 0.3:
            held = [card for card in trumps.all() if card not in so_far]
            hand = tuple(rng.sample(held, rng.randint(7, 9)))
        assert set(names(legal_cards(hand, so_far, trumps))) == brute.legal(
            names(hand), names(so_far)
        )
        assert str(winning_card(trick, trumps)) == brute.winner(names(trick))
        if rules.variant != "catch-five":
            assert trick_points(trick, trumps) == brute.points(names(trick))


def test_a_hand_with_all_six_point_cards_must_top_its_stack_with_one():
    trumps = Trumps(Suit.HEARTS, PedroRules.read())
    hand = read_cards("AH JH 10H 5H 5D 2H KH")
    assert legal_cards(hand, (), trumps) == hand[:-1]


@pytest.mark.parametrize(
    ("ours", "theirs", "points"),
    [
        ("KH 3H", "5H JH 10C", (2, 7)),
        ("JH 10S", "5H AC KC QC", (3, 6)),  # the jack is also high, and the five also low
        ("9H AS", "KC JC", (2, 0)),  # one card is high and low; game is tied
    ],
)
def test_high_low_jack_and_game(ours, theirs, points):
    trumps = Trumps(Suit.HEARTS, PedroRules.read({"variant": "catch-five"}))
    assert points_taken((read_cards(ours), read_cards(theirs)), trumps) == points
