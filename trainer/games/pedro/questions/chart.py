"""The bidding chart: a call, or a range of calls, for each kind of holding and each spot.

Only `cell` needs the coach. The rest is quick, and loads neither numpy nor numba.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from random import Random
from statistics import mean, mode, stdev

from trainer.core.cards import ACE, KING, PACK, QUEEN, Cards
from trainer.core.reason import Reason
from trainer.games.pedro.coach.explain.explain_bid import call_of
from trainer.games.pedro.coach.styles import USUAL
from trainer.games.pedro.coach.values.weighed import GRADING
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.questions.bid import BestBid
from trainer.games.pedro.rules.bidding import PASS, SEATS, SLAM, Call, height
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps, by_suit

# The best suit by the rule of thumb, the strongest first.
HOLDINGS = (
    *("ace-king-queen", "ace-king-long", "ace-king", "ace-long", "ace-third", "king-long"),
    *("ace-short", "long", "king-short", "weak"),
)
HANDS, DEALS, EXAMPLES = 16, 200, 3  # hands weighed for a cell, deals for each, and hands shown
RAISE = "raise"  # the lowest legal bid, whatever that is
MOST_MISSED = 2  # of those hands; well under a quarter, since they are only a sample


@dataclass(frozen=True)
class Spot:
    """A column of the chart. `calls` is the auction that stands for all like it.

    The column for every higher bid has `others` too, and says only whether to pass or raise.
    """

    id: str
    calls: tuple[Call, ...]
    others: tuple[tuple[Call, ...], ...] = ()

    @property
    def seat(self) -> Reason:
        """The heading over several columns."""
        return Reason("pedro-chart-higher") if self.others else self._turn

    @property
    def _turn(self) -> Reason:
        return Reason("pedro-chart-seat", dealing=len(self.calls) == SEATS - 1)

    @property
    def label(self) -> Reason:
        if self.others:
            return self._turn
        case = self.id.removeprefix("dealer-")
        return Reason("pedro-chart-spot", case=case, bid=max(self.calls, key=height, default=PASS))


@dataclass(frozen=True)
class Cell:
    low: Call
    high: Call | str  # above `low` where no one call suits enough of the hands
    kind: str  # of the low call: "pass", "lowest" or "jump"
    examples: tuple[BestBid, ...]  # the hands that its ends fit best


@dataclass(frozen=True)
class _Hand:
    question: BestBid
    losses: dict[Call, float]

    def suited(self, low: Call, high: Call) -> bool:
        """Whether one of these calls, or of those between, is good."""
        span = range(height(low), height(high) + 1)
        return any(loss <= GRADING.fine for c, loss in self.losses.items() if height(c) in span)

    def margin(self, call: Call) -> float:
        others = (loss for other, loss in self.losses.items() if other != call)
        return min(others, default=0) - self.losses[call]


def holding_label(holding: str) -> Reason:
    return Reason("pedro-chart-holding", holding=holding)


def spots(rules: PedroRules) -> tuple[Spot, ...]:
    low, top = _low_bid(rules), rules.spec.top_bid
    bids = {"low": low, "middle": low + 1, "high": low + 2}
    against = {f"over-{name}": bid for name, bid in bids.items() if bid <= top}
    partners = min(low + 1, top)
    theirs, ours = range(low + 3, top), range(partners + 1, top)
    return (
        Spot("open", ()),
        Spot("third", (PASS, PASS)),
        *(Spot(name, (bid,)) for name, bid in against.items()),
        Spot("partner", (partners, PASS)),
        Spot("dealer-stuck", (PASS, PASS, PASS)),
        *(Spot(f"dealer-{name}", (PASS, PASS, bid)) for name, bid in against.items()),
        Spot("dealer-partner", (PASS, partners, PASS)),
        *_higher("higher", theirs, ours, passes=0),
        *_higher("dealer-higher", theirs, ours, passes=1),
    )


def _higher(name: str, theirs: range, ours: range, passes: int) -> list[Spot]:
    """None where the other columns reach the highest bid that can be raised."""
    auctions: list[tuple[Call, ...]] = [(*[PASS] * 2 * passes, bid) for bid in theirs[:3]]
    auctions += [(*[PASS] * passes, bid, PASS) for bid in ours[:1]]
    return [Spot(name, auctions[0], tuple(auctions[1:]))] if len(auctions) > 1 else []


def holding_of(hand: Cards, rules: PedroRules) -> str:
    held = Trumps(rule_of_thumb.best_suit(hand, rules), rules).among(hand)
    ranks, long = {card.rank for card in held}, len(held) >= 4
    if {ACE, KING} <= ranks:
        return "ace-king" if not long else "ace-king-queen" if QUEEN in ranks else "ace-king-long"
    if ACE in ranks:
        return "ace-long" if long else "ace-third" if len(held) == 3 else "ace-short"
    if KING in ranks:
        return "king-long" if long else "king-short"
    return "long" if long else "weak"


def cell_of(question: BestBid) -> tuple[str, str] | None:
    """The holding, and the id of the spot; None only if house rules leave it no column.

    The chart takes no account of the score.
    """
    calls, rules = question.bids, question.rules
    standing, dealing = max(map(height, calls), default=0), len(calls) == SEATS - 1
    if not standing:
        spot = "stuck" if dealing else "third" if len(calls) == 2 else "open"
    elif rule_of_thumb.over_partner(calls):
        spot = "partner"
    else:
        above = standing - _low_bid(rules)
        spot = "over-low" if above <= 0 else "over-middle" if above == 1 else "over-high"
    columns = {one.id: one for one in spots(rules)}
    column = columns.get("dealer-" * dealing + spot)
    if column is None or standing > max(map(height, column.calls), default=0):
        column = columns.get("dealer-" * dealing + "higher")
    return (holding_of(question.hand, rules), column.id) if column else None


def cell(rules: PedroRules, opponents: str | None, holding: str, spot: str) -> Cell:
    """At a score from which the hand cannot end the match, if the target allows one.

    A range is widened until neither end is above a stronger holding's.
    """
    column = [_weighed_hands(rules, opponents or USUAL, one, spot) for one in HOLDINGS]
    any_bid, row = bool(_spot(rules, spot).others), HOLDINGS.index(holding)
    ranges = [_range_for(hands, PASS if any_bid else _usual_call(hands)) for hands in column]
    low = min((low for low, _ in ranges[: row + 1]), key=height)
    high = max((high for _, high in ranges[row:]), key=height)
    hands, examples = list(column[row]), []
    for call in (low, high, low)[:EXAMPLES]:
        fitting = max(hands, key=partial(_Hand.margin, call=call))
        hands.remove(fitting)
        examples.append(fitting.question)
    lowest = next((call for call in examples[0].options() if call != PASS), None)
    kind = "pass" if low == PASS else "lowest" if low == lowest else "jump"
    return Cell(low, RAISE if any_bid and high != PASS else high, kind, tuple(examples))


@lru_cache(maxsize=520)
def _weighed_hands(rules: PedroRules, style: str, holding: str, spot: str) -> tuple[_Hand, ...]:
    hands, column = [], _spot(rules, spot)
    for seed, cards in enumerate(_hands(rules.variant)[holding]):
        question = _question(rules, style, cards, column, seed)
        advice = question.coach.rough_advice(question.view, DEALS, seed, style)
        losses = {call_of(valued): valued.loss for valued in advice.moves}
        losses.pop(SLAM, None)  # it needs certain cards, which no holding promises
        least = min(losses.values())
        if column.others:  # each auction's lowest bid is filed under the same call
            losses = {PASS: losses[PASS], rules.spec.top_bid: losses[sorted(losses, key=height)[1]]}
        hands.append(_Hand(question, {call: loss - least for call, loss in losses.items()}))
    return tuple(hands)


def _range_for(hands: Sequence[_Hand], usual: Call) -> tuple[Call, Call]:
    """The narrowest around the usual call that suits enough of the hands."""
    calls = sorted(hands[0].losses, key=height)
    at = calls.index(usual)

    def merit(ends: tuple[Call, Call]) -> tuple[bool, int, int]:
        missed = sum(not hand.suited(*ends) for hand in hands)
        return missed > MOST_MISSED, calls.index(ends[1]) - calls.index(ends[0]), missed

    return min(product(calls[: at + 1], calls[at:]), key=merit)


def _usual_call(hands: Sequence[_Hand]) -> Call:
    """The best on average, unless its gain over the rule of thumb's is within the error."""
    asked = (hand.question for hand in hands)
    by_rule = mode(rule_of_thumb.jump_call(one.hand, one.bids, one.rules) for one in asked)
    best = min(hands[0].losses, key=lambda call: sum(hand.losses[call] for hand in hands))
    gains = [hand.losses[by_rule] - hand.losses[best] for hand in hands]
    error = stdev(gains) / len(gains) ** 0.5
    return best if mean(gains) > GRADING.standard_errors * error else by_rule


