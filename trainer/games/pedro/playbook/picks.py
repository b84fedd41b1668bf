"""The few discards, robberies and take-backs that are worth weighing."""

from collections import Counter
from collections.abc import Callable

from trainer.core.cards import ACE, KING, Card, Cards, without
from trainer.games.pedro.rules.moves import Pick
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View

THROWING = (Phase.DISCARD, Phase.TRIM)


def best_first(cards: Cards, trumps: Trumps, side: Callable[[Card], float] | None = None) -> Cards:
    """Point cards, other trumps from the top, then side cards by `side` or else by rank."""

    def worth(card: Card) -> tuple[bool, bool, float, Card]:
        rank = side(card) if side and card not in trumps else trumps.rank_of(card)
        return trumps.points(card) > 0, card in trumps, rank, card

    return tuple(sorted(cards, key=worth, reverse=True))


def sensible_picks(view: View) -> list[Pick]:
    """The plainest first: all the trumps, and the highest side cards if any are needed."""
    choice, trumps = view.selection, view.trumps
    free, throwing = choice.free, view.phase in THROWING
    length = Counter(card.suit for card in free)
    ways: list[Callable[[Card], float]] = [
        lambda card: card.rank,
        lambda card: -card.rank,
        lambda card: 15 * length[card.suit] + card.rank,
    ]
    picks = []
    for side in ways:
        order = best_first(free, trumps, side)
        for least_rank in (ACE + 1, ACE, KING) if side is ways[0] else (ACE + 1,):
            wanted = sum(card in trumps or card.rank >= least_rank for card in free)
            size = len(choice.must) + (len(free) - wanted if throwing else wanted)
            size = min(max(size, choice.least), choice.most) - len(choice.must)
            picks.append(Pick(choice.must + (order[::-1] if throwing else order)[:size]))
    return list(dict.fromkeys(picks))


def hand_after(view: View, pick: Pick) -> Cards:
    """The hand that goes into play, with any later trimming or taking back done plainly."""
    size, trumps = view.rules.spec.hand_size, view.trumps
    hand = without(view.hand, pick.cards) if view.phase in THROWING else view.hand + pick.cards
    return (best_first(hand, trumps) + best_first(without(view.discards, hand), trumps))[:size]
