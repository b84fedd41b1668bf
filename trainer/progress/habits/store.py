"""A learner's habit records in one game."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import astuple, dataclass

from trainer.accounts.learner import Learner
from trainer.accounts.rows import LearnerTable
from trainer.core.advice import HabitCheck
from trainer.progress.habits.record import Chance, Example, HabitRecord

MOST_HABITS = 50

HABITS = LearnerTable[HabitRecord]("habits", HabitRecord, most=MOST_HABITS, optional=True)


@dataclass(frozen=True)
class CheckedMove:
    """One graded decision, and how it stands with the playbook."""

    key: str  # the same for the same decision, wherever it is met
    checks: tuple[HabitCheck, ...]
    is_poor: bool
    example: Example | None = None  # if a puzzle can hold its position
    in_deal: bool = False


class HabitStore:
    def __init__(self, me: Learner, game: str) -> None:
        self._me, self.records = me, HABITS.of(me, game)

    def record(self, habit: str) -> HabitRecord:
        return self.records.get(habit) or HabitRecord()

    @contextmanager
    def changing(self, habit: str) -> Iterator[HabitRecord]:
        with self._me.writing():
            record = self.record(habit)
            yield record
            self.records[habit] = record

    def note(self, moves: Iterable[CheckedMove]) -> None:
        """Noting a move again adds nothing."""
        records: dict[str, HabitRecord] = {}
        changed: set[str] = set()
        with self._me.writing():
            for move in moves:
                for check in move.checks:
                    record = records.setdefault(check.habit, self.record(check.habit))
                    facts = {"kept": check.kept, "cost": check.cost, "evidence": check.evidence}
                    chance = Chance(key=move.key, in_deal=move.in_deal, case=check.case, **facts)
                    example = move.example if move.is_poor and not check.kept else None
                    if record.add(chance, example):
                        changed.add(check.habit)
            self.records.update({habit: records[habit] for habit in sorted(changed)})

    def merge(self, theirs: Mapping[str, HabitRecord]) -> None:
        """From a progress file."""
        for habit, record in theirs.items():
            ours = self.records.get(habit)
            self.records[habit] = ours.merged(record) if ours else record


def write_checks(checks: Iterable[HabitCheck]) -> str | None:
    """As class work keeps them for the teacher."""
    listed = list(map(astuple, checks))
    return json.dumps(listed) if listed else None


def read_checks(text: str) -> list[HabitCheck]:
    return [HabitCheck(*check) for check in json.loads(text)]
