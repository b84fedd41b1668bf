"""A way to bid that can be done in the head: count your best suit, and bid no higher than that."""

from collections.abc import Mapping, Sequence

from trainer.core.cards import ACE, JACK, KING, QUEEN, Card, Cards, Suit
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, highest, legal_calls
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps

# Every trump counts 1. These count more, by the most points that a hand can hold.
EXTRAS: Mapping[int, Mapping[int, int]] = {
    14: {ACE: 4, KING: 2, QUEEN: 1, JACK: 1, 2: 1},
    9: {ACE: 2, KING: 1, 5: 1},
}
FOR_ROBBING, OVER_PARTNER = 1, -3


def extra(card: Card, rules: PedroRules) -> int:
    return EXTRAS[rules.form.top_bid].get(card.rank, 0)


def count(hand: Cards, suit: Suit, rules: PedroRules) -> int:
    return sum(1 + extra(card, rules) for card in Trumps(suit, rules).among(hand))


def best_suit(hand: Cards, rules: PedroRules) -> Suit:
    """Of two that count the same, the one with the higher cards."""

    def merit(suit: Suit) -> tuple[int, list[int]]:
        ranks = [card.rank for card in Trumps(suit, rules).among(hand)]
        return count(hand, suit, rules), sorted(ranks, reverse=True)

    return max(Suit, key=merit)


def robs(calls: Sequence[Call], rules: PedroRules) -> bool:
    return len(calls) == SEATS - 1 and rules.form.robbing


def over_partner(calls: Sequence[Call]) -> bool:
    return highest(calls) == len(calls) - 2


def limit(hand: Cards, calls: Sequence[Call], rules: PedroRules) -> int:
    seat = FOR_ROBBING * robs(calls, rules) + OVER_PARTNER * over_partner(calls)
    return count(hand, best_suit(hand, rules), rules) + seat


def call(hand: Cards, calls: Sequence[Call], rules: PedroRules, bolder: int = 0) -> Call:
    """The lowest legal bid, if it is within the limit or forced."""
    legal = legal_calls(calls, hand, rules)
    lowest = next((bid for bid in legal if isinstance(bid, int)), None)
    if lowest is not None and (PASS not in legal or lowest <= limit(hand, calls, rules) + bolder):
        return lowest
    return PASS


jump_call = call
