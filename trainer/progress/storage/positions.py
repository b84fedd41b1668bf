"""Reads and writes the table of positions, inside a given transaction."""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, bindparam, select

from trainer.progress.models.positions import Help, PositionRecord, position_key
from trainer.progress.models.records import Attempt
from trainer.progress.storage.database import insert_new
from trainer.progress.storage.tables import positions

_ONE = select(positions.c.help, positions.c.right_first).where(
    positions.c.learner == bindparam("learner"), positions.c.position == bindparam("position")
)
_UNANSWERED = positions.c.right_first.is_(None)


def read(connection: Connection, learner: str, position: str) -> PositionRecord:
    row = connection.execute(_ONE, {"learner": learner, "position": position}).first()
    return PositionRecord(*row) if row else PositionRecord()


def read_all(connection: Connection, learner: str | None) -> dict[str, PositionRecord]:
    rows = connection.execute(select(positions).where(positions.c.learner == learner))
    return {row.position: PositionRecord(row.help, row.right_first) for row in rows}


def note_help(connection: Connection, learner: str, position: str, help: Help) -> None:
    key = {"learner": learner, "position": position}
    if not insert_new(connection, positions, **key, help=help) and help == "solution":
        connection.execute(positions.update().filter_by(**key).where(_UNANSWERED).values(help=help))


def note_answer(connection: Connection, learner: str, attempt: Attempt) -> None:
    """Only the first answer to a position is kept."""
    if not attempt.puzzle:
        return
    key, row = {"learner": learner, "position": position_key(attempt.puzzle)}, _row(attempt)
    if not insert_new(connection, positions, **key, **row):
        unanswered = positions.update().filter_by(**key).where(_UNANSWERED)
        connection.execute(unanswered.values(right_first=row["right_first"]))


def note_file(
    connection: Connection, learner: str, attempts: Iterable[Attempt], helped: Mapping[str, Help]
) -> None:
    """The same for all of a progress file, with one statement for what is new."""
    known, new = read_all(connection, learner), dict[str, dict[str, Any]]()
    for attempt in (one for one in attempts if one.puzzle):
        if (position := position_key(attempt.puzzle)) not in known:
            new.setdefault(position, _row(attempt))
        elif not known[position].answered:
            note_answer(connection, learner, attempt)
    for position, help in helped.items():
        if position not in known:
            new.setdefault(position, {"help": help, "right_first": None})
    if new:
        rows = [{"learner": learner, "position": key, **row} for key, row in new.items()]
        connection.execute(positions.insert(), rows)


def _row(attempt: Attempt) -> dict[str, Any]:
    return {"help": "hint" if attempt.hinted else "", "right_first": attempt.right_first}
