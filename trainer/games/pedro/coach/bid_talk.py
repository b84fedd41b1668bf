"""Tells why a call or a trump suit is good or poor, from the facts of the hand."""

from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING

from trainer.core.advice import Grade, Valued
from trainer.core.cards import QUEEN, Suit
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, height
from trainer.games.pedro.rules.moves import Bid, Move, Name
from trainer.games.pedro.rules.scoring import can_go_out, needed
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

if TYPE_CHECKING:
    from trainer.games.pedro.coach.bids import Weighed

GUARDS = 2  # other trumps that usually see a five through the first trump leads
_WEAKNESSES = ("pedro-no-top-trumps", "pedro-lacks-ace", "pedro-fives-bare")


def how_often(chance: float) -> Reason:
    return Reason("pedro-how-often", tenths=round(10 * chance))


def call_of(valued: Valued[Move]) -> Call:
    assert isinstance(valued.move, Bid)
    return valued.move.call


def hand_facts(view: View, suit: Suit) -> Iterator[Reason]:
    """The top trumps, then the fives and their guards, or else the length."""
    trumps = Trumps(suit, view.rules)
    held = trumps.sorted(trumps.among(view.hand))
    out = sum(trumps.points(card) == 5 for card in trumps.all() if card not in held)
    if tops := tuple(takewhile(held.__contains__, trumps.all()[:4])):
        yield Reason("pedro-top-trumps", cards=tops, fives=out)
    elif not out:
        yield Reason("pedro-lacks-ace", suit=suit)
    elif honours := tuple(card for card in held if card.rank >= QUEEN):
        yield Reason("pedro-no-ace", cards=honours, suit=suit)
    else:
        yield Reason("pedro-no-top-trumps", suit=suit)
    if fives := tuple(card for card in held if trumps.points(card) == 5):
        guards = len(held) - len(fives)
        told = "pedro-fives-guarded" if guards >= GUARDS else "pedro-fives-bare"
        yield Reason(told, fives=fives, guards=guards)
    elif len(held) >= 4:
        yield Reason("pedro-long-suit", count=len(held))


def seat_facts(view: View, weighed: "Weighed", valued: Valued[Move]) -> Iterator[Reason]:
    bids, best = call_of(valued) != PASS, weighed.advice.best
    if bids and view.bidder == view.seat ^ 2:
        yield Reason("pedro-partner-holds-bid", bid=view.bid, best=valued.grade is Grade.BEST)
    elif bids and len(view.calls) == SEATS - 1 and view.rules.form.robbing and best.win is None:
        yield Reason("pedro-dealer-robs")
    if sum(score >= view.rules.target for score in view.score) == 1:
        yield Reason("pedro-match-over", score=max(view.score), target=view.rules.target)
    elif best.win is not None:
        told = "pedro-going-out" if can_go_out(view.score, view.rules) else "pedro-match-at-stake"
        us, them = view.score[view.seat % 2], view.score[1 - view.seat % 2]
        yield Reason(told, percent=round(100 * best.win), us=us, them=them)


def praise_call(view: View, weighed: "Weighed", valued: Valued[Move]) -> Reasons:
    call, lowest = call_of(valued), _lowest_bid(weighed)
    if lowest is None:
        return (Reason("pedro-only-pass"),)
    move = lowest if call == PASS else valued.move
    assert isinstance(move, Bid)
    suit, make = weighed.trump[move], weighed.make[move]
    if call == PASS:
        case = "pass" if make < 0.55 else "pass-anyway"
        case = "partner" if view.bidder == view.seat ^ 2 else case
    elif weighed.advice.of(Bid(PASS)) is None and move == lowest:
        case = "forced"
    elif move != lowest and len(view.calls) < SEATS - 1:
        case = "shut-out"
    else:
        case = "bid" if make >= 0.5 else "risk"
    head = Reason("pedro-good-call", case=case, bid=move.call, suit=suit, often=how_often(make))
    return (head, *hand_facts(view, suit), *seat_facts(view, weighed, valued))


