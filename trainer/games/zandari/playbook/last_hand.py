"""What a player can work out in the last hand, once counting has shown every card."""

from trainer.core.cards import Card, Cards, among
from trainer.games.zandari.playbook.preview import POINT_CARDS, Preview, can_win, weight
from trainer.games.zandari.rules.captures import can_take, captures
from trainer.games.zandari.rules.deal import Deal, Move, View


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


def has_safe_capture(after: Preview, hands: tuple[Cards, ...]) -> bool:
    """Whether a card that we keep can take cards that no opponent's card can."""
    view, rules = after.view, after.view.rules
    ours = rules.side(view.seat)
    theirs = [card for seat, hand in enumerate(hands) if rules.side(seat) != ours for card in hand]
    safe = tuple(
        lying
        for lying in after.table
        if not any(can_win(card, lying, after.table, rules) for card in theirs)
    )
    return any(can_take(safe, card, rules) for card in after.kept)


def lead_after(view: View, hands: tuple[Cards, ...], card: Card) -> float:
    """Our lead if we play this card, and all then choose their best order of cards."""
    deal = Deal(
        view.rules, view.dealer, view.seat, hands, view.table, (), view.piles, view.last_capture
    )
    return _lead(_played(deal, card), view.rules.side(view.seat))


def _lead(deal: Deal, side: int) -> float:
    if deal.over:
        ours = deal.points[side]
        return ours - (sum(deal.points) - ours) / (deal.rules.sides - 1)
    choose = max if deal.rules.side(deal.turn) == side else min
    return choose(_lead(_played(deal, card), side) for card in deal.hands[deal.turn])


def _played(deal: Deal, card: Card) -> Deal:
    """Each card makes its richest capture, so only the order is counted out."""
    takes = max(
        captures(deal.table, card, deal.rules),
        key=lambda cards: (len(among(cards, POINT_CARDS)), weight(cards)),
        default=(),
    )
    return deal.play(Move(card, takes))
