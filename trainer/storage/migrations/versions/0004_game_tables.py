"""Card tables that several people share, a class's round of them, and deals in a class's sets."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _part_of(column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [owner], ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "game_rounds",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("class_id", sa.Text(), nullable=False, unique=True),
        sa.Column("same_deal", sa.Boolean(), nullable=False),
        sa.Column("ended", sa.Boolean(), nullable=False),
        _part_of("class_id", "classes.id"),
    )
    op.create_table(
        "game_tables",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("code", sa.Text(), nullable=False, unique=True),
        sa.Column("screen_key", sa.Text(), unique=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("touched", sa.Double(), nullable=False),
        sa.Column("round", sa.Text(), index=True),
        sa.Column("number", sa.Integer(), nullable=False),
        _part_of("round", "game_rounds.id"),
    )
    op.create_table(
        "game_players",
        sa.Column("table_id", sa.Text(), primary_key=True),
        sa.Column("learner", sa.Text(), primary_key=True, index=True),
        sa.Column("member", sa.Text(), unique=True),
        sa.Column("nickname", sa.Text()),
        sa.Column("seat", sa.Integer()),
        sa.Column("help", sa.Text(), nullable=False),
        sa.Column("bot_plays", sa.Boolean(), nullable=False),
        sa.Column("joined", sa.Integer(), nullable=False),
        _part_of("table_id", "game_tables.id"),
        _part_of("learner", "learners.id"),
        _part_of("member", "members.learner"),
    )
    op.add_column("sets", sa.Column("deals", sa.Text()))
    op.create_table(
        "played_deals",
        sa.Column("learner", sa.Text(), primary_key=True),
        sa.Column("set_id", sa.Text(), primary_key=True, index=True),
        sa.Column("item", sa.Text(), primary_key=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("result", sa.Text()),
        _part_of("learner", "members.learner"),
        _part_of("set_id", "sets.id"),
    )
