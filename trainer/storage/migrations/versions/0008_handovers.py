"""When each learner was last active, and learners whom the host has handed back to a phone."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("learners", sa.Column("seen", sa.Double()))
    op.execute(
        "UPDATE learners SET seen = (SELECT MAX(at) FROM attempts WHERE learner = learners.id)"
    )
    last_deal = "(SELECT MAX(at) FROM deals WHERE learner = learners.id)"
    op.execute(f"UPDATE learners SET seen = {last_deal} WHERE {last_deal} > COALESCE(seen, 0)")
    op.create_table(
        "handover_codes",
        sa.Column("device", sa.Text(), primary_key=True),
        sa.Column("id", sa.Text(), nullable=False, unique=True),
        sa.Column("code", sa.Text(), nullable=False, unique=True),
        sa.Column("since", sa.Double(), nullable=False),
    )
    op.create_table(
        "handovers",
        sa.Column("device", sa.Text(), primary_key=True),
        sa.Column("learner", sa.Text(), primary_key=True),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("replaced", sa.Text()),
        sa.ForeignKeyConstraint(
            ["device", "learner"], ["names.device", "names.learner"], ondelete="CASCADE"
        ),
    )
    # Their hash had no key, so it gave the address away.
    op.execute("DELETE FROM wrong_codes WHERE asker LIKE 'address %'")
