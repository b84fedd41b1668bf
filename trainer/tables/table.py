"""A shared table as one frozen value. Its seats count clockwise from 0, whoever sits there."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.rules import Rules
from trainer.matches.history import History
from trainer.matches.what_if import turned
from trainer.progress.game_tables.records import InRound, table_topic
from trainer.progress.game_tables.records import Player as Player


@dataclass(frozen=True)
class Settings:
    level: Level = Level.BEGINNER  # of the bots
    is_match: bool = False
    face_up: bool = False  # for the first deal


@dataclass(frozen=True)
class Dealt:
    """One deal, as far as it has gone."""

    start: Start
    seed: int  # of the bots' choices, and nothing else
    opponents: str | None
    number: int = 1  # in the match
    face_up: bool = False
    began: int = 0  # the table's step when it was dealt, which tells it from every other
    moves: tuple[str, ...] = ()
    by_bots: frozenset[int] = frozenset()  # places in `moves`

    def seen_from(self, game: Game, seat: int) -> History:
        """The same deal with that seat as seat 0, from which a game draws and judges it."""
        return _replayed(game, turned(game, self.start, seat), self.opponents, self.moves)


@lru_cache(maxsize=2048)
def _replayed(game: Game, start: Start, opponents: str | None, moves: tuple[str, ...]) -> History:
    if not moves:
        return History.begin(game, start, opponents)
    before = _replayed(game, start, opponents, moves[:-1])
    return before.then(before.play.read_move(moves[-1]))


@dataclass(frozen=True)
class TakeBack:
    """A player's wish to take back their last move. Play waits until it is settled."""

    seat: int
    at: int  # the move's place in the deal
    agreed: frozenset[int] = frozenset()  # seats


@dataclass(frozen=True)
class Table:
    game: Game
    rules: Rules
    settings: Settings
    players: tuple[Player, ...] = ()  # in the order that they joined
    id: str = ""
    code: str = ""
    locked: bool = False
    screen_key: str | None = None
    round: InRound | None = None
    touched: float = 0.0
    step: int = 0  # rises with every deal, move and take-back, so no position has an old one's
    deal: Dealt | None = None  # None until the cards are dealt
    previous: Dealt | None = None  # for whoever has yet to finish its review
    ready: frozenset[int] = frozenset()  # the seats that wait for the next deal
    take_back: TakeBack | None = None
    declined: frozenset[int] = frozenset()  # the seats that have asked for one at this step

    @property
    def topic(self) -> str:
        return table_topic(self.id)

    @property
    def number(self) -> int:
        """In a class's round, from 1."""
        return self.round.number if self.round else 0

    # Who is there

    @property
    def seats(self) -> int:
        return self.game.play.seats_and_sides(self.rules)[0]

    @property
    def sides(self) -> int:
        """A seat's side is `seat % sides`."""
        return self.game.play.seats_and_sides(self.rules)[1]

    @property
    def host(self) -> Player | None:
        """Whoever has been there longest. In a class, the teacher does what a host does."""
        return self.players[0] if self.players and not self.round else None

    def player(self, learner: str | None) -> Player | None:
        return next((player for player in self.players if player.id == learner), None)

    def at(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    @property
    def people(self) -> frozenset[int]:
        """The seats that no bot plays."""
        return frozenset(p.seat for p in self.players if p.seat is not None and not p.bot_plays)

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in range(self.seats) if self.at(seat) is None]

    # How the game stands

    @cached_property
    def history(self) -> History | None:
        return self.deal.seen_from(self.game, 0) if self.deal else None

    def seen_from(self, seat: int) -> History:
        assert self.deal is not None
        return self.deal.seen_from(self.game, seat)

    @property
    def stopped(self) -> bool:
        """By the teacher."""
        return bool(self.round and self.round.ended)

    @property
    def in_play(self) -> bool:
        """Whether a deal is under way."""
        return bool(self.history and not self.history.now.over and not self.stopped)

    @property
    def turn(self) -> int | None:
        return self.history.now.turn if self.history and self.in_play else None

    @property
    def bot_is_due(self) -> bool:
        return self.in_play and not self.take_back and self.turn not in self.people

    @cached_property
    def finished(self) -> bool:
        """Whether the deal, or the match, has been played to its end."""
        if not (self.history and self.history.now.over):
            return False
        return not self.settings.is_match or self.history.outcome.winner is not None

    @property
    def same_deal(self) -> bool:
        """Whether other tables have these cards."""
        return bool(self.round and self.round.same_deal)

    @property
    def released(self) -> bool:
        """Whether the cards of a finished deal may be laid open."""
        place = self.round
        return not place or not place.same_deal or place.ended or place.all_finished

    @property
    def can_deal(self) -> bool:
        return not (self.in_play or self.stopped or (self.deal and self.same_deal))

    def last_move_of(self, seat: int) -> int | None:
        """The place of the last move that a person made in that seat."""
        if not (self.deal and self.history):
            return None
        made = (at for at in reversed(range(len(self.deal.moves))) if at not in self.deal.by_bots)
        return next((at for at in made if self.history.deals[at].turn == seat), None)

    def can_ask_back(self, seat: int) -> bool:
        """It takes another person to agree. One refusal stands until the next move."""
        free = self.in_play and not self.take_back and seat not in self.declined
        return free and self.people > {seat} and self.last_move_of(seat) is not None

    def reviewable(self, began: int) -> Dealt | None:
        """The finished deal that began at that step, if it is still kept and may be laid open."""
        if self.deal and self.deal.began == began and self.history:
            return self.deal if self.history.now.over and self.released else None
        return self.previous if self.previous and self.previous.began == began else None
