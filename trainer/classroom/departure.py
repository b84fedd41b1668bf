"""Why a learner is no longer in their class, kept until they have read it."""

import json
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, select

from trainer.accounts.learner import leave_notice
from trainer.accounts.schema import learners
from trainer.classroom.schema import members
from trainer.tables.rows import announce_players
from trainer.tables.schema import game_players


@dataclass(frozen=True)
class Departure:
    why: Literal["removed", "deleted", "moved"]
    title: str  # of the class


def read_departure(text: str | None) -> Departure | None:
    return Departure(**json.loads(text)) if text else None


def end_membership(connection: Connection, departure: Departure, *who: ColumnElement[bool]) -> None:
    """Takes members out of a class, with their results, and leaves each a note."""
    leaving = learners.c.id.in_(select(members.c.learner).where(*who))
    leave_notice(connection, leaving, json.dumps(vars(departure)))
    announce_players(connection, game_players.c.member.in_(select(members.c.learner).where(*who)))
    connection.execute(members.delete().where(*who))
