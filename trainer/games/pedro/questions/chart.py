"""The bidding chart: the coach's usual call for each kind of holding, in each spot of the auction.

Only `cell` needs the coach. The rest is quick, and loads neither numpy nor numba.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from trainer.core.cards import ACE, KING, PACK, QUEEN, Cards
from trainer.core.reason import Reason
from trainer.games.pedro.coach.styles import USUAL
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.questions.bid import BestBid
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, height, highest
from trainer.games.pedro.rules.moves import Bid
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps, by_suit

# The best suit by the rule of thumb, the strongest first.
HOLDINGS = (
    *("ace-king-queen", "ace-king-long", "ace-king", "ace-long", "ace-third", "ace-short"),
    *("king-long", "king-short", "long", "weak"),
)
STEADY = 1.0  # points: what a pass may lose, to match a pass over the next lower bid
HANDS, DEALS, EXAMPLES = 8, 200, 3  # hands weighed for a cell, deals for each, and hands shown


@dataclass(frozen=True)
class Spot:
    """A column of the chart. `calls` is the auction that stands for all like it."""

    id: str
    calls: tuple[Call, ...]

    @property
    def seat(self) -> Reason:
        """The heading over several columns."""
        return Reason("pedro-chart-seat", dealing=len(self.calls) == SEATS - 1)

    @property
    def label(self) -> Reason:
        case = self.id.removeprefix("dealer-")
        return Reason("pedro-chart-spot", case=case, bid=max(self.calls, key=height, default=PASS))


@dataclass(frozen=True)
class Cell:
    call: Call  # the best on average over the hands of this holding
    kind: str  # "pass", "lowest" or "jump"
    agreement: float  # the share of those hands for which the call is good
    examples: tuple[BestBid, ...]  # the hands that the call fits best


def holding_label(holding: str) -> Reason:
    return Reason("pedro-chart-holding", holding=holding)


def spots(rules: PedroRules) -> tuple[Spot, ...]:
    low, top = _low_bid(rules), rules.spec.top_bid
    bids = {"low": low, "middle": low + 1, "high": low + 2}
    against = {f"over-{name}": bid for name, bid in bids.items() if bid <= top}
    partners = min(low + 1, top)
    return (
        Spot("open", ()),
        Spot("third", (PASS, PASS)),
        *(Spot(name, (bid,)) for name, bid in against.items()),
        Spot("partner", (partners, PASS)),
        Spot("dealer-stuck", (PASS, PASS, PASS)),
        *(Spot(f"dealer-{name}", (PASS, PASS, bid)) for name, bid in against.items()),
        Spot("dealer-partner", (PASS, partners, PASS)),
    )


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


def cell_of(question: BestBid) -> tuple[str, str]:
    """The holding, and the id of the spot. The chart takes no account of the score."""
    calls, rules = question.bids, question.rules
    holder, dealing = highest(calls), len(calls) == SEATS - 1
    if holder is None:
        spot = "stuck" if dealing else "third" if len(calls) == 2 else "open"
    elif rule_of_thumb.over_partner(calls):
        spot = "partner"
    else:
        above = height(calls[holder]) - _low_bid(rules)
        spot = "over-low" if above <= 0 else "over-middle" if above == 1 else "over-high"
    return holding_of(question.hand, rules), "dealer-" * dealing + spot


@lru_cache(maxsize=1024)
def cell(rules: PedroRules, opponents: str | None, holding: str, spot: str) -> Cell:
    """At a score from which the hand cannot end the match, if the target allows one."""
    style = opponents or USUAL
    asked = [_question(rules, style, hand, spot) for hand in _hands(rules.variant)[holding]]
    losses: list[dict[Call, float]] = []
    for seed, question in enumerate(asked):
        advice = question.coach.rough_advice(question.view, DEALS, seed, style)
        losses.append({v.move.call: v.loss for v in advice.moves if isinstance(v.move, Bid)})
    options = [call for call in asked[0].options() if all(call in loss for loss in losses)]
    call = min(options, key=lambda call: sum(loss[call] for loss in losses))
    lower = spot.replace("middle", "low").replace("high", "middle")
    close = lower != spot and sum(loss[PASS] - loss[call] for loss in losses) <= STEADY * HANDS
    if close and cell(rules, opponents, holding, lower).call == PASS:
        call = PASS
    lowest = next((option for option in options if option != PASS), None)

    def margin(at: int) -> float:
        others = (loss for other, loss in losses[at].items() if other != call)
        return losses[at][call] - min(others, default=0)

    return Cell(
        call,
        "pass" if call == PASS else "lowest" if call == lowest else "jump",
        sum(loss[call] <= 0.5 for loss in losses) / len(losses),
        tuple(asked[at] for at in sorted(range(len(asked)), key=margin)[:EXAMPLES]),
    )


def new_question(
    rules: PedroRules, opponents: str | None, holding: str, spot: str, rng: Random
) -> BestBid:
    """A random hand of a cell, for practice."""
    if holding not in HOLDINGS:
        raise ValueError(f"no such holding: {holding!r}")
    while holding_of(hand := by_suit(rng.sample(PACK, rules.spec.dealt)), rules) != holding:
        pass
    return _question(rules, opponents, hand, spot)


def _question(rules: PedroRules, opponents: str | None, hand: Cards, spot: str) -> BestBid:
    calls = {one.id: one.calls for one in spots(rules)}[spot]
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
