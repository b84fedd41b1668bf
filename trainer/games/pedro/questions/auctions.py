"""Checks the hand and the calls of a question about the auction, and makes them a View."""

from collections.abc import Sequence

from trainer.core.cards import Cards
from trainer.core.question import Slot
from trainer.core.reason import BadInput, Reason
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair
from trainer.games.pedro.rules.view import Phase, View


def check_dealt(hand: Cards, rules: PedroRules) -> None:
    if len(hand) != rules.spec.dealt:
        raise BadInput(Reason("not-as-dealt", count=len(hand), dealt=rules.spec.dealt), "hand")


def hand_slot(rules: PedroRules) -> Slot:
    return Slot("hand", "cards", "hand", most=rules.spec.dealt)


def auction_view(
    rules: PedroRules, hand: Cards, calls: Sequence[Call], score: Pair, won_with: Call | None = None
) -> View:
    """Seat 0's turn after `calls`; or its turn to name trumps, having then bid `won_with`."""
    dealer = SEATS - 1 - len(calls)
    ours = () if won_with is None else (won_with, *[PASS] * dealer)
    return View(
        rules=rules,
        dealer=dealer,
        score=score,
        phase=Phase.NAME if ours else Phase.BID,
        turn=0,
        calls=(*calls, *ours),
        seat=0,
        hand=hand,
        hand_sizes=(len(hand),) * SEATS,
    )
