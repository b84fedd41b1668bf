"""Read-only links to scorepads."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "scorepad_links",
        sa.Column("token", sa.Text(), primary_key=True),
        sa.Column("learner", sa.Text(), nullable=False),
        sa.Column("pad", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["learner"], ["learners.id"], ondelete="CASCADE"),
        sa.UniqueConstraint("learner", "pad"),
    )
