"""Scores a hand and decides the match. Pairs here are (bidders, defenders)."""

from dataclasses import dataclass

from trainer.games.pedro.rules.bidding import SLAM, Call
from trainer.games.pedro.rules.options import PedroRules

Pair = tuple[int, int]
BIDDERS, DEFENDERS = 0, 1
SLAM_WON, SLAM_LOST = 56, 28


@dataclass(frozen=True)
class Result:
    made: bool
    change: Pair
    score: Pair
    winner: int | None  # BIDDERS or DEFENDERS
    went_out: bool = False


def needed(bid: Call, rules: PedroRules) -> int:
    return bid if isinstance(bid, int) else rules.spec.top_bid


def score_change(bid: Call, taken: Pair, rules: PedroRules) -> Pair:
    ours, theirs = taken
    need = needed(bid, rules)
    if rules.scoring == "difference":
        return (
            (max(ours - theirs, 0), max(theirs - ours, 0)) if ours >= need else (0, theirs + need)
        )
    if ours < need:
        return -(SLAM_LOST if bid == SLAM else need), theirs
    if bid == SLAM:
        return SLAM_WON, theirs
    return 2 * ours if rules.double_fourteen and bid == 14 else ours, theirs


def can_go_out(score: Pair, rules: PedroRules) -> bool:
    return rules.ending == "bidder-goes-out" and min(score) >= rules.going_out


def score_hand(score: Pair, bid: Call, taken: Pair, rules: PedroRules) -> Result:
    made = taken[BIDDERS] >= needed(bid, rules)
    change = score_change(bid, taken, rules)
    after = (score[0] + change[0], score[1] + change[1])
    if made and can_go_out(score, rules):
        return Result(made, change, after, BIDDERS, went_out=True)
    if rules.ending == "must-bid":
        won = made and after[BIDDERS] >= rules.target
        return Result(made, change, after, BIDDERS if won else None)
    there = [side for side in (BIDDERS, DEFENDERS) if after[side] >= rules.target]
    decided = len(there) == 1 or (len(there) == 2 and rules.ending == "bidders-first")
    return Result(made, change, after, there[0] if decided else None)
