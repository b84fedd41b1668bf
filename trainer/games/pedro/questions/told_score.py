"""Tells how a hand was scored."""

from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.rules.bidding import SLAM, Call
from trainer.games.pedro.rules.options import GOING_OUT_MARGIN, PedroRules
from trainer.games.pedro.rules.scoring import BIDDERS, Pair, Result, needed


def told_change(bid: Call, taken: Pair, result: Result, rules: PedroRules) -> Reasons:
    """What the bidders scored and why, then the same for the defenders."""
    (ours, theirs), need, gain = taken, needed(bid, rules), result.change[0]
    if rules.scoring == "difference":
        case = "failed" if not result.made else "level" if ours == theirs else "made"
        side = "bidders" if gain else "defenders"
        points = max(result.change)
        facts = {"ours": ours, "theirs": theirs, "need": need, "points": points}
        return (Reason("difference-scoring", case=case, side=side, **facts),)
    if bid == SLAM or (result.made and gain != ours):
        bidders = Reason("bonus-bid", bid=bid, made=result.made, taken=ours, points=abs(gain))
    else:
        rule = "made-bid-scores-all" if result.made else "set-loses-the-bid"
        bidders = Reason(rule, taken=ours, need=need)
    return bidders, Reason("defenders-always-score", taken=theirs)


def told_close(rules: PedroRules) -> Reason:
    """The score from which a bidder can go out. In a very short match that is below zero."""
    if rules.going_out > 0:
        return Reason("close-from", least=rules.going_out)
    return Reason("close-within", margin=GOING_OUT_MARGIN, target=rules.target)


def told_ending(result: Result, rules: PedroRules) -> Reason:
    target = rules.target
    if result.went_out:
        return Reason("bidder-goes-out", close=told_close(rules))
    if rules.ending == "must-bid" and max(result.score) >= target:
        if result.winner is None:
            return Reason("must-bid-to-win", target=target, made=result.made)
        return Reason("won-by-bidding", target=target)
    if min(result.score) >= target:
        if result.winner is None:
            return Reason("both-play-on", target=target, close=told_close(rules), made=result.made)
        return Reason("bidders-first", target=target)
    if result.winner is None:
        return Reason("nobody-there", target=target)
    side = "bidders" if result.winner == BIDDERS else "defenders"
    return Reason("side-reaches-target", side=side, target=target)
