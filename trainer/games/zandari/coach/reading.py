"""Reads the next player's hand from the captures that they did not make."""

from trainer.core.cards import JACK, Card, Cards, without
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.deal import HAND_SIZE, View
from trainer.games.zandari.rules.options import ZandariRules


def passed_over(view: View) -> Cards:
    """Unseen cards that could have captured when, in this hand, the next player took nothing.

    A jack is not among them: players do hold it back.
    """
    players = view.rules.players
    reader = (view.seat + 1) % players
    if not view.hand_sizes[reader]:
        return ()
    rules, table = ZandariRules(ace_eleven=view.rules.ace_eleven), view.table
    unseen = [card for card in view.unseen if card.rank != JACK]
    doubted: set[Card] = set()
    for seat, move in reversed(view.plays[_hand_start(view) :]):
        table = table + move.takes if move.takes else without(table, [move.card])
        if seat == reader and not move.takes:
            by_rank = {card.rank: card for card in unseen}
            able = {rank for rank, card in by_rank.items() if captures(table, card, rules)}
            doubted |= {card for card in unseen if card.rank in able}
    return tuple(sorted(doubted))


def _hand_start(view: View) -> int:
    """How many moves were made before this hand was dealt."""
    full_hand = HAND_SIZE * view.rules.players
    return len(view.plays) // full_hand * full_hand
