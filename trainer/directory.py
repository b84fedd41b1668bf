"""Every learner and class in the database, as the host tells them apart. Nobody else sees this."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, exists, func, literal, or_, select, union

from trainer.accounts.names import as_typed
from trainer.accounts.schema import learners, names
from trainer.accounts.visitors import has_rows
from trainer.classroom.schema import classes, members, sets
from trainer.matches.played_deals import deals
from trainer.progress.attempts import attempts
from trainer.storage.database import Database
from trainer.tables.schema import game_players

# What a learner is called on a device, in class or at a table, in that order.
_CALLED = union(
    select(names.c.learner, names.c.name, literal(0).label("rank")).where(names.c.name != ""),
    select(members.c.learner, members.c.nickname, literal(1)),
    select(game_players.c.learner, game_players.c.nickname, literal(2)).where(
        game_players.c.nickname != ""
    ),
).subquery()


@dataclass(frozen=True)
class ListedLearner:
    id: str
    names: tuple[str, ...]
    classroom: str | None  # its title
    seen: float | None
    answers: int
    deals: int


@dataclass(frozen=True)
class ListedClass:
    id: str
    title: str  # empty if it only holds sets
    code: str
    members: int
    sets: int


def find_learners(
    database: Database, name: str, not_on: str, skip: int, count: int
) -> list[ListedLearner]:
    """Those with something to lose, the last active first, but for those on the device `not_on`."""
    named = learners.c.id.in_(select(_CALLED.c.learner))
    has_rules = learners.c.settings.like('%"rules":{"%')
    query = (
        select(learners.c.id)
        .where(or_(named, has_rows(learners.c.id), has_rules))
        .where(~exists().where(names.c.learner == learners.c.id, names.c.device == not_on))
        .order_by(learners.c.seen.desc().nulls_last(), learners.c.id)
    )
    with database.reading() as connection:
        found = connection.execute(query).scalars().all()
        if wanted := as_typed(name):
            called = connection.execute(select(_CALLED))
            fitting = {row.learner for row in called if wanted in as_typed(row.name)}
            found = [learner for learner in found if learner in fitting]
        shown = found[skip : skip + count]
        described = describe_learners(database, shown)
    return [described[learner] for learner in shown]


def describe_learners(database: Database, ids: Collection[str]) -> dict[str, ListedLearner]:
    own = learners.c.id
    title = select(classes.c.title).join_from(classes, members).where(members.c.learner == own)
    counts = _count(attempts.c.learner == own), _count(deals.c.learner == own)
    query = select(own, title.scalar_subquery(), learners.c.seen, *counts).where(own.in_(ids))
    with database.reading() as connection:
        called = _names_of(connection, ids)
        return {
            row.id: ListedLearner(row.id, tuple(called[row.id].values()), *row[1:])
            for row in connection.execute(query)
        }


def list_classes(database: Database, skip: int, count: int) -> list[ListedClass]:
    """The one whose members were last active comes first."""
    own = classes.c.id
    seen = (
        select(func.max(learners.c.seen))
        .join_from(learners, members)
        .where(members.c.class_id == own)
    )
    counts = _count(members.c.class_id == own), _count(sets.c.class_id == own)
    query = select(own, classes.c.title, classes.c.code, *counts).order_by(
        seen.scalar_subquery().desc().nulls_last(), classes.c.title, own
    )
    with database.read_one() as connection:
        return [ListedClass(*row) for row in connection.execute(query.offset(skip).limit(count))]


def _count(which: ColumnElement[bool]) -> ColumnElement[int]:
    return select(func.count()).where(which).scalar_subquery()


def _names_of(connection: Connection, ids: Collection[str]) -> dict[str, dict[str, str]]:
    """Like names count once."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    query = select(_CALLED).where(_CALLED.c.learner.in_(ids))
    for row in connection.execute(query.order_by(_CALLED.c.rank, _CALLED.c.name)):
        found[row.learner].setdefault(as_typed(row.name), row.name)
    return found
