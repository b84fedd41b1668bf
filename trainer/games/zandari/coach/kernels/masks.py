"""Cards as bits, for the kernels: four bits to a rank, from the ace up, the richest card lowest."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from trainer.core.cards import ACE, PACK, Card, Cards, Suit
from trainer.games.zandari.coach.history import this_hand
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE

CARDS: Cards = tuple(sorted(PACK, key=lambda c: (c.rank != ACE, c.rank, c != BIG_ONE, c.suit)))
BIT = {card: 1 << place for place, card in enumerate(CARDS)}


def mask(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def cards_in(bits: int) -> Cards:
    cards = []
    while bits:
        cards.append(CARDS[(bits & -bits).bit_length() - 1])
        bits &= bits - 1
    return tuple(cards)


def as_move(both: int, table: int) -> Move:
    """From a card and what it takes, in one mask."""
    return Move(cards_in(both & ~table)[0], cards_in(both & table))


EVERY = mask(PACK)
CLUBS = mask(card for card in PACK if card.suit is Suit.CLUBS)
SMALL, BIG = BIT[SMALL_ONE], BIT[BIG_ONE]
PLAIN = EVERY & ~CLUBS & ~BIG
JACK_RANK = 10
JACKS = 15 << 4 * JACK_RANK
NOBODY = -1

# Plain cards of one rank do the same work, so the highest stands for them all.
_STAND_IN = {
    suit: {
        c.rank: BIT[Card(c.rank, Suit.SPADES) if BIT[c] & PLAIN else c]
        for c in PACK
        if c.suit is suit
    }
    for suit in Suit
}


def likeness(move: Move) -> tuple[int, ...]:
    """The same for moves that differ only in suits that count for nothing."""
    card, *takes = [_STAND_IN[card.suit][card.rank] for card in (move.card, *move.takes)]
    return (card, *sorted(takes))


class Position(NamedTuple):
    """A View in bits, with our seat and side as 0. It keeps no order of cards."""

    hands: tuple[int, ...]  # the known cards of each
    hand_sizes: tuple[int, ...]
    table: int
    piles: tuple[int, ...]
    unseen: int
    stock_size: int
    under: tuple[int, ...]
    dealer: int
    last_capture: int
    ace_eleven: bool
    multiple_captures: bool
    earlier: tuple[tuple[int, int], ...] = ()  # this hand's moves so far, as card and takes

    @classmethod
    def of(cls, view: View) -> Self:
        rules, last = view.rules, view.last_capture
        seats = [(view.seat + step) % rules.players for step in range(rules.players)]
        sides = [rules.side(seat) for seat in seats[: rules.sides]]
        return cls(
            hands=(mask(view.hand), *(mask(view.shown[seat]) for seat in seats[1:])),
            hand_sizes=tuple(view.hand_sizes[seat] for seat in seats),
            table=mask(view.table),
            piles=tuple(mask(view.piles[side]) for side in sides),
            unseen=mask(view.unseen),
            stock_size=view.stock_size,
            under=tuple(BIT[card] for card in view.under),
            dealer=seats.index(view.dealer),
            last_capture=NOBODY if last is None else sides.index(last),
            ace_eleven=rules.ace_eleven,
            multiple_captures=rules.multiple_captures,
            earlier=tuple((BIT[move.card], mask(move.takes)) for move in this_hand(view)),
        )

    @property
    def live(self) -> int:
        """The cards that may still be played."""
        return self.unseen | sum(self.hands) | sum(self.under)

    @property
    def hidden(self) -> tuple[int, ...]:
        """How many unseen cards each seat holds."""
        return tuple(n - h.bit_count() for n, h in zip(self.hand_sizes, self.hands, strict=True))

    @property
    def open_hands(self) -> tuple[int, ...] | None:
        """Every hand, if counting the cards leaves nothing hidden."""
        hidden = self.hidden
        if self.stock_size or max(hidden) < self.unseen.bit_count():
            return None
        return tuple(h | self.unseen if n else h for n, h in zip(hidden, self.hands, strict=True))
