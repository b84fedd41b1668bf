"""Takes each learner's one document apart, into rows that each feature owns."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_DOCUMENT_TABLES = (
    *("lesson_progress", "bookmarks", "practice", "mistakes", "open_puzzles", "exercises"),
    *("practice_days", "saved_matches", "record_drafts", "scorepads"),
)
_TEACHERS_KEY = re.compile(r"teaches-([0-9a-f]{8})(?:-([0-9]+))?")

Row = tuple[str, dict[str, Any]]  # a table's name, and its values


def upgrade() -> None:
    # Dropping a column would make an older SQLite copy the table, and so delete all that it owns.
    op.execute("ALTER TABLE learners RENAME COLUMN state TO settings")
    op.execute("ALTER TABLE learners RENAME COLUMN departure TO notice")
    op.add_column(
        "learners", sa.Column("stamp", sa.BigInteger(), nullable=False, server_default="0")
    )
    op.add_column(
        "learners", sa.Column("utc_offset", sa.Integer(), nullable=False, server_default="0")
    )
    tables = {table.name: table for table in _create_tables()}
    _split_learners(tables)
    _move_homework(tables["saved_matches"])
    op.execute(
        "DELETE FROM scorepad_links WHERE NOT EXISTS (SELECT 1 FROM scorepads"
        " WHERE scorepads.learner = scorepad_links.learner AND scorepads.key = scorepad_links.pad)"
    )
    op.execute(
        "UPDATE learners SET visitor_since = NULL WHERE id IN (SELECT learner FROM teacher_keys)"
    )
    op.execute(
        "UPDATE game_players SET nickname = (SELECT nickname FROM members"
        " WHERE members.learner = game_players.member) WHERE member IS NOT NULL"
    )


def _of_learner(**options: Any) -> sa.Column[str]:
    owner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    return sa.Column("learner", sa.Text(), owner, nullable=False, **options)


def _create_tables() -> Iterator[sa.Table]:
    for name in _DOCUMENT_TABLES:
        yield op.create_table(
            name,
            _of_learner(primary_key=True),
            sa.Column("scope", sa.Text(), primary_key=True),
            sa.Column("key", sa.Text(), primary_key=True),
            sa.Column("value", sa.Text(), nullable=False),
            sa.Column("serial", sa.BigInteger(), nullable=False),
        )
    yield op.create_table(
        "deals",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        _of_learner(),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("bid_made", sa.Boolean()),
        sa.Column("cost", sa.Double()),
        sa.Column("theme", sa.Text()),
        sa.Column("repeat", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("origin", sa.Text()),
        sa.Column("held_by", sa.Text(), index=True),
        sa.Column("play", sa.Text()),
        sa.UniqueConstraint("learner", "game", "key", name="deals_once"),
    )
    op.create_index("ix_deals_latest", "deals", ["learner", "game", "id"])
    yield op.create_table(
        "teacher_keys",
        sa.Column("device", sa.Text(), primary_key=True),
        sa.Column("secret", sa.Text(), primary_key=True),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column(
            "learner", sa.Text(), sa.ForeignKey("learners.id", ondelete="SET NULL"), index=True
        ),
    )


def _split_learners(tables: dict[str, sa.Table]) -> None:
    connection = op.get_bind()
    read = sa.text("SELECT settings FROM learners WHERE id = :id")
    write = sa.text("UPDATE learners SET settings = :settings WHERE id = :id")
    devices = connection.execute(sa.text("SELECT hash FROM devices")).scalars()
    by_prefix = {device[:8]: device for device in devices}
    keys: dict[tuple[str, str], dict[str, Any]] = {}
    for learner in connection.execute(sa.text("SELECT id FROM learners")).scalars().all():
        try:
            state = json.loads(connection.execute(read, {"id": learner}).scalar_one())
            rows = [*_documents(state), *_deals(state)]
            found = list(_teachers_keys(state.get("preferences", {}), by_prefix))
            settings = _settings(state)
        except (ValueError, TypeError, KeyError, AttributeError):
            continue  # a damaged record stays as it is, and its learner is told
        for name, table in tables.items():
            own = [row | {"learner": learner} for wanted, row in rows if wanted == name]
            op.bulk_insert(table, own)
        keys |= {(key["device"], key["secret"]): key | {"learner": learner} for key in found}
        connection.execute(write, {"id": learner, "settings": json.dumps(settings)})
    op.bulk_insert(tables["teacher_keys"], list(keys.values()))


def _settings(state: dict[str, Any]) -> dict[str, Any]:
    preferences = {
        name: value
        for name, value in state.get("preferences", {}).items()
        if not _TEACHERS_KEY.fullmatch(name) and name != "table-deals-filed"
    }
    rules = state.get("rules", {})
    return {"language": state.get("language"), "rules": rules, "preferences": preferences}


def _documents(state: dict[str, Any]) -> Iterator[Row]:
    def rows(table: str, items: dict[str, Any], scope: str = "") -> Iterator[Row]:
        for serial, (key, value) in enumerate(items.items(), 1):
            yield table, {"scope": scope, "key": key, "value": json.dumps(value), "serial": serial}

    lessons: dict[str, dict[str, Any]] = {}
    for part, field in (("lessons", "steps"), ("retries", "retries"), ("retakes", "retakes")):
        for lesson, value in state.get(part, {}).items():
            lessons.setdefault(lesson, {})[field] = value
    yield from rows("lesson_progress", lessons)
    yield from rows("bookmarks", state.get("places", {}))
    yield from rows("open_puzzles", state.get("open_puzzles", {}))
    yield from rows("exercises", state.get("exercises", {}))
    yield from rows("scorepads", state.get("scorepads", {}))
    yield from rows("practice_days", dict.fromkeys(state.get("days", ()), True))
    for game, saved in state.get("saved_games", {}).items():
        yield from rows("saved_matches", {"own": saved}, game)
    totals = {}
    for game, practice in state.get("games", {}).items():
        totals[game] = {k: v for k, v in practice.items() if k not in ("mistakes", "deals")}
        yield from rows("mistakes", practice.get("mistakes", {}), game)
    yield from rows("practice", totals)


def _deals(state: dict[str, Any]) -> Iterator[Row]:
    for game, practice in state.get("games", {}).items():
        for key, deal in practice.get("deals", {}).items():
            known = {name: deal.get(name) for name in ("won", "bid_made", "cost", "theme")}
            at = datetime.fromisoformat(deal["at"]).timestamp()
            yield "deals", {"game": game, "key": key, "at": at, **known}


def _teachers_keys(
    preferences: dict[str, Any], devices: dict[str, str]
) -> Iterator[dict[str, Any]]:
    """A preference's name held the start of the browser's hash, and a slot."""
    for name, secret in preferences.items():
        found = _TEACHERS_KEY.fullmatch(name)
        if found and found[2] and found[1] in devices and secret and isinstance(secret, str):
            last_used = str(preferences.get(f"teaches-{found[1]}", 0)) == found[2]
            yield {"device": devices[found[1]], "secret": secret, "serial": int(last_used)}


def _move_homework(saved_matches: sa.Table) -> None:
    """A game of a set's deal is now saved like any other. The class keeps only finished ones."""
    connection = op.get_bind()
    keep = sa.text(
        "UPDATE played_deals SET game = :game"
        " WHERE learner = :learner AND set_id = :set_id AND item = :item"
    )
    for row in connection.execute(sa.text("SELECT * FROM played_deals")).mappings().all():
        played = json.loads(row["game"])
        again = played.get("again", False)
        helped = {"helped": played.get("helped", False) or again}
        saved = json.dumps({"version": played["version"], "document": played["document"] | helped})
        place = {"learner": row["learner"], "scope": f"set {row['set_id']}", "key": row["item"]}
        op.bulk_insert(saved_matches, [place | {"value": saved, "serial": 1}])
        connection.execute(keep, dict(row) | {"game": "" if again else saved})
    op.execute("DELETE FROM played_deals WHERE result IS NULL")
