"""One record for each position that a learner has met, and one vote for each slide."""

import json
import time
from hashlib import blake2b
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("learners", sa.Column("visitor_since", sa.Double()))
    op.add_column("learners", sa.Column("departure", sa.Text()))
    op.create_index("ix_learners_visitor_since", "learners", ["visitor_since"])
    op.execute(sa.text("UPDATE learners SET visitor_since = :now").bindparams(now=time.time()))
    op.add_column("classes", sa.Column("slides", sa.Text()))
    op.add_column("members", sa.Column("return_until", sa.Double()))
    op.add_column("sets", sa.Column("plan", sa.Text()))
    for table, flag in (("sets", "edited"), ("results", "helped"), ("results", "repeated")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    _key_votes_by_turn()
    _fill_positions()


def _key_votes_by_turn() -> None:
    old = sa.Table("votes", sa.MetaData(), autoload_with=op.get_bind())
    kept = [dict(row) for row in op.get_bind().execute(old.select()).mappings()]
    op.drop_table("votes")
    votes = op.create_table(
        "votes",
        sa.Column("learner", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("correct", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["classes.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["learner"], ["members.learner"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("learner", "turn"),
    )
    op.create_index("ix_votes_turn", "votes", ["class_id", "turn"])
    op.bulk_insert(votes, kept)


def _fill_positions() -> None:
    """From the puzzle that each answer holds, whatever key the answer was stored under."""
    positions = op.create_table(
        "positions",
        sa.Column("learner", sa.Text(), nullable=False),
        sa.Column("position", sa.Text(), nullable=False),
        sa.Column("help", sa.Text(), nullable=False),
        sa.Column("right_first", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(["learner"], ["learners.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("learner", "position"),
    )
    connection = op.get_bind()
    answers = sa.text(
        "SELECT puzzle, correct, first_try, hinted FROM attempts "
        "WHERE learner = :learner ORDER BY id DESC"
    )
    for learner in connection.execute(sa.text("SELECT id FROM learners")).scalars().all():
        first = {
            _position_key(puzzle): row
            for row in connection.execute(answers, {"learner": learner})
            if (puzzle := json.loads(row.puzzle))
        }
        rows = [
            {
                "learner": learner,
                "position": position,
                "help": "hint" if row.hinted else "",
                "right_first": bool(row.correct and row.first_try and not row.hinted),
            }
            for position, row in first.items()
        ]
        op.bulk_insert(positions, rows)


def _position_key(puzzle: dict[str, Any]) -> str:
    fields = {k: v for k, v in puzzle.items() if k not in ("id", "title", "note", "try")}
    text = json.dumps({"rules": {}} | fields, sort_keys=True)
    return blake2b(text.encode(), digest_size=6).hexdigest()
