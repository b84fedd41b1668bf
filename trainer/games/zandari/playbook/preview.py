"""What a player can work out about a move before making it, by looking and counting."""

from dataclasses import dataclass
from functools import cached_property

from trainer.core.cards import JACK, Card, Cards, without
from trainer.games.zandari.rules.captures import can_take, number, numbers
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs

POINT_CARDS = (BIG_ONE, SMALL_ONE)


def weight(cards: Cards) -> int:
    """How many cards, with each club counted twice."""
    return len(cards) + clubs(cards)


def next_player_may_hold(view: View) -> Cards:
    """The cards that the next player could play after our move."""
    seat = (view.seat + 1) % view.rules.players
    held, shown = view.hand_sizes[seat], view.shown[seat]
    all_known = held == len(shown) and (held or not view.stock_size)
    return shown if all_known else (*shown, *view.unseen)


def can_win(card: Card, wanted: Card, table: Cards, rules: ZandariRules) -> bool:
    """Whether `card` has a capture that includes `wanted`, which lies on the table."""
    if card.rank in (JACK, wanted.rank):
        return True
    sums = 1 << number(wanted)  # a bit for each sum that `wanted` is part of
    for other in without(table, [wanted]):
        sums |= sums << number(other)
    return bool(number(wanted)) and any(sums >> worth & 1 for worth in numbers(card, rules))


@dataclass(frozen=True)
class Preview:
    view: View
    move: Move

    @property
    def card(self) -> Card:
        return self.move.card

    @property
    def takes(self) -> Cards:
        return self.move.takes

    @property
    def laid(self) -> Card | None:
        return None if self.takes else self.card

    @property
    def won(self) -> Cards:
        return (self.card, *self.takes) if self.takes else ()

    @cached_property
    def table(self) -> Cards:
        """The table after the move."""
        before = self.view.table
        return without(before, self.takes) if self.takes else (*before, self.card)

    @cached_property
    def kept(self) -> Cards:
        return without(self.view.hand, [self.card])

    @cached_property
    def threats(self) -> Cards:
        """The cards that the next player could capture with. Jacks take any table: not those."""
        return tuple(
            card
            for card in next_player_may_hold(self.view)
            if card.rank != JACK and can_take(self.table, card, self.view.rules)
        )

    def winners_of(self, prize: Card) -> Cards:
        """The cards that we keep which could put this point card in our pile next turn."""
        rules = self.view.rules
        if prize in self.table:
            return tuple(card for card in self.kept if can_win(card, prize, self.table, rules))
        return (prize,) if prize in self.kept and can_take(self.table, prize, rules) else ()

    @cached_property
    def _stayers(self) -> dict[int, Card]:
        """One unseen card of each rank that would stay on the table."""
        by_rank = {card.rank: card for card in self.view.unseen if card.rank != JACK}
        table, rules = self.table, self.view.rules
        return {rank: card for rank, card in by_rank.items() if not can_take(table, card, rules)}

    def feeders(self, card: Card) -> Cards:
        """The unseen cards that would stay on the table, where this card could take them."""
        ranks = {
            rank
            for rank, laid in self._stayers.items()
            if can_win(card, laid, (*self.table, laid), self.view.rules)
        }
        return tuple(other for other in self.view.unseen if other.rank in ranks)

    @cached_property
    def ready(self) -> Cards:
        """The cards that we keep which could capture next turn, the jacks aside."""
        rules = self.view.rules
        return tuple(c for c in self.kept if c.rank != JACK and can_take(self.table, c, rules))
