"""Which habits a class breaks, from its sets and its tables. Private practice is no part of it."""

from dataclasses import dataclass, field

from sqlalchemy import Connection, select

from trainer.classroom.schema import members, results
from trainer.matches.played_deals import deals
from trainer.progress.habits.store import read_checks

LATEST_DEALS = 500


@dataclass
class ClassHabit:
    game: str
    habit: str
    chances: int = 0
    broken: int = 0
    cost: float = 0.0
    learners: set[str] = field(default_factory=set)  # who broke it


def read_habits(connection: Connection, class_id: str) -> list[ClassHabit]:
    """Those that were broken, the costliest first."""
    in_class = members.c.class_id == class_id
    answers = select(*results.c["learner", "game", "habits"]).join(members)
    played = select(*deals.c["learner", "game", "habits"])
    played = played.join(members, members.c.learner == deals.c.learner)
    queries = (
        answers.where(in_class, results.c.habits.is_not(None)),
        played.where(in_class, deals.c.class_id == class_id, deals.c.habits.is_not(None))
        .where(~deals.c.repeat)
        .order_by(deals.c.at.desc())
        .limit(LATEST_DEALS),
    )
    totals: dict[tuple[str, str], ClassHabit] = {}
    for learner, game, text in (row for query in queries for row in connection.execute(query)):
        for check in read_checks(text):
            total = totals.setdefault((game, check.habit), ClassHabit(game, check.habit))
            total.chances += 1
            if not check.kept:
                total.broken += 1
                total.cost += check.cost
                total.learners.add(learner)
    return sorted((total for total in totals.values() if total.broken), key=lambda t: -t.cost)
