"""Works out where in a deal a position can stand, from the cards that it shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from trainer.core.cards import PACK
from trainer.games.zandari.rules.cut import TABLE_SIZE
from trainer.games.zandari.rules.deal import hand_size


@dataclass(frozen=True)
class Turn:
    seat: int  # 1 plays first in each hand; the dealer is last
    hand_sizes: tuple[int, ...]  # from the player whose turn it is, clockwise
    stock: int

    @property
    def face_up(self) -> int:
        """The cards on the table and in the piles."""
        return len(PACK) - self.stock - sum(self.hand_sizes)


@cache
def turns(players: int) -> tuple[Turn, ...]:
    """Every turn of a deal, in order."""
    return tuple(_turns(players))


def _turns(players: int) -> Iterator[Turn]:
    stock = len(PACK) - TABLE_SIZE
    while stock:
        dealt = hand_size(stock, players)
        stock -= dealt * players
        for held in range(dealt, 0, -1):
            for before in range(players):
                yield Turn(before + 1, (held,) * (players - before) + (held - 1,) * before, stock)
