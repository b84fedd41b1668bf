"""The auction: one round of calls, from the dealer's left."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from trainer.core.cards import Card, Cards, Suit
from trainer.core.fields import LONGEST_LIST, read_items, read_number
from trainer.core.reason import BadInput, Reason
from trainer.core.text import as_word, plain, shown
from trainer.games.pedro.rules.options import SLAM_RANKS, PedroRules

Call: TypeAlias = int | str  # a number, PASS or SLAM
PASS = "pass"
SLAM = "28-56"
SEATS = 4

# As `as_word` gives them. "Dalje" and "pas" are Bosnian.
_PASSES = (PASS, "passes", "passed", "p", "dalje", "pas", "پاس")
_WORDS = dict.fromkeys(_PASSES, PASS) | {SLAM: SLAM, "26-52": SLAM}
_BEFORE_A_BID = ("bid", "bids", "تعهد")


def read_call(value: Any) -> Call:
    said = value
    if isinstance(value, str):
        first, _, rest = plain(value[:LONGEST_LIST]).partition(" ")
        said = rest if first in _BEFORE_A_BID else f"{first} {rest}".strip()
        if word := PASS if said == "-" else _WORDS.get(as_word(said)):
            return word
    try:
        return read_number(said)
    except BadInput:
        raise BadInput(Reason("not-a-call", text=shown(value))) from None


def read_calls(value: Any) -> tuple[Call, ...]:
    items = read_items(value)
    # A last "bid" has no number after it, and is left to be refused.
    calls = [item for item in items[:-1] if item not in _BEFORE_A_BID] + items[-1:]
    return tuple(map(read_call, calls))


def told_call(call: Call) -> Reason:
    return Reason("call", call=call)


def height(call: Call) -> int:
    """Orders calls: a pass is lowest, and the slam stands above every number."""
    return call if isinstance(call, int) else 28 if call == SLAM else 0


def highest(calls: Sequence[Call]) -> int | None:
    """The place of the call that holds the contract; the later one, where a dealer equals."""
    bids = [place for place, call in enumerate(calls) if call != PASS]
    return max(reversed(bids), key=lambda place: height(calls[place]), default=None)


def slam_suits(hand: Cards, rules: PedroRules) -> tuple[Suit, ...]:
    ranks = SLAM_RANKS[rules.dealer_slam]
    return tuple(s for s in Suit if ranks and all(Card(rank, s) in hand for rank in ranks))


def all_calls(rules: PedroRules) -> tuple[Call, ...]:
    """Every call that someone might make under these rules."""
    numbers = range(min(rules.min_bid, rules.forced_bid), rules.spec.top_bid + 1)
    return (PASS, *numbers, *([SLAM] if rules.dealer_slam != "none" else []))


def legal_calls(calls: Sequence[Call], hand: Cards, rules: PedroRules) -> tuple[Call, ...]:
    return tuple(call for call in all_calls(rules) if not call_fault(calls, call, hand, rules))


def call_fault(calls: Sequence[Call], call: Call, hand: Cards, rules: PedroRules) -> Reason | None:
    """The rule broken by making `call` after `calls`, or None if it is legal."""
    dealing = len(calls) == SEATS - 1
    last = max(map(height, calls), default=0)
    forced = dealing and not last
    if call == PASS:
        return Reason("dealer-must-bid", least=rules.forced_bid) if forced else None
    if isinstance(call, str):
        return _slam_fault(dealing, hand, rules)
    if call > rules.spec.top_bid:
        return Reason("bid-too-high", bid=call, top=rules.spec.top_bid)
    if last and call <= last:
        equals = dealing and rules.spec.dealer_equals
        if equals and call == last:
            return None
        way = "equal" if equals else "top" if last == rules.spec.top_bid else "higher"
        return Reason("bid-too-low", bid=call, last=last, least=last + 1, way=way)
    least = rules.forced_bid if forced else rules.min_bid
    if call < least:
        return Reason("bid-below-minimum", bid=call, least=least, forced=forced)
    return None


def _slam_fault(dealing: bool, hand: Cards, rules: PedroRules) -> Reason | None:
    if rules.dealer_slam == "none":
        return Reason("no-slam-here", top=rules.spec.top_bid)
    if not dealing:
        return Reason("slam-dealer-only")
    return None if slam_suits(hand, rules) else Reason("slam-needs-cards", needs=rules.dealer_slam)


def naming_fault(bid: Call, suit: Suit, hand: Cards, rules: PedroRules) -> Reason | None:
    if bid == SLAM and suit not in slam_suits(hand, rules):
        needed = tuple(Card(rank, suit) for rank in SLAM_RANKS[rules.dealer_slam])
        return Reason("slam-suit", suit=suit, cards=needed)
    return None


def check_calls(calls: Sequence[Call], rules: PedroRules) -> None:
    """Raises BadInput unless these calls can come before ours."""
    if len(calls) >= SEATS:
        raise BadInput(Reason("too-many-calls", count=len(calls)), "bids")
    for place, call in enumerate(calls):
        if fault := call_fault(calls[:place], call, (), rules):
            raise BadInput(Reason("earlier-call-illegal", place=place + 1, why=fault), "bids")
