"""The names of the parts into which the gap between two moves is split."""

from collections.abc import Mapping

from trainer.core.advice import Factor
from trainer.core.cards import ACE, JACK, KING, Card
from trainer.games.pedro.rules.trumps import Trumps

CONTRACT, OUTBID, PARTNERS_BID, PUSH, BONUS = "contract", "outbid", "partner", "push", "bonus"
REST = "other"
_RANKS = {ACE: "ace", KING: "king", JACK: "jack", 10: "ten", 5: "five", 2: "two"}


def point_cards(trumps: Trumps) -> dict[str, Card]:
    """Each point card, by the name of its factor."""
    return {
        "off-five" if trumps.is_off_five(card) else _RANKS[card.rank]: card
        for card in trumps.point_cards(trumps.all())
    }


def ranked(parts: Mapping[str, float]) -> tuple[Factor, ...]:
    """The largest first, but the remainder never so. Parts of nothing are left out."""
    factors = [Factor(name, round(amount, 5) + 0.0) for name, amount in parts.items()]
    factors.sort(key=lambda factor: -factor.amount)
    first = next(factor for factor in factors if factor.id != REST)
    return (first, *(factor for factor in factors if factor.amount and factor is not first))
