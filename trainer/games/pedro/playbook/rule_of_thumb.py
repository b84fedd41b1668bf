"""A way to bid that can be done in the head: count your best suit, and bid no higher than that."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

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
TO_COMPETE = 1


class Jump(NamedTuple):
    limit: int
    bid: int


# By the most points that a hand can hold: a jump for any suit, and one for the ace, king and queen.
JUMPS: Mapping[int, tuple[Jump, Jump]] = {
    14: (Jump(10, 8), Jump(11, 12)),
    9: (Jump(5, 4), Jump(7, 7)),
}


def extra(card: Card, rules: PedroRules) -> int:
    return EXTRAS[rules.spec.top_bid].get(card.rank, 0)


@lru_cache(maxsize=64)
def count(hand: Cards, suit: Suit, rules: PedroRules) -> int:
    return sum(1 + extra(card, rules) for card in Trumps(suit, rules).among(hand))


@lru_cache(maxsize=16)
def best_suit(hand: Cards, rules: PedroRules) -> Suit:
    """Of two that count the same, the one with the higher cards."""

    def merit(suit: Suit) -> tuple[int, list[int]]:
        ranks = [card.rank for card in Trumps(suit, rules).among(hand)]
        return count(hand, suit, rules), sorted(ranks, reverse=True)

    return max(Suit, key=merit)


def robs(calls: Sequence[Call], rules: PedroRules) -> bool:
    return len(calls) == SEATS - 1 and rules.spec.robbing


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


def _ranks(hand: Cards, rules: PedroRules) -> set[int]:
    return {card.rank for card in Trumps(best_suit(hand, rules), rules).among(hand)}


def competes(hand: Cards, calls: Sequence[Call], rules: PedroRules) -> bool:
    """A five can score in defense too, but a bare ace needs its own suit to be trumps."""
    ranks = _ranks(hand, rules)
    return len(calls) < SEATS - 1 and highest(calls) is not None and ACE in ranks and 5 not in ranks


def jump_limit(hand: Cards, calls: Sequence[Call], rules: PedroRules) -> int:
    return limit(hand, calls, rules) + TO_COMPETE * competes(hand, calls, rules)


def jump(hand: Cards, calls: Sequence[Call], rules: PedroRules) -> Jump | None:
    """The highest jump that the hand has earned. The dealer never needs one."""
    small, big = JUMPS[rules.spec.top_bid]
    most = jump_limit(hand, calls, rules) if len(calls) < SEATS - 1 else 0
    if most >= big.limit and {ACE, KING, QUEEN} <= _ranks(hand, rules):
        return big
    return small if most >= small.limit else None


def jump_call(hand: Cards, calls: Sequence[Call], rules: PedroRules) -> Call:
    """The rule with its second step, for competing and jumping."""
    lowest = call(hand, calls, rules, TO_COMPETE * competes(hand, calls, rules))
    earned = jump(hand, calls, rules)
    return max(lowest, earned.bid) if earned and isinstance(lowest, int) else lowest
