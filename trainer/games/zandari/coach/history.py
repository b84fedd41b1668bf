"""Which of a deal's moves belong to the hand being played. Needs no kernel."""

from trainer.core.cards import PACK
from trainer.games.zandari.rules.cut import TABLE_SIZE
from trainer.games.zandari.rules.deal import HAND_SIZE, Move, View


def moves_made(stock: int, hand_sizes: tuple[int, ...]) -> int:
    """How many moves were made since the cards were last dealt."""
    return (len(PACK) - TABLE_SIZE - stock - sum(hand_sizes)) % (HAND_SIZE * len(hand_sizes))


def this_hand(view: View) -> tuple[Move, ...]:
    """The moves of this hand. Those before it say nothing of what is held now."""
    count = moves_made(view.stock_size, view.hand_sizes)
    return tuple(move for _, move in view.plays[-count:]) if count else ()
