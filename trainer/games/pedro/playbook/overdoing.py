"""For each habit, the moves of a player who takes it too far. A drill sets traps for them."""

from collections.abc import Callable, Sequence

from trainer.core.cards import Card, Cards, without
from trainer.games.pedro.rules.bidding import PASS
from trainer.games.pedro.rules.moves import Bid, Move, Name, Play
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

Moves = Callable[[View, Sequence[Move]], Sequence[Move]]


def _passes(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if move == Bid(PASS)]


def _bids_least(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if isinstance(move, Bid) and move.call != PASS][:1]


def _names_longest(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    lengths = {
        move: len(Trumps(move.suit, view.rules).among(view.hand))
        for move in moves
        if isinstance(move, Name)
    }
    return [move for move, length in lengths.items() if length == max(lengths.values())]


def _plays(choose: Callable[[Trumps, Cards], Sequence[Card]], leading: bool = False) -> Moves:
    """`choose` is given the cards that may be played."""

    def played(view: View, moves: Sequence[Move]) -> Sequence[Move]:
        plays = [move for move in moves if isinstance(move, Play)]
        if not plays or leading == bool(view.trick_cards):
            return ()
        chosen = choose(view.trumps, tuple(play.card for play in plays))
        return [play for play in plays if play.card in chosen]

    return played


def _fives(trumps: Trumps, cards: Cards) -> Sequence[Card]:
    return [card for card in trumps.among(cards) if trumps.points(card) == 5]


def _small_points(trumps: Trumps, cards: Cards) -> Sequence[Card]:
    return without(trumps.point_cards(cards), _fives(trumps, cards))


def _no_points(trumps: Trumps, cards: Cards) -> Sequence[Card]:
    return without(cards, trumps.point_cards(cards))


def _highest(trumps: Trumps, cards: Cards) -> Sequence[Card]:
    return trumps.sorted(trumps.among(cards))[:1]


def _all_but_highest(trumps: Trumps, cards: Cards) -> Sequence[Card]:
    return without(cards, _highest(trumps, cards))


def _side_cards(trumps: Trumps, cards: Cards) -> Sequence[Card]:
    return without(cards, trumps.among(cards))


def _lowest(trumps: Trumps, cards: Cards) -> Sequence[Card]:
    return _side_cards(trumps, cards) or trumps.sorted(cards)[-1:]


OVERDONE: dict[str, Moves] = {
    "bid-limit": _passes,
    "name-count": _names_longest,
    "five-home": _plays(_fives),
    "bid-up": _bids_least,
    "lead-top": _plays(_highest, leading=True),
    "keep-top": _plays(_all_but_highest),
    "take-points": _plays(_highest),
    "risk-five": _plays(_fives),
    "draw-trumps": _plays(Trumps.among, leading=True),
    "lead-side": _plays(_side_cards, leading=True),
    "cinch": _plays(_highest),
    "cover": _plays(_highest),
    "cash-points": _plays(_small_points),
    "hold-points": _plays(_no_points),
    "play-low": _plays(_lowest),
}
