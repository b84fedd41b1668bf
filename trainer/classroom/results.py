"""What a class's members have answered in its sets."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Row, select, true

from trainer.classroom.schema import members, played_deals, results, sets
from trainer.classroom.topics import answers_topic
from trainer.core.advice import HabitCheck
from trainer.progress.attempts import Attempt
from trainer.progress.habits.store import write_checks
from trainer.progress.lessons import LESSONS
from trainer.storage.database import insert_new
from trainer.storage.keys import fingerprint
from trainer.storage.topics import bump


@dataclass(frozen=True)
class Assignment:
    """One item of a set. The page names items; a name should outlast edits to the set."""

    set_id: str
    item: str
    live: bool = field(default=False, compare=False)  # answered from the projector


@dataclass(frozen=True)
class Result:
    right_first: bool  # at the first try, with no hint
    solved: bool
    rule: str | None  # the first rule missed
    helped: bool = False  # a hint or the solution came before any right answer
    repeated: bool = False  # the learner had answered the position before it was set


@dataclass(frozen=True)
class DealResult:
    """How a set's deal went, the first time that it was played to its end."""

    points: tuple[int, ...]  # by side, the learner's first
    mistakes: int | None  # as its review counts them; None until then, or with no coach
    helped: bool


def deal_result(text: str) -> DealResult:
    stored = json.loads(text)
    return DealResult(tuple(stored["points"]), stored["mistakes"], stored["helped"])


@dataclass(frozen=True)
class MemberResults:
    nickname: str
    answers: Mapping[Assignment, Result]
    lessons: Mapping[str, Mapping[str, bool]]  # the steps done, of assigned lessons only
    # Pages use only which steps are done: how one went may be from before it was assigned.
    deals: Mapping[Assignment, DealResult] = field(default_factory=dict)


@dataclass(frozen=True)
class MissedRule:
    game: str
    rule: str
    skill: str
    times: int
    members: int
    cases: tuple[tuple[str, str], ...] = field(default=(), compare=False)  # nickname and set


@dataclass(frozen=True)
class Results:
    """`members` may be a part of the class; the rest is always of all of it."""

    members: tuple[MemberResults, ...]  # by nickname
    missed: tuple[MissedRule, ...]  # those that most members missed first
    nicknames: tuple[str, ...]
    answered: frozenset[str]  # the sets in which anyone has a result


def class_of_set(
    connection: Connection, learner: str | None, set_id: str, live: bool = False
) -> str | None:
    """None unless the set is of the learner's own class, and assigned or `live`."""
    allowed = select(sets.c.class_id).where(
        sets.c.id == set_id,
        true() if live else sets.c.assigned,
        sets.c.class_id == members.c.class_id,
        members.c.learner == learner,
    )
    return connection.execute(allowed.with_for_update(read=True, key_share=True)).scalar()


def note_result(
    connection: Connection,
    learner: str,
    assignment: Assignment,
    attempt: Attempt,
    checks: Iterable[HabitCheck] = (),
) -> bool:
    """Says if it is new. The set must be of the learner's own class, and assigned or projected."""
    class_id = class_of_set(connection, learner, assignment.set_id, live=assignment.live)
    if class_id is None:
        return False
    bump(connection, answers_topic(class_id))
    key = {"learner": learner, "set_id": assignment.set_id, "item": assignment.item}
    is_new = insert_new(
        connection,
        results,
        **key,
        game=attempt.game,
        skill=attempt.skill or attempt.theme,
        rule=attempt.rule,
        right_first=attempt.right_first,
        solved=attempt.correct,
        helped=attempt.hinted,
        repeated=not attempt.first_try,
        habits=write_checks(checks),
    )
    if not is_new:
        later = {"solved": attempt.correct} | ({"helped": True} if attempt.hinted else {})
        connection.execute(results.update().filter_by(**key, solved=False).values(later))
    return is_new


def step_item(lesson: str, step: str) -> str:
    """A lesson step's name among a set's items."""
    return fingerprint(f"{lesson} {step}")


def _result(row: Row[Any]) -> Result:
    return Result(row.right_first, row.solved, row.rule, row.helped, row.repeated)


def own_results(connection: Connection, learner: str | None) -> dict[Assignment, Result]:
    own = select(results).filter_by(learner=learner)
    return {Assignment(row.set_id, row.item): _result(row) for row in connection.execute(own)}


def read_results(
    connection: Connection,
    class_id: str,
    lessons: set[str],
    part: slice,
    items: Collection[Assignment] | None,
    order: Callable[[str], Any],
) -> Results:
    """With `items`, only misses in those count among the rules missed."""
    in_class = members.c.class_id == class_id
    people = connection.execute(select(members.c.learner, members.c.nickname).where(in_class))
    nicknames = {row.learner: row.nickname for row in sorted(people, key=lambda row: order(row[1]))}
    wanted = list(nicknames)[part]
    answers: dict[str, dict[Assignment, Result]] = {learner: {} for learner in wanted}
    for row in connection.execute(select(results).where(results.c.learner.in_(wanted))):
        answers[row.learner][Assignment(row.set_id, row.item)] = _result(row)
    steps = steps_done(connection, wanted, lessons)
    played = select(*played_deals.c["learner", "set_id", "item", "result"])
    deals: dict[str, dict[Assignment, DealResult]] = {learner: {} for learner in wanted}
    for row in connection.execute(played.where(played_deals.c.learner.in_(wanted))):
        deals[row.learner][Assignment(row.set_id, row.item)] = deal_result(row.result)
    answered = select(sets.c.id).where(
        sets.c.class_id == class_id,
        select(results).where(results.c.set_id == sets.c.id).exists()
        | played.where(played_deals.c.set_id == sets.c.id).exists(),
    )
    return Results(
        tuple(
            MemberResults(nicknames[one], answers[one], steps[one], deals[one]) for one in wanted
        ),
        _missed(connection, class_id, items),
        tuple(nicknames.values()),
        frozenset(connection.execute(answered).scalars()),
    )


def _missed(
    connection: Connection, class_id: str, items: Collection[Assignment] | None
) -> tuple[MissedRule, ...]:
    columns = (results.c.game, results.c.rule, results.c.skill, results.c.set_id, results.c.item)
    wrong = select(*columns, members.c.nickname).select_from(results.join(members))
    wrong = wrong.where(members.c.class_id == class_id, results.c.rule.is_not(None))
    cases: dict[tuple[str, str], list[tuple[str, str, str]]] = {}
    for game, rule, skill, set_id, item, nickname in connection.execute(wrong):
        if items is None or Assignment(set_id, item) in items:
            cases.setdefault((game, rule), []).append((skill, nickname, set_id))
    missed = []
    for (game, rule), found in cases.items():
        [(skill, _)] = Counter(sorted(case[0] for case in found)).most_common(1)
        who = tuple(case[1:] for case in found)
        missed.append(MissedRule(game, rule, skill, len(who), len(dict(who)), who))
    return tuple(sorted(missed, key=lambda one: (-one.members, -one.times, one.rule)))


def steps_done(
    connection: Connection, learners: Collection[str], lessons: Collection[str]
) -> dict[str, dict[str, dict[str, bool]]]:
    """By learner and lesson."""
    return {
        learner: {lesson: progress.steps for lesson, progress in begun.items()}
        for learner, begun in LESSONS.of_many(connection, learners, lessons).items()
    }
