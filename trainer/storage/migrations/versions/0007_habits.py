"""Learners' habits, the chance to guess a puzzle, and players who share a device."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "habits",
        sa.Column("learner", sa.Text(), primary_key=True),
        sa.Column("scope", sa.Text(), primary_key=True),
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["learner"], ["learners.id"], ondelete="CASCADE"),
    )
    op.add_column("attempts", sa.Column("guess", sa.Double(), nullable=False, server_default="0"))
    op.add_column("results", sa.Column("habits", sa.Text()))
    op.add_column("deals", sa.Column("class_id", sa.Text()))
    op.add_column("deals", sa.Column("habits", sa.Text()))
    op.add_column("game_players", sa.Column("device", sa.Text()))
    op.create_index("ix_game_players_device", "game_players", ["device"])
