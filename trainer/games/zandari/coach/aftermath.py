"""What happens after a move, turn by turn, in the play-outs that "Show me" picks from."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from trainer.games.zandari.coach.endings import hardest_line
from trainer.games.zandari.coach.kernels.captures import Floats, Ints
from trainer.games.zandari.coach.kernels.masks import (
    Position,
)
from trainer.games.zandari.coach.kernels.playout import play_out
from trainer.games.zandari.coach.kernels.search import joined
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.coach.weighing import SEED
from trainer.games.zandari.rules.deal import Move

TRACED = 1000  # deals whose play-outs are kept move by move
RACES = ("cards", "clubs")


def count(cards: Ints, counted: int) -> Floats:
    return np.asarray(np.bitwise_count(cards & counted), np.float64)


class Trace:
    """A move's play-outs as masks, by deal and turn. With nothing hidden there is one deal."""

    def __init__(self, position: Position, moves: Ints, values: Floats) -> None:
        self.values = values  # by deal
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

    def until(self, turns: int, ours: bool = True) -> Ints:
        """What our side wins in the first turns, or what the others do."""
        chosen = self._our_turns[:turns] == ours
        cards: Ints = self.won[:, :turns][:, chosen].sum(axis=1)
        return cards

    def net(self, counted: int) -> Floats:
        """How many more of these cards we win than an average other side."""
        return count(self.ours, counted) - count(self.theirs, counted) / (self.sides - 1)


@lru_cache(maxsize=8)
def traced_deals(position: Position) -> tuple[Ints, Ints]:
    return sample_deals(position, TRACED * 4 // max(4, len(position.hands)), SEED)


@lru_cache(maxsize=24)
def sampled_trace(position: Position, move: Move) -> Trace:
    found = play_out(position, [joined(move)], traced_deals(position), with_lines=True)
    lines = found.lines[0]
    return Trace(position, lines[:, : np.count_nonzero(lines[0])], found.leads[0].sum(axis=1))


class Aftermath:
    def __init__(self, position: Position, move: Move, prize: str) -> None:
        self.position, self.move = position, move
        self.line = hardest_line(position, move, prize) if position.open_hands else None
        if self.line:
            moves = np.array([[*map(joined, self.line.moves)]], np.int64)
            self.trace = Trace(position, moves, np.zeros(1))
        else:
            self.trace = sampled_trace(position, move)
