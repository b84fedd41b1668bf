"""What is known of one learner and one position: the help taken, and the first answer."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from sqlalchemy import Boolean, Column, Connection, Table, Text, select

from trainer.progress.attempts import Attempt
from trainer.storage.keys import fingerprint
from trainer.storage.schema import metadata, part_of, required
from trainer.storage.statements import Statement

Help = Literal["", "hint", "solution"]
_LABELS = ("id", "title", "note", "try")

positions = Table(
    "positions",
    metadata,
    part_of("learner", "learners.id", primary_key=True),
    Column("position", Text, primary_key=True),
    *required(Text, "help"),
    Column("right_first", Boolean),  # null until it is answered
)
_ONE = Statement(
    "SELECT help, right_first FROM positions WHERE learner = :learner AND position = :position"
)
_UPSERT = Statement(
    "INSERT INTO positions (learner, position, help, right_first)"
    " VALUES (:learner, :position, :help, :right_first) ON CONFLICT (learner, position)"
    " DO UPDATE SET help = excluded.help, right_first = excluded.right_first"
)


def position_key(puzzle: Mapping[str, Any]) -> str:
    """The same wherever a position is met. Keys are stored, so this must never change.

    `puzzle` is as `puzzle_of` writes it, which leaves out every field and rule at its default.
    """
    fields = {name: value for name, value in puzzle.items() if name not in _LABELS}
    return fingerprint(json.dumps({"rules": {}} | fields, sort_keys=True))


@dataclass(frozen=True)
class PositionRecord:
    help: Help = ""  # the most that was taken before the first answer
    right_first: bool | None = None  # right, and with no help; None until it is answered

    @property
    def answered(self) -> bool:
        return self.right_first is not None

    def counted(self, attempt: Attempt) -> Attempt:
        """The attempt as it counts. After the first, only one dealt as a replay has any effect."""
        if self.answered:
            replay = attempt.first_try and attempt.source == "replay"
            return attempt.model_copy(update={"first_try": replay})
        return attempt.model_copy(update={"hinted": attempt.hinted or bool(self.help)})

    def after_help(self, help: Help) -> Self:
        if self.answered or self.help == "solution":
            return self
        return replace(self, help=help)

    def after_answer(self, attempt: Attempt) -> Self:
        """Only the first answer is kept."""
        if self.answered:
            return self
        help: Help = self.help or ("hint" if attempt.hinted else "")
        return replace(self, help=help, right_first=attempt.right_first)


def read(connection: Connection, learner: str | None, position: str) -> PositionRecord:
    for help, right in _ONE.rows(connection, learner=learner, position=position):
        return PositionRecord(help, None if right is None else bool(right))
    return PositionRecord()


def read_all(connection: Connection, learner: str | None) -> dict[str, PositionRecord]:
    rows = connection.execute(select(positions).where(positions.c.learner == learner))
    return {row.position: PositionRecord(row.help, row.right_first) for row in rows}


def write(
    connection: Connection, learner: str | None, records: Iterable[tuple[str, PositionRecord]]
) -> None:
    _UPSERT.change_many(
        connection,
        [{"learner": learner, "position": key, **vars(record)} for key, record in records],
    )
