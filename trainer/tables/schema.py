"""The rows of card tables, their players, and a class's round of them."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Table, Text

from trainer.accounts.schema import IS_MEMBERSHIP
from trainer.storage.schema import metadata, part_of, required

game_rounds = Table(
    "game_rounds",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("class_id", "classes.id", unique=True),
    *required(Boolean, "same_deal", "ended"),
)
game_tables = Table(
    "game_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("screen_key", Text, unique=True),
    *required(Text, "game", "state"),
    *required(Boolean, "finished"),
    *required(Double, "touched"),
    Column("round", Text, ForeignKey("game_rounds.id", ondelete="CASCADE"), index=True),
    *required(Integer, "number"),
)
game_players = Table(
    "game_players",
    metadata,
    part_of("table_id", "game_tables.id", primary_key=True),
    part_of("learner", "learners.id", primary_key=True, index=True),
    # At a class's table, this is the learner again, who loses the seat on leaving the class.
    Column("member", Text, ForeignKey("members.learner", ondelete="CASCADE"), unique=True),
    Column("nickname", Text),
    Column("seat", Integer),
    *required(Text, "help"),
    *required(Boolean, "bot_plays"),
    Column("device", Text, index=True),  # if they were seated on one that is passed around
    *required(Integer, "joined"),  # a number that rises at each table
    info=IS_MEMBERSHIP,
)
