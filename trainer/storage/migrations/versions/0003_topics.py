"""The versions that tell waiting pages of a change, and who is there to see it."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "topics",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("version", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("seen", sa.Double(), nullable=False),
        sa.Column("away", sa.Boolean(), nullable=False),
    )
    op.create_index("ix_presence_topic", "presence", ["topic"])
