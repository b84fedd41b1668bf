"""One deal, from the cut to the leftovers. Seats count clockwise from 0."""

from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import Self

from trainer.core.card_names import TAKES
from trainer.core.cards import PACK, Card, Cards, among, put, shuffled, without, written
from trainer.core.fields import read_card, read_cards
from trainer.core.reason import Illegal, Reason
from trainer.games.zandari.rules.captures import capture_fault, captures
from trainer.games.zandari.rules.cut import LEAST_CUT, Cut, cut_pack
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import deal_points

HAND_SIZE = 4
_ORDER = attrgetter("rank", "suit")  # as cards sort, but quicker for thousands of moves


@dataclass(frozen=True)
class Move:
    """A card and what it takes. `takes` is kept sorted, so that equal moves compare equal."""

    card: Card
    takes: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "takes", tuple(sorted(self.takes, key=_ORDER)))

    def __str__(self) -> str:
        return f"{self.card} takes {written(self.takes)}" if self.takes else str(self.card)

    @classmethod
    def read(cls, text: str) -> Self:
        card, *takes = TAKES.split(text.lower(), maxsplit=1)
        return cls(read_card(card), read_cards(takes))


def hand_size(stock: int, players: int) -> int:
    """Four cards each, or as many as the stock still allows."""
    return min(HAND_SIZE, stock // players)


def legal_moves(table: Cards, hand: Cards, rules: ZandariRules) -> tuple[Move, ...]:
    return _moves(tuple(table), tuple(hand), rules)


@lru_cache(maxsize=4)  # a crowded table can have 35,000
def _moves(table: Cards, hand: Cards, rules: ZandariRules) -> tuple[Move, ...]:
    return tuple(
        Move(card, takes) for card in hand for takes in captures(table, card, rules) or [()]
    )


def move_fault(table: Cards, hand: Cards, move: Move, rules: ZandariRules) -> Reason | None:
    if move.card not in hand:
        return Reason("not-in-hand", cards=(move.card,))
    return capture_fault(table, move.card, move.takes, rules)


@dataclass(frozen=True)
class View:
    """All that one seat can know. It holds no hidden card, so advice cannot peek."""

    rules: ZandariRules
    seat: int
    dealer: int
    hand: Cards
    table: Cards
    piles: tuple[Cards, ...]  # by side; every capture was made in the open
    hand_sizes: tuple[int, ...]
    stock_size: int
    shown: tuple[Cards, ...]  # by seat, cards that everyone saw go into that hand
    under: Cards  # the known cards at the bottom of the stock, the lowest last
    last_capture: int | None  # a side
    plays: tuple[tuple[int, Move], ...] = ()

    def moves(self) -> tuple[Move, ...]:
        return legal_moves(self.table, self.hand, self.rules)

    def fault(self, move: Move) -> Reason | None:
        return move_fault(self.table, self.hand, move, self.rules)

    @property
    def unseen(self) -> Cards:
        known = (self.hand, self.table, self.under, *self.piles, *self.shown)
        return without(PACK, (card for cards in known for card in cards))


@dataclass(frozen=True)
class Deal:
    rules: ZandariRules
    dealer: int
    turn: int
    hands: tuple[Cards, ...]
    table: Cards
    stock: Cards  # top first
    piles: tuple[Cards, ...]  # by side
    last_capture: int | None = None  # a side
    seen: Cards = ()  # jacks turned at the cut, and a shown bottom card
    plays: tuple[tuple[int, Move], ...] = ()
    leftovers: Cards = ()  # what the last capturer took after the last card

    @classmethod
    def shuffled(cls, rules: ZandariRules, rng: Random, dealer: int = 0) -> "Deal":
        at = rng.randint(LEAST_CUT, len(PACK) - LEAST_CUT)
        return cls.after(cut_pack(shuffled(rng), at, rules), rules, dealer)

    @classmethod
    def after(cls, cut: Cut, rules: ZandariRules, dealer: int = 0) -> "Deal":
        hands: tuple[Cards, ...] = ((),) * rules.players
        if rules.opening_jacks == "cutter":
            hands = put(hands, (dealer - 1) % rules.players, cut.jacks)
        bottom = cut.stock[-1:] if rules.show_bottom_card else ()
        piles: tuple[Cards, ...] = ((),) * rules.sides
        seen = tuple(dict.fromkeys(cut.jacks + bottom))
        return cls(rules, dealer, dealer, hands, cut.table, cut.stock, piles, seen=seen)._dealt()

    @property
    def over(self) -> bool:
        return not any(self.hands)

    @property
    def points(self) -> tuple[int, ...]:
        return deal_points(self.piles)

    def moves(self) -> tuple[Move, ...]:
        return legal_moves(self.table, self.hands[self.turn], self.rules)

    def fault(self, move: Move) -> Reason | None:
        return move_fault(self.table, self.hands[self.turn], move, self.rules)

    def play(self, move: Move) -> "Deal":
        """The deal after this move. Raises Illegal with the rule that it breaks."""
        if fault := self.fault(move):
            raise Illegal(fault)
        side = self.rules.side(self.turn)
        won = (move.card, *move.takes) if move.takes else ()
        deal = replace(
            self,
            turn=(self.turn + 1) % self.rules.players,
            hands=put(self.hands, self.turn, without(self.hands[self.turn], [move.card])),
            table=without(self.table, won) if won else (*self.table, move.card),
            piles=put(self.piles, side, self.piles[side] + won),
            last_capture=side if won else self.last_capture,
            plays=(*self.plays, (self.turn, move)),
        )
        if any(deal.hands):
            return deal
        return deal._dealt() if deal.stock else deal._swept()

    def view(self, seat: int) -> View:
        return View(
            rules=self.rules,
            seat=seat,
            dealer=self.dealer,
            hand=self.hands[seat],
            table=self.table,
            piles=self.piles,
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            shown=tuple(among(self.seen, hand) for hand in self.hands),
            under=among(self.stock, self.seen),
            last_capture=self.last_capture,
            plays=self.plays,
        )

    def _dealt(self) -> "Deal":
        players, hands, stock = self.rules.players, self.hands, self.stock
        size = hand_size(len(stock) + sum(map(len, hands)), players)
        for step in range(1, players + 1):
            seat = (self.dealer + step) % players
            due = size - len(hands[seat])
            hands, stock = put(hands, seat, hands[seat] + stock[:due]), stock[due:]
        return replace(self, hands=hands, stock=stock, turn=(self.dealer + 1) % players)

    def _swept(self) -> "Deal":
        if self.last_capture is None:
            return self
        piles = put(self.piles, self.last_capture, self.piles[self.last_capture] + self.table)
        return replace(self, piles=piles, table=(), leftovers=self.table)
