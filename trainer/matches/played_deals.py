"""The deals that a learner has played, alone or at a table."""

import heapq
from collections.abc import Mapping
from datetime import UTC, datetime
from operator import itemgetter
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    Index,
    Integer,
    Row,
    Table,
    Text,
    UniqueConstraint,
    func,
    select,
)

from trainer.accounts.learner import Learner
from trainer.accounts.schema import IS_WORK
from trainer.core.game import Game
from trainer.core.play import LEARNER
from trainer.matches import record
from trainer.matches.deal_record import Person
from trainer.matches.history import History
from trainer.matches.match import Match
from trainer.storage.schema import flags, metadata, part_of, required
from trainer.storage.statements import Statement
from trainer.storage.values import Count, Flag, Id, Moment, Points, StoredModel

NEWCOMER = "newcomer"  # in a learner's cache, from which whoever adds a deal drops it
_DEALS_TO_SETTLE_IN = 3

deals = Table(
    "deals",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    part_of("learner", "learners.id"),
    *required(Text, "game", "key"),
    *required(Double, "at"),
    *required(Boolean, "won"),
    Column("bid_made", Boolean),
    Column("cost", Double),
    Column("theme", Text),
    *flags("repeat"),
    Column("origin", Text),  # which table and deal, if it was at one
    Column("held_by", Text, index=True),  # others who still play these cards
    Column("play", Text),
    Column("class_id", Text),  # if it was class work
    Column("habits", Text),  # how its decisions kept them, for that class's teacher
    UniqueConstraint("learner", "game", "key", name="deals_once"),
    Index("ix_deals_latest", "learner", "game", "id"),
    info=IS_WORK,
)
_UNREVIEWED = Statement(
    "SELECT key, play FROM deals WHERE learner = :learner AND game = :game AND cost IS NULL"
    " AND play IS NOT NULL AND held_by IS NULL ORDER BY id DESC LIMIT 10"
)


class OwnPlay(StoredModel):
    """A finished deal from one person's seat, which is all that its review needs."""

    record: Annotated[str, Field(max_length=record.LARGEST_RECORD)]
    opponents: Id | None = None
    not_own: list[Count] = Field(default_factory=list, max_length=100)  # others' moves in the seat
    with_people: Flag = False

    @classmethod
    def of(cls, match: Match, person: Person) -> "OwnPlay | None":
        """None if they made no move."""
        deal = match.deal
        if not (own := deal.moves_of(person)):
            return None
        history = deal.seen_from(match.game, match.history.deals[own[0]].turn)
        in_seat = (at for at, before in enumerate(history.deals[:-1]) if before.turn == LEARNER)
        return cls(
            record=record.to_text(history, with_hands=False),
            opponents=deal.opponents,
            not_own=[at for at in in_seat if at not in own],
            with_people=len(deal.hands_seen) > 1,
        )

    def history(self) -> History:
        """Raises BadInput, since a progress file can bring any text."""
        history = record.finished(record.from_text(self.record))
        known = self.opponents in history.play.styles
        return history.against(self.opponents if known else None)


class PlayedDeal(StoredModel):
    at: Moment
    won: Flag  # whether our side gained the most
    bid_made: Flag | None = None  # if our side had the bid
    cost: Points | None = None  # what the learner's decisions gave up; None until it is reviewed
    theme: Id | None = None  # of the costliest mistake, up to progress file 2
    repeat: Flag = False  # the same cards count once
    play: OwnPlay | None = None  # None while it is held back, and before progress file 3


def add_deals(me: Learner, game: str, found: Mapping[str, PlayedDeal]) -> int:
    """From a progress file. Gives how many were new."""
    with me.writing() as connection:
        own = select(deals).filter_by(learner=me.id, game=game)
        ours = [row._asdict() for row in connection.execute(own.order_by(deals.c.id))]
        keys = {row["key"] for row in ours}
        new = [deal_row(me.id, game, key, deal) for key, deal in found.items() if key not in keys]
        if new:  # all are numbered anew, since the numbers give their order
            me.cache.pop(NEWCOMER, None)
            connection.execute(deals.delete().filter_by(learner=me.id, game=game))
            merged = heapq.merge(ours, new, key=itemgetter("at"))
            columns = [column.name for column in deals.c if not column.primary_key]
            connection.execute(deals.insert(), [{c: row.get(c) for c in columns} for row in merged])
    return len(new)


def is_newcomer(me: Learner) -> bool:
    """Whether they have yet to finish three deals, of any game. Raises Unavailable."""

    def read(connection: Connection) -> bool:
        some = select(deals.c.id).filter_by(learner=me.id).limit(_DEALS_TO_SETTLE_IN)
        return len(connection.execute(some).all()) < _DEALS_TO_SETTLE_IN

    return me.id is None or me.cached(NEWCOMER, read)


def deal_row(learner: str | None, game: str, key: str, deal: PlayedDeal) -> dict[str, Any]:
    stored = {"at": deal.at.timestamp(), "play": deal.play and deal.play.model_dump_json()}
    return dict(deal) | stored | {"learner": learner, "game": game, "key": key}


class Deals:
    """One learner's, in one game. Each method may raise Unavailable."""

    def __init__(self, me: Learner, game: Game) -> None:
        self._me, self._game = me, game

    @property
    def _own(self) -> ColumnElement[bool]:
        return (deals.c.learner == self._me.id) & (deals.c.game == self._game.id)

    def latest(self, most: int | None, skip: int = 0) -> dict[str, PlayedDeal]:
        """By key, the newest first."""
        return self._where(most=most, skip=skip)

    def counted(self, most: int) -> list[PlayedDeal]:
        """The latest, less any repeats, the oldest first."""
        return [*self._where(~deals.c.repeat, most=most).values()][::-1]

    def count(self) -> int:
        with self._me.database.read_one() as connection:
            counting = select(func.count()).where(self._own, ~deals.c.repeat)
            return connection.execute(counting).scalar_one()

    def played_at(self, origin: str) -> PlayedDeal | None:
        return next(iter(self._where(deals.c.origin == origin, most=1).values()), None)

    def unreviewed(self) -> dict[str, OwnPlay]:
        """The latest few, by key."""
        if self._me.id is None and not self._me.problem:
            return {}
        with self._me.database.read_one() as connection:
            rows = _UNREVIEWED.rows(connection, learner=self._me.id, game=self._game.id)
        return {key: OwnPlay.model_validate_json(play) for key, play in rows}

    def _where(
        self, *which: ColumnElement[bool], most: int | None, skip: int = 0
    ) -> dict[str, PlayedDeal]:
        if self._me.id is None and not self._me.problem:
            return {}
        query = select(deals).where(self._own, *which).order_by(deals.c.id.desc())
        with self._me.database.read_one() as connection:
            rows = connection.execute(query.limit(most).offset(skip))
            return {row.key: _deal_in(row) for row in rows}


def _deal_in(row: Row[Any]) -> PlayedDeal:
    fields = {name: getattr(row, name) for name in PlayedDeal.model_fields}
    play = OwnPlay.model_validate_json(row.play) if row.play and not row.held_by else None
    fields |= {"at": datetime.fromtimestamp(row.at, UTC), "play": play}
    return PlayedDeal.model_construct(**fields)
