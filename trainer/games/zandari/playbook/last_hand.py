"""What a player can work out in the last hand, once counting has shown every card."""

from collections.abc import Sequence
from heapq import nlargest

from trainer.core.cards import Card, Cards, among
from trainer.games.zandari.playbook.preview import POINT_CARDS, Preview, can_win, weight
from trainer.games.zandari.rules.captures import can_take, captures
from trainer.games.zandari.rules.deal import Deal, Move, View

MOST_WAYS = 4  # captures of one card that a player would count out


def known_hands(view: View) -> tuple[Cards, ...] | None:
    """Every hand by seat, if the stock is gone and at most one seat holds unseen cards."""
    if view.stock_size:
        return None
    hands = [view.hand if seat == view.seat else shown for seat, shown in enumerate(view.shown)]
    hidden = [size - len(hand) for size, hand in zip(view.hand_sizes, hands, strict=True)]
    unseen = view.unseen
    if max(hidden) < len(unseen):
        return None
    return tuple(hand + unseen if n else hand for hand, n in zip(hands, hidden, strict=True))


def opponents_may_hold(view: View) -> Cards:
    rules, known = view.rules, known_hands(view)
    hands = enumerate(known or view.shown)
    theirs = (hand for seat, hand in hands if rules.side(seat) != rules.side(view.seat))
    return sum(theirs, () if known else view.unseen)


def has_safe_capture(after: Preview, theirs: Cards) -> bool:
    """Whether a card that we keep can take cards that none of theirs could."""
    table, rules = after.table, after.view.rules
    safe = tuple(one for one in table if not any(can_win(c, one, table, rules) for c in theirs))
    return any(can_take(safe, card, rules) for card in after.kept)


def leads(view: View, hands: tuple[Cards, ...], moves: Sequence[Move]) -> dict[Move, float]:
    """Our lead after each card's richest few moves, if all then play in their best order."""
    deal = Deal(
        view.rules, view.dealer, view.seat, hands, view.table, (), view.piles, view.last_capture
    )
    by_card = ([move for move in moves if move.card == card] for card in view.hand)
    tried = [
        move
        for ways in by_card
        for move in nlargest(MOST_WAYS, ways, key=lambda move: _richness(move.takes))
    ]
    return {move: _lead(deal.play(move), view.rules.side(view.seat)) for move in tried}


def _lead(deal: Deal, side: int) -> float:
    if deal.over:
        ours = deal.points[side]
        return ours - (sum(deal.points) - ours) / (deal.rules.sides - 1)
    choose = max if deal.rules.side(deal.turn) == side else min
    return choose(_lead(deal.play(_richest(deal, card)), side) for card in deal.hands[deal.turn])


def _richest(deal: Deal, card: Card) -> Move:
    return Move(card, max(captures(deal.table, card, deal.rules), key=_richness, default=()))


def _richness(takes: Cards) -> tuple[int, int]:
    return len(among(takes, POINT_CARDS)), weight(takes)
