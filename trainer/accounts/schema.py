"""The tables of learners and their browsers."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Integer,
    Table,
    Text,
)

from trainer.storage.schema import metadata, part_of, required

# As a table's `info`: whoever has a row in it has done more than look around.
IS_WORK = {"holds": "work"}
IS_MEMBERSHIP = {"holds": "membership"}  # or is expected somewhere

learners = Table(
    "learners",
    metadata,
    Column("id", Text, primary_key=True),
    *required(Text, "settings"),
    Column("move_hash", Text, unique=True),
    Column("move_until", Double),
    Column("visitor_since", Double, index=True),  # null once they are known to have done something
    Column("notice", Text),  # what happened while they were away, until they have read it
    Column("stamp", BigInteger, nullable=False, server_default="0"),  # new with every change
    Column("utc_offset", Integer, nullable=False, server_default="0"),  # minutes, as last seen
    Column("seen", Double),  # when a tab of theirs last changed something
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
    part_of("device", "devices.hash", primary_key=True),
    part_of("learner", "learners.id", primary_key=True, index=True),
    *required(Text, "name"),
)
handover_codes = Table(
    "handover_codes",
    metadata,
    Column("device", Text, primary_key=True),  # which may have no learner yet
    Column("id", Text, nullable=False, unique=True),
    Column("code", Text, nullable=False, unique=True),
    *required(Double, "since"),
)
handovers = Table(
    "handovers",
    metadata,
    Column("device", Text, primary_key=True),
    Column("learner", Text, primary_key=True),
    *required(Text, "code"),
    *required(Double, "at"),
    Column("replaced", Text),  # the learner who was current there
    ForeignKeyConstraint(
        ["device", "learner"], ["names.device", "names.learner"], ondelete="CASCADE"
    ),
)
wrong_codes = Table(
    "wrong_codes",
    metadata,
    Column("asker", Text, primary_key=True),
    *required(Integer, "tries"),
    Column("since", Double, nullable=False, index=True),
)
