"""Endings with every card in sight, solved exactly."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from trainer.core.cards import Card, Cards, without
from trainer.games.pedro.coach import load_solver
from trainer.games.pedro.rules.moves import Play
from trainer.games.pedro.rules.tricks import legal_cards, to_bury, trick_points, winning_card
from trainer.games.pedro.rules.trumps import Trumps

MOST = 14


@dataclass(frozen=True)
class Ending:
    """`hands` go clockwise from the player whose turn it is."""

    trumps: Trumps
    hands: tuple[Cards, ...]
    trick: Cards = ()

    @property
    def points_left(self) -> int:
        return sum(
            self.trumps.points(card) for cards in (*self.hands, self.trick) for card in cards
        )

    def plays(self) -> Iterator[Play]:
        hand, trumps = self.hands[0], self.trumps
        for card in legal_cards(hand, self.trick, trumps):
            blanks = without(hand, (card, *trumps.point_cards(hand)))
            yield from (Play(card, under) for under in combinations(blanks, to_bury(hand, trumps)))

    def after(self, play: Play) -> tuple["Ending", int, tuple[int, int]]:
        """The next position, how many seats on its player sits, and the points just won by the
        side that played and by the other."""
        hands = (without(self.hands[0], (play.card, *play.buried)), *self.hands[1:])
        trick, step, won = (*self.trick, play.card), 1, (0, 0)
        if len(trick) == 4:
            leaders, others = trick_points(trick, self.trumps)
            step = (trick.index(winning_card(trick, self.trumps)) + 1) % 4
            trick, won = (), (others, leaders)
        return Ending(self.trumps, hands[step:] + hands[:step], trick), step, won


@lru_cache(maxsize=512)
def play_values(ending: Ending) -> dict[Play, int]:
    """The points that the mover's side takes from this trick on, by legal play."""
    if _buries(ending):
        return {play: _value_after(ending, play) for play in ending.plays()}
    return {Play(card): value for card, value in card_values(ending).items()}


def best_value(ending: Ending, enough: int = MOST) -> int:
    """The best of `play_values`, found sooner. It may stop short at any value from `enough` up."""
    if not _buries(ending):
        return _solved(ending)[0]
    best = 0
    for play in ending.plays():
        best = max(best, _value_after(ending, play, ending.points_left - best))
        if best >= enough:
            break
    return best


def _solved(ending: Ending, cards: Cards = ()) -> list[int]:
    return load_solver()(ending.trumps, ending.hands, ending.trick, cards)


def _value_after(ending: Ending, play: Play, enough: int = MOST) -> int:
    """Burying is rare, so such a first trick is searched here and not in the kernel."""
    after, step, (won, _) = ending.after(play)
    value = best_value(after, enough)
    return won + (after.points_left - value if step % 2 else value)


def _buries(ending: Ending) -> bool:
    return to_bury(max(ending.hands, key=len), ending.trumps) > 0


def card_values(ending: Ending) -> dict[Card, int]:
    """By legal card, each with the best burial under it."""
    if not _buries(ending):
        found = zip(ending.hands[0], _solved(ending, ending.hands[0]), strict=True)
        return {card: value for card, value in found if value >= 0}
    values: dict[Card, int] = {}
    for play, value in play_values(ending).items():
        values[play.card] = max(value, values.get(play.card, 0))
    return values


def best_line(ending: Ending, card: Card) -> Iterator[Play]:
    """`card`, and best play by everyone after it, until the trick with the last point ends."""
    plays = [play for play in play_values(ending) if play.card == card]
    while plays:
        values, trumps = play_values(ending), ending.trumps
        play = max(plays, key=lambda p: (values[p], p.card not in trumps, -trumps.rank_of(p.card)))
        yield play
        ending = ending.after(play)[0]
        plays = list(ending.plays()) if ending.points_left or ending.trick else []
