"""What makes a hand of Pedro a good one to learn on: an ordinary bid, and points for both teams."""

from trainer.core.cards import ACE, KING, Card, Suit
from trainer.core.play import FIRST_DEAL, LEARNER, Guide
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase

_DEFENDER, _DEALER = "defender", "dealer"
_MOST_LUCK = 3  # points
GUIDES = (
    Guide(FIRST_DEAL, -1, _MOST_LUCK, seed=298),
    Guide(_DEFENDER, 1, _MOST_LUCK),
    Guide(_DEALER, LEARNER, _MOST_LUCK),
)
_LEAST_TRUMPS = 3  # with fewer, the learner has little to decide


def suits(deal: Deal, guide: str) -> bool:
    defending = guide == _DEFENDER
    if deal.phase is Phase.BID:
        if defending and deal.turn == LEARNER:
            return deal.bidder is not None and deal.bidder % 2 != LEARNER
        return _is_strong(deal) != defending
    assert deal.bidder is not None
    rules = deal.rules
    if deal.bidder % 2 == LEARNER if defending else deal.bidder != LEARNER:
        return False
    if needed(deal.bid, rules) > max(rules.min_bid, rules.spec.top_bid * 2 // 3):
        return False
    if deal.over:
        return deal.result.made and _is_shared(deal, guide)
    if deal.phase is Phase.ROB and guide == _DEALER:
        return bool(deal.trumps.among(deal.stock))
    if deal.phase is Phase.PLAY and not deal.tricks:
        hand = deal.hands[LEARNER]
        held = deal.trumps.among(hand)
        no_burying = len(hand) == rules.spec.hand_size
        return no_burying and len(held) >= _LEAST_TRUMPS
    return True


def _is_shared(deal: Deal, guide: str) -> bool:
    """The defenders take a fair share of the points, or against the dealer at least one."""
    ours, theirs = deal.taken
    share = deal.rules.spec.top_bid * 2 // 7  # 4 points of 14, or 2 of 9
    if guide == _DEFENDER:
        # A bid that is barely made hangs on one card, and so on luck.
        return ours >= share and theirs > needed(deal.bid, deal.rules)
    return ours > theirs >= (1 if guide == _DEALER else share)


def _is_strong(deal: Deal) -> bool:
    """Whether the learner holds the ace and king of a suit, and a third trump in it."""
    hand = deal.hands[LEARNER]
    return any(
        {Card(ACE, suit), Card(KING, suit)} <= set(hand)
        and len(Trumps(suit, deal.rules).among(hand)) >= _LEAST_TRUMPS
        for suit in Suit
    )