def new_question(
    rules: PedroRules, opponents: str | None, holding: str, spot: str, rng: Random
) -> BestBid:
    """A random hand of a cell, for practice."""
    if holding not in HOLDINGS:
        raise ValueError(f"no such holding: {holding!r}")
    while holding_of(hand := by_suit(rng.sample(PACK, rules.spec.dealt)), rules) != holding:
        pass
    return _question(rules, opponents, hand, _spot(rules, spot), rng.randrange(HANDS))


def _spot(rules: PedroRules, name: str) -> Spot:
    return {one.id: one for one in spots(rules)}[name]


def _question(rules: PedroRules, opponents: str | None, hand: Cards, spot: Spot, n: int) -> BestBid:
    auctions = (spot.calls, *spot.others)
    calls = auctions[n % len(auctions)]
    return BestBid(rules=rules, hand=hand, bids=calls, opponents=opponents or USUAL)


def _low_bid(rules: PedroRules) -> int:
    """The lowest standing bid with a column of its own."""
    return max(rules.min_bid, 7 if rules.spec.top_bid == 14 else 3)


@lru_cache(maxsize=4)
def _hands(variant: str) -> dict[str, list[Cards]]:
    """The same random hands serve every spot, so that a row can be read across."""
    rules, rng = PedroRules.read({"variant": variant}), Random(variant)
    found: dict[str, list[Cards]] = defaultdict(list)
    while any(len(found[holding]) < HANDS for holding in HOLDINGS):
        hand = by_suit(rng.sample(PACK, rules.spec.dealt))
        found[holding_of(hand, rules)].append(hand)
    return {holding: hands[:HANDS] for holding, hands in found.items()}
