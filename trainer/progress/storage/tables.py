"""The tables as they are today. A change here needs a migration, and a new REVISION."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

REVISION = "0005"

metadata = MetaData()


def _part_of(name: str, owner: str, **options: Any) -> Column[str]:
    """A column whose row is deleted with its owner."""
    return Column(name, Text, ForeignKey(owner, ondelete="CASCADE"), nullable=False, **options)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _flags(*names: str) -> list[Column[bool]]:
    return [Column(name, Boolean, nullable=False, server_default=false()) for name in names]


# Times are seconds since 1970, and documents are JSON text.
learners = Table(
    "learners",
    metadata,
    Column("id", Text, primary_key=True),
    *_required(Text, "state"),
    Column("move_hash", Text, unique=True),
    Column("move_until", Double),
    Column("visitor_since", Double, index=True),  # null once they are known to have done something
    Column("departure", Text),  # why they are no longer in their class, until they have read it
)
devices = Table(
    "devices",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("learner", Text, ForeignKey("learners.id", ondelete="SET NULL"), index=True),
)
names = Table(
    "names",
    metadata,
    _part_of("device", "devices.hash", primary_key=True),
    _part_of("learner", "learners.id", primary_key=True, index=True),
    *_required(Text, "name"),
)
attempts = Table(
    "attempts",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _part_of("learner", "learners.id"),
    *_required(Text, "key", "game", "theme", "source", "shape", "puzzle"),
    *_required(Boolean, "correct", "first_try", "hinted"),
    Column("rule", Text),
    Column("skill", Text),
    *_required(Integer, "lean"),
    *_required(Double, "difficulty", "at"),
    UniqueConstraint("learner", "key", name="attempts_once"),
)
positions = Table(
    "positions",
    metadata,
    _part_of("learner", "learners.id", primary_key=True),
    Column("position", Text, primary_key=True),
    *_required(Text, "help"),
    Column("right_first", Boolean),  # null until it is answered
)
wrong_codes = Table(
    "wrong_codes",
    metadata,
    Column("asker", Text, primary_key=True),
    *_required(Integer, "tries"),
    Column("since", Double, nullable=False, index=True),
)
classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("secret_hash", Text, nullable=False, unique=True),
    *_required(Text, "title", "rules"),
    Column("live", Text),
    *_required(Integer, "turn"),
    *_required(Boolean, "revealed"),
    Column("slides", Text),  # those shown since the projector was started
)
members = Table(
    "members",
    metadata,
    _part_of("learner", "learners.id", primary_key=True),
    _part_of("class_id", "classes.id"),
    *_required(Text, "nickname", "likeness"),
    Column("return_until", Double),  # while a new browser may take the nickname over
    UniqueConstraint("class_id", "likeness", name="members_apart"),
)
sets = Table(
    "sets",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("class_id", "classes.id", index=True),
    *_required(Text, "name", "puzzles", "lessons"),
    *_required(Boolean, "assigned"),
    *_required(Double, "made"),
    Column("plan", Text),
    *_flags("edited"),
    Column("deals", Text),  # those that the teacher set up, to be played against bots
)
results = Table(
    "results",
    metadata,
    _part_of("learner", "members.learner", primary_key=True),
    _part_of("set_id", "sets.id", primary_key=True, index=True),
    Column("item", Text, primary_key=True),
    *_required(Text, "game", "skill"),
    Column("rule", Text),
    *_required(Boolean, "right_first", "solved"),
    *_flags("helped", "repeated"),
)
played_deals = Table(
    "played_deals",
    metadata,
    _part_of("learner", "members.learner", primary_key=True),
    _part_of("set_id", "sets.id", primary_key=True, index=True),
    Column("item", Text, primary_key=True),
    *_required(Text, "game"),  # as far as it has gone
    Column("result", Text),  # of the first time through
)
votes = Table(
    "votes",
    metadata,
    _part_of("learner", "members.learner", primary_key=True),
    _part_of("class_id", "classes.id"),
    Column("turn", Integer, primary_key=True),
    *_required(Text, "answer"),
    *_required(Boolean, "correct"),
    Index("ix_votes_turn", "class_id", "turn"),
)
# The keys of these two are hashes, so their rows name nobody. Old ones are cleared.
topics = Table(
    "topics",
    metadata,
    Column("key", Text, primary_key=True),
    *_required(BigInteger, "version"),
)
presence = Table(
    "presence",
    metadata,
    Column("key", Text, primary_key=True),
    Column("topic", Text, nullable=False, index=True),
    *_required(Double, "seen"),
    *_required(Boolean, "away"),
)
game_rounds = Table(
    "game_rounds",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("class_id", "classes.id", unique=True),
    *_required(Boolean, "same_deal", "ended"),
)
game_tables = Table(
    "game_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("screen_key", Text, unique=True),
    *_required(Text, "game", "state"),
    *_required(Boolean, "finished"),
    *_required(Double, "touched"),
    Column("round", Text, ForeignKey("game_rounds.id", ondelete="CASCADE"), index=True),
    *_required(Integer, "number"),
)
game_players = Table(
    "game_players",
    metadata,
    _part_of("table_id", "game_tables.id", primary_key=True),
    _part_of("learner", "learners.id", primary_key=True, index=True),
    # At a class's table, this is the learner again and there is no nickname.
    Column("member", Text, ForeignKey("members.learner", ondelete="CASCADE"), unique=True),
    Column("nickname", Text),
    Column("seat", Integer),
    *_required(Text, "help"),
    *_required(Boolean, "bot_plays"),
    *_required(Integer, "joined"),  # a number that rises at each table
)
scorepad_links = Table(
    "scorepad_links",
    metadata,
    Column("token", Text, primary_key=True),
    _part_of("learner", "learners.id"),
    *_required(Text, "pad"),
    UniqueConstraint("learner", "pad"),
)
