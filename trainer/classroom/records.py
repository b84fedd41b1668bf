"""A class and its sets, as the teacher and the members both see them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, Select, select

from trainer.classroom.schema import sets
from trainer.classroom.slides import SlideLog
from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.core.rules import Rules, Setting


@dataclass(frozen=True)
class Live:
    """What is on the projector. Each item shown has a `turn` of its own."""

    turn: int
    item: Mapping[str, Any]
    revealed: bool
    # Whether the answer or the votes have been on the wall, and when it was last put up.
    exposed: bool = field(default=False, compare=False)
    shown_at: float = field(default=0.0, compare=False)


@dataclass(frozen=True)
class Classroom:
    id: str
    title: str  # empty while it only holds sets, and nobody can join
    code: str
    rules: Mapping[str, Mapping[str, Setting]]  # by game
    live: Live | None

    def rules_of(self, game: Game) -> Rules | None:
        """None where the teacher has set none, so that the learner's own apply."""
        return game.rules.read(self.rules[game.id]) if game.id in self.rules else None


@dataclass(frozen=True)
class Seating:
    """What the teacher has chosen for the tables. It holds for one day."""

    day: str
    cards: str = "same"  # or "own", "match", or the key of a set's deal
    help: str = "warn"
    bots: str = Level.BEGINNER
    face_up: bool = False
    # Members' ids as stored, and their nicknames as `Teacher` gives them.
    absent: Sequence[str] = ()


def seating_in(row: Row[Any], day: date) -> Seating:
    stored = json.loads(row.slides or "{}").get("seating", {})
    return Seating(**stored) if stored.get("day") == day.isoformat() else Seating(day.isoformat())


@dataclass(frozen=True)
class ClassSet:
    id: str
    name: str
    puzzles: list[dict[str, Any]]
    lessons: list[str]
    assigned: bool
    plan: str | None = None  # the ready plan that it was made from
    edited: bool = False  # whether its puzzles were changed since, and no longer follow the plan
    deals: list[dict[str, Any]] = field(default_factory=list)


def locked(one_class: Select[Any]) -> Select[Any]:
    """Keeps other changes to the class out, and still lets votes refer to it."""
    return one_class.with_for_update(key_share=True)


def classroom_in(row: Row[Any]) -> Classroom:
    live = None
    if row.live:
        shown = SlideLog(row).of(row.live)
        live = Live(row.turn, json.loads(row.live), row.revealed, shown.exposed, shown.at)
    return Classroom(row.id, row.title, row.code, json.loads(row.rules), live)


def read_sets(connection: Connection, class_id: str, only_assigned: bool) -> list[ClassSet]:
    query = select(sets).where(sets.c.class_id == class_id).order_by(sets.c.made)
    return [
        ClassSet(
            row.id,
            row.name,
            json.loads(row.puzzles),
            json.loads(row.lessons),
            row.assigned,
            row.plan,
            row.edited,
            json.loads(row.deals or "[]"),
        )
        for row in connection.execute(query.where(sets.c.assigned) if only_assigned else query)
    ]