def criticise_call(view: View, weighed: "Weighed", valued: Valued[Move]) -> Reasons:
    """The idea missed and the facts behind it, without naming the best call."""
    call, best = call_of(valued), weighed.advice.best
    move = best.move if lean(weighed, valued) < 0 else valued.move
    suit, often = weighed.trump[move], how_often(weighed.make[move])
    going_out = can_go_out(view.score, view.rules) and view.bidder != view.seat ^ 2
    if call == PASS:
        case = "strong" if weighed.make[move] >= 0.55 else "risky"
        case = "strong" if view.bidder == view.seat ^ 2 else case
        fault = Reason("missed-bid", suit=suit, case="out" if going_out else case)
    elif height(call) < height(call_of(best)):
        fault = Reason("underbid", bid=call, last=len(view.calls) == SEATS - 1)
    elif call_of(best) != PASS:
        last = len(view.calls) == SEATS - 1
        fault = Reason("needless-raise" if last else "overbid", bid=call, suit=suit, often=often)
    elif view.bidder == view.seat ^ 2:
        fault = Reason("bid-over-partner", bid=call, theirs=view.bid, suit=suit, often=often)
    else:
        fault = Reason("bid-too-weak", bid=call, suit=suit, often=often)
    if best.win is not None and valued.value >= best.value:
        case = "bolder" if lean(weighed, valued) < 0 else "safer"
        fault = Reason("bid-against-score", case="out" if call == PASS and going_out else case)
    facts, top = list(hand_facts(view, suit)), view.rules.form.top_bid
    if lean(weighed, valued) < 0:  # a weakness is no reason to bid more
        facts = [fact for fact in facts if fact.id not in _WEAKNESSES]
    if lean(weighed, valued) > 0 and needed(call, view.rules) > top - 5:
        # What the bid asks for says more than a second good point of the hand.
        what = "all" if needed(call, view.rules) == top else "fives"
        what = "five" if what == "fives" and not view.rules.form.off_five else what
        facts[1:] = [Reason("pedro-bid-needs", bid=call, what=what)]
    return (fault, *facts, cost(valued, best))


def lean(weighed: "Weighed", valued: Valued[Move]) -> int:
    """+1 for a poor call that is too bold, -1 for one too timid."""
    if valued.grade.good:
        return 0
    return 1 if height(call_of(valued)) > height(call_of(weighed.advice.best)) else -1


def hint_call(view: View, weighed: "Weighed") -> Reason:
    best, lowest = weighed.advice.best, _lowest_bid(weighed)
    if lowest is None:
        return Reason("pedro-only-pass")
    case = "partner" if view.bidder == view.seat ^ 2 else "hand"
    case = "last" if case == "hand" and len(view.calls) == SEATS - 1 else case
    suit = weighed.trump.get(best.move, weighed.trump[lowest])
    return Reason("pedro-bid-hint", case=case if best.win is None else "score", suit=suit)


def explain_suit(view: View, weighed: "Weighed", valued: Valued[Move]) -> Reasons:
    assert isinstance(valued.move, Name)
    suit, often = valued.move.suit, how_often(weighed.make[valued.move])
    told = "pedro-good-suit" if valued.grade.good else "weaker-suit"
    reasons = (Reason(told, suit=suit, bid=view.bid, often=often), *hand_facts(view, suit))
    return reasons if valued.grade.good else (*reasons, cost(valued, weighed.advice.best))


def cost(valued: Valued[Move], best: Valued[Move]) -> Reason:
    if valued.win is None or best.win is None:
        # A card can cost more than the points in its trick, which needs saying.
        told = "pedro-costs-points" if isinstance(valued.move, Bid) else "pedro-costs-with-bid"
        return Reason(told, points=_short(valued.loss))
    percents = [100 * best.win, 100 * valued.win]
    digits = 0 if percents[0] - percents[1] >= 5 else 1
    before, after = (_short(round(percent, digits)) for percent in percents)
    return Reason("pedro-costs-chances", before=before, after=after)


def _short(number: float) -> int | float:
    rounded = round(number, 1)
    return int(rounded) if rounded == int(rounded) else rounded


def _lowest_bid(weighed: "Weighed") -> Move | None:
    return next(iter(weighed.trump), None)
