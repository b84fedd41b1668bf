"""The tables of classes."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from trainer.accounts.schema import IS_MEMBERSHIP
from trainer.storage.schema import flags, metadata, part_of, required

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("secret_hash", Text, nullable=False, unique=True),
    *required(Text, "title", "rules"),
    Column("live", Text),
    *required(Integer, "turn"),
    *required(Boolean, "revealed"),
    Column("slides", Text),  # those shown since the projector was started, and today's `Seating`
)
members = Table(
    "members",
    metadata,
    part_of("learner", "learners.id", primary_key=True),
    part_of("class_id", "classes.id"),
    *required(Text, "nickname", "likeness"),
    Column("return_until", Double),  # while a new browser may take the nickname over
    UniqueConstraint("class_id", "likeness", name="members_apart"),
    info=IS_MEMBERSHIP,
)
sets = Table(
    "sets",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("class_id", "classes.id", index=True),
    *required(Text, "name", "puzzles", "lessons"),
    *required(Boolean, "assigned"),
    *required(Double, "made"),
    Column("plan", Text),
    *flags("edited"),
    Column("deals", Text),  # those that the teacher set up, to be played against bots
)
results = Table(
    "results",
    metadata,
    part_of("learner", "members.learner", primary_key=True),
    part_of("set_id", "sets.id", primary_key=True, index=True),
    Column("item", Text, primary_key=True),
    *required(Text, "game", "skill"),
    Column("rule", Text),
    *required(Boolean, "right_first", "solved"),
    *flags("helped", "repeated"),
    Column("habits", Text),  # how the first answer kept them
)
played_deals = Table(
    "played_deals",
    metadata,
    part_of("learner", "members.learner", primary_key=True),
    part_of("set_id", "sets.id", primary_key=True, index=True),
    Column("item", Text, primary_key=True),
    *required(Text, "game"),  # as it was first played to its end
    Column("result", Text),
)
votes = Table(
    "votes",
    metadata,
    part_of("learner", "members.learner", primary_key=True),
    part_of("class_id", "classes.id"),
    Column("turn", Integer, primary_key=True),
    *required(Text, "answer"),
    *required(Boolean, "correct"),
    Index("ix_votes_turn", "class_id", "turn"),
)
teacher_keys = Table(
    "teacher_keys",
    metadata,
    Column("device", Text, primary_key=True),  # which may outlast all of its learners
    Column("secret", Text, primary_key=True),  # encrypted
    *required(BigInteger, "serial"),  # the highest was used last
    Column("learner", Text, ForeignKey("learners.id", ondelete="SET NULL"), index=True),
)
