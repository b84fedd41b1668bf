"""The tables of learners and their browsers."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Table, Text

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
wrong_codes = Table(
    "wrong_codes",
    metadata,
    Column("asker", Text, primary_key=True),
    *required(Integer, "tries"),
    Column("since", Double, nullable=False, index=True),
)
