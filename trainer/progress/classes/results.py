"""What a class's members have answered in its sets."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy import Connection, select, true

from trainer.core.reason import Refusal
from trainer.progress.records import Attempt
from trainer.progress.rows import Snapshot
from trainer.progress.storage.database import insert_new
from trainer.progress.storage.tables import devices, learners, members, results, sets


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


@dataclass(frozen=True)
class MemberResults:
    nickname: str
    answers: Mapping[Assignment, Result]
    lessons: Mapping[str, Mapping[str, bool]]  # as in State, for assigned lessons only


@dataclass(frozen=True)
class MissedRule:
    game: str
    rule: str
    skill: str
    times: int
    members: int


@dataclass(frozen=True)
class Results:
    members: tuple[MemberResults, ...]  # by nickname
    missed: tuple[MissedRule, ...]  # those that most members missed first


def note_result(link: Connection, learner: str, assignment: Assignment, attempt: Attempt) -> None:
    """Does nothing unless the set is of the learner's own class, and assigned or projected."""
    allowed = select(sets.c.id).where(
        sets.c.id == assignment.set_id,
        true() if assignment.live else sets.c.assigned,
        sets.c.class_id == members.c.class_id,
        members.c.learner == learner,
    )
    if link.execute(allowed.with_for_update(read=True, key_share=True)).first() is None:
        return
    key = {"learner": learner, "set_id": assignment.set_id, "item": assignment.item}
    is_new = insert_new(
        link,
        results,
        **key,
        game=attempt.game,
        skill=attempt.skill or attempt.theme,
        rule=attempt.rule,
        right_first=attempt.correct and attempt.first_try and not attempt.hinted,
        solved=attempt.correct,
    )
    if attempt.correct and not is_new:
        link.execute(results.update().filter_by(**key).values(solved=True))


def own_results(link: Connection, device: str) -> dict[Assignment, Result]:
    own = select(results).where(results.c.learner == devices.c.learner, devices.c.hash == device)
    return {
        Assignment(row.set_id, row.item): Result(row.right_first, row.solved, row.rule)
        for row in link.execute(own)
    }


def read_results(link: Connection, class_id: str, lessons: set[str]) -> Results:
    in_class = members.c.class_id == class_id
    answers: dict[str, dict[Assignment, Result]] = {}
    misses: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for row in link.execute(select(results).join(members).where(in_class)):
        result = Result(row.right_first, row.solved, row.rule)
        answers.setdefault(row.learner, {})[Assignment(row.set_id, row.item)] = result
        if row.rule:
            misses.setdefault((row.game, row.rule), []).append((row.skill, row.learner))
    people = link.execute(select(members, learners.c.state).join(learners).where(in_class))
    return Results(
        tuple(
            MemberResults(row.nickname, answers.get(row.learner, {}), _steps(row.state, lessons))
            for row in sorted(people, key=lambda row: row.likeness)
        ),
        tuple(
            sorted(
                (_missed(game, rule, cases) for (game, rule), cases in misses.items()),
                key=lambda missed: (-missed.members, -missed.times, missed.rule),
            )
        ),
    )


def _missed(game: str, rule: str, cases: list[tuple[str, str]]) -> MissedRule:
    [(skill, _)] = Counter(skill for skill, _ in sorted(cases)).most_common(1)
    return MissedRule(game, rule, skill, len(cases), len({learner for _, learner in cases}))


def _steps(text: str, lessons: set[str]) -> dict[str, dict[str, bool]]:
    with suppress(Refusal):  # one damaged record must not hide the rest of the class
        done = Snapshot(text=text).state().lessons if lessons else {}
        return {lesson: steps for lesson, steps in done.items() if lesson in lessons}
    return {}
