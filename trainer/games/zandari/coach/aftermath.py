"""What a move wins now, what it leaves, and what then happens in its play-outs."""

from collections import defaultdict
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import JACK, Card, Cards, Suit, without
from trainer.games.zandari.coach.kernels.captures import Floats, Ints
from trainer.games.zandari.coach.kernels.masks import (
    BIG,
    BIT,
    CLUBS,
    EVERY,
    JACKS,
    SMALL,
    Position,
    cards_in,
    mask,
)
from trainer.games.zandari.coach.kernels.playout import play_out
from trainer.games.zandari.coach.kernels.search import best_line, joined
from trainer.games.zandari.coach.naive_appeal import appeal, worth
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.coach.weighing import SEED, Weighing
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.options import ZandariRules

TRACED = 1000  # deals whose play-outs are kept move by move
COUNTED = {"cards": EVERY, "clubs": CLUBS, "small": SMALL, "big": BIG}  # toward each prize
RACES = ("cards", "clubs")


def count(cards: Ints, counted: int) -> Floats:
    return np.asarray(np.bitwise_count(cards & counted), np.float64)


def of_rank(rank: int) -> int:
    return mask(Card(rank, suit) for suit in Suit)


def _union(by_turn: Ints) -> Ints:
    cards: Ints = by_turn.sum(axis=1)
    return cards


class Trace:
    """A move's play-outs as masks, by deal and turn. With nothing hidden there is one deal."""

    def __init__(self, position: Position, moves: Ints, values: Floats) -> None:
        self.values = values  # by deal
        first = int(moves[0, 0])
        self._left = position.table ^ (first & position.table or first)
        self._known = sum(position.open_hands or position.hands)
        self.players, self.sides = len(position.hands), len(position.piles)
        self.in_hand = sum(position.hand_sizes)  # the turns before new cards are dealt
        self.cards, self.won = np.empty_like(moves), np.empty_like(moves)
        table, last = (np.full(len(moves), n) for n in (position.table, position.last_capture))
        for turn, move in enumerate(moves.T):
            takes = move & table
            self.cards[:, turn], self.won[:, turn] = move ^ takes, np.where(takes, move, 0)
            table, last = table ^ np.where(takes, takes, move), np.where(takes, turn, last)
        self.finished = moves.shape[1] == self.in_hand + position.stock_size
        self.leftovers: Ints = table * (self.finished & (last >= 0))
        self.we_capture_last: NDArray[np.bool_] = (
            self.finished & (last >= 0) & (last % self.sides == 0)
        )
        self._our_turns = np.arange(moves.shape[1]) % self.sides == 0
        self.ours: Ints = self.won[:, self._our_turns].sum(axis=1)
        self.theirs: Ints = self.won[:, ~self._our_turns].sum(axis=1)
        self.ours += self.leftovers * self.we_capture_last
        self.theirs += self.leftovers * ~self.we_capture_last

    def at(self, turn: int) -> Ints:
        """What is won at one turn. Turn 0 is our move, and turn 1 the next player's."""
        return _union(self.won[:, turn : turn + 1])

    def by(self, card: Card) -> Ints:
        """What one card wins, itself included."""
        return _union(self.won * (self.cards == BIT[card]))

    def by_rank(self, card: Card) -> Ints:
        """What our cards of this rank win in this hand: the two of a pair do the same work."""
        ours, like = slice(0, self.in_hand, self.players), of_rank(card.rank)
        return _union(self.won[:, ours] * (self.cards[:, ours] & like != 0))

    def until(self, turns: int, ours: bool = True) -> Ints:
        """What our side wins in the first turns, or what the others do."""
        chosen = self._our_turns[:turns] == ours
        return _union(self.won[:, :turns][:, chosen])

    def by_seat(self, seat: int) -> Ints:
        """What one seat wins in the rest of this hand."""
        return _union(self.won[:, seat : self.in_hand : self.players])

    def by_partners(self) -> Ints:
        return self.until(self.in_hand) & ~self.by_seat(0)

    def net(self, counted: int) -> Floats:
        """How many more of these cards we win than an average other side."""
        return count(self.ours, counted) - count(self.theirs, counted) / (self.sides - 1)

    def commonest(self, turn: int, weights: Floats) -> Move | None:
        """The capture at this turn with the most weight over the deals.

        A jack that nobody has seen comes last, as any table is open to one.
        """
        if turn >= self.won.shape[1]:
            return None
        tally: defaultdict[tuple[int, int], float] = defaultdict(float)
        played = {}
        columns = self.cards[:, turn].tolist(), self.won[:, turn].tolist(), weights.tolist()
        for card, won, weight in zip(*columns, strict=True):
            if won and weight > 0:
                takes = won & self._left if card & JACKS and len(weights) > 1 else won ^ card
                kind = (card.bit_length() - 1) // 4, takes
                tally[kind] += weight * (1e-6 if card & JACKS & ~self._known else 1)
                played[kind] = card
        kind = max(tally, key=tally.__getitem__, default=(0, 0))
        return Move(cards_in(played[kind])[0], cards_in(kind[1])) if kind[1] else None


@lru_cache(maxsize=8)
def traced_deals(position: Position) -> tuple[Ints, Ints]:
    return sample_deals(position, TRACED * 4 // max(4, len(position.hands)), SEED)


@lru_cache(maxsize=24)
def _trace(position: Position, move: Move) -> Trace:
    if position.open_hands:
        line = best_line(position, move)
        return Trace(position, np.array([[*map(joined, line.moves)]], np.int64), np.zeros(1))
    found = play_out(position, [joined(move)], traced_deals(position), with_lines=True)
    lines = found.lines[0]
    return Trace(position, lines[:, : np.count_nonzero(lines[0])], found.leads[0].sum(axis=1))


class Aftermath:
    def __init__(self, weighing: Weighing, move: Move) -> None:
        self.position = position = weighing.position
        table, hands = cards_in(position.table), position.open_hands
        self.move, self.card, self.takes = move, move.card, move.takes
        self.won: Cards = (move.card, *move.takes) if move.takes else ()
        self.left = without(table, move.takes) if move.takes else (*table, move.card)
        self.kept = without(cards_in(position.hands[0]), [move.card])
        self.line, self.prospects = weighing.line(move), weighing.prospects(move)
        # The cards that the next player may hold.
        self.theirs = cards_in(hands[1] if hands else position.unseen | position.hands[1])
        # One set at a time is legal under every house rule, and is enough to show a threat.
        self._rules = ZandariRules(ace_eleven=position.ace_eleven)

    @cached_property
    def trace(self) -> Trace:
        return _trace(self.position, self.move)

    def takers(self, cards: Cards, wanted: Card | None = None) -> list[Move]:
        """The richest capture that each of these cards has afterwards, the jacks aside."""
        found = []
        for card in cards:
            ways = () if card.rank == JACK else captures(self.left, card, self._rules)
            if ways := tuple(takes for takes in ways if wanted is None or wanted in takes):
                found.append(Move(card, max(ways, key=worth)))
        return sorted(found, key=appeal, reverse=True)

    @cached_property
    def threats(self) -> list[Move]:
        return self.takers(self.theirs)


def parts(good: Aftermath, poor: Aftermath, first: str = "") -> dict[str, float]:
    """The gap between two moves by prize: `first`, then the parts that most favor `good`."""
    gaps = {name: mine.lead - poor.prospects[name].lead for name, mine in good.prospects.items()}
    return dict(sorted(gaps.items(), key=lambda item: (item[0] != first, -item[1])))
