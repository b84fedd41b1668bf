"""One deal of a match: how it began, and each move with whoever made it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from trainer.core.game import Game
from trainer.core.play import Start
from trainer.matches.history import History

Person = str  # a learner's id, or any name that is theirs alone in the match


@dataclass(frozen=True)
class DealRecord:
    start: Start
    seed: int  # of the bots' choices, and nothing else
    opponents: str | None  # one of `Play.styles`
    number: int = 1  # in the match
    face_up: bool = False
    began: int = 0  # tells it from every other deal at its table
    moves: tuple[str, ...] = ()
    played_by: tuple[Person | None, ...] = ()  # for each move; None for a bot
    hands_seen: tuple[tuple[Person, int], ...] = ()  # everyone who has held a seat, and which

    def seen_from(self, game: Game, seat: int) -> History:
        """The same deal with that seat as seat 0."""
        return _replayed(game, turned(game, self.start, seat), self.opponents, self.moves)

    def seat_of(self, person: Person | None) -> int | None:
        return next((seat for holder, seat in self.hands_seen if holder == person), None)

    def moves_of(self, person: Person | None) -> list[int]:
        """Their places in `moves`."""
        return [at for at, maker in enumerate(self.played_by) if person and maker == person]

    def goes_on_from(self, other: "DealRecord") -> bool:
        """Whether it is that deal, with the same moves and maybe more."""
        return self.start == other.start and self.moves[: len(other.moves)] == other.moves

    def then(self, move: str, maker: Person | None) -> Self:
        return replace(self, moves=(*self.moves, move), played_by=(*self.played_by, maker))

    def before(self, at: int) -> Self:
        return replace(self, moves=self.moves[:at], played_by=self.played_by[:at])


def turned(game: Game, start: Start, seat: int) -> Start:
    """The same cards to the same players, with that seat as seat 0."""
    seats, sides = game.play.seats_and_sides(start.rules)
    score = start.score[seat % sides :] + start.score[: seat % sides]
    return replace(start, dealer=(start.dealer - seat) % seats, score=score)


@lru_cache(maxsize=4096)
def _replayed(game: Game, start: Start, opponents: str | None, moves: tuple[str, ...]) -> History:
    if not moves:
        return History.begin(game, start, opponents)
    before = _replayed(game, start, opponents, moves[:-1])
    return before.then(before.play.read_move(moves[-1]))
