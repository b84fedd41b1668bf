"""A shared table as one frozen value. Its seats count clockwise from 0, whoever sits there."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Self

from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.core.rules import Rules
from trainer.matches.deal_record import DealRecord
from trainer.matches.history import History
from trainer.matches.match import Match


def table_topic(table_id: str) -> str:
    return f"table {table_id}"


def round_topic(class_id: str) -> str:
    return f"tables of {class_id}"


def deal_origin(code: str, began: int) -> str:
    """Finds a table's deal among those that a person has played."""
    return f"{code} {began}"


@dataclass(frozen=True)
class Player:
    id: str  # the learner's
    nickname: str
    seat: int | None = None  # None while they only watch
    help: str = "off"
    bot_plays: bool = False  # in their seat, until they take it back
    device: str | None = None  # the one that they pass around with others, by its secret hash

    @property
    def key(self) -> str:
        """Stands for the player on other people's pages."""
        return blake2b(f"{self.id} {self.nickname}".encode(), digest_size=5).hexdigest()


@dataclass(frozen=True)
class InRound:
    """A table's place among those that a teacher has opened together."""

    id: str
    class_id: str
    number: int  # from 1
    same_deal: bool
    ended: bool = False  # by the teacher
    all_finished: bool = False


@dataclass(frozen=True)
class Settings:
    level: Level = Level.BEGINNER  # of the bots
    is_match: bool = False
    face_up: bool = False  # for the first deal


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
    screen_key: str | None = None  # the secret in the shared screen's link
    round: InRound | None = None
    touched: float = 0.0
    step: int = 0  # rises with every deal, move and take-back, so no position has an old one's
    match: Match | None = None  # None until the cards are dealt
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

    def with_players(self, players: Iterable[Player]) -> Self:
        """The match's seats follow theirs."""
        table = replace(self, players=tuple(players))
        if table.match is None:
            return table
        holders = [player.id if player else None for player in map(table.at, range(table.seats))]
        resting = {player.id for player in table.players if player.bot_plays}
        return replace(table, match=table.match.seated(holders, resting))

    @property
    def seats(self) -> int:
        return self.game.play.seats_and_sides(self.rules)[0]

    @property
    def sides(self) -> int:
        """A seat's side is `seat % sides`."""
        return self.game.play.seats_and_sides(self.rules)[1]

    def host(self, away: Container[Player] = ()) -> Player | None:
        """Whoever has been there longest, and is not away. In a class, the teacher hosts."""
        if self.round or not self.players:
            return None
        return next((player for player in self.players if player not in away), self.players[0])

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

    def may_sit(self, learner: str, seat: int) -> bool:
        """Nobody sees two hands of one deal."""
        return not (self.deal and self.in_play) or self.deal.seat_of(learner) in (None, seat)

    @property
    def as_played(self) -> Self:
        """Whoever sat down after the last card only looks on at its count."""
        deal = self.deal
        if deal is None or self.in_play:
            return self
        late = [player for player in self.players if deal.seat_of(player.id) != player.seat]
        players = (replace(one, seat=None) if one in late else one for one in self.players)
        return replace(self, players=tuple(players))

    # How the game stands

    @property
    def deal(self) -> DealRecord | None:
        return self.match.deal if self.match else None

    @property
    def history(self) -> History | None:
        return self.match.history if self.match else None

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
        return bool(self.match and not self.match.deal_is_over and not self.stopped)

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match and self.in_play else None

    @property
    def on_break(self) -> bool:
        """With nobody playing, the bots wait. Only a teacher has them play a deal out."""
        return self.in_play and not self.people and not self.round

    @property
    def bot_is_due(self) -> bool:
        going = self.in_play and not self.take_back and not self.on_break
        return bool(going and self.match and self.match.bot_is_due)

    @property
    def finished(self) -> bool:
        """Whether the deal, or the match, has been played to its end."""
        return bool(self.match and self.match.finished)

    @property
    def same_deal(self) -> bool:
        """Whether other tables have these cards."""
        return bool(self.round and self.round.same_deal)

    @property
    def can_reveal_cards(self) -> bool:
        """Of a finished deal."""
        place = self.round
        return not place or not place.same_deal or place.ended or place.all_finished

    @property
    def can_deal(self) -> bool:
        return not (self.in_play or self.stopped or (self.deal and self.same_deal))

    def last_move_of(self, seat: int) -> int | None:
        """The place of the last move that the person now in that seat made."""
        player = self.at(seat)
        own = self.deal.moves_of(player.id) if self.deal and player else []
        return own[-1] if own else None

    def can_ask_back(self, seat: int) -> bool:
        """It takes another person to agree. One refusal stands until the next move."""
        free = self.in_play and not self.take_back and seat not in self.declined
        return free and self.people > {seat} and self.last_move_of(seat) is not None
