"""Takes a learner out of the database, and adds a file's learner to one who is in it."""

from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from sqlalchemy import Connection, select

from trainer.progress.device import add_named
from trainer.progress.models.played import MOST_DAYS, MOST_DEALS
from trainer.progress.models.positions import position_key
from trainer.progress.models.records import (
    MOST_EXERCISES,
    MOST_MISTAKES,
    MOST_SLOTS,
    Attempt,
    Practice,
    State,
)
from trainer.progress.models.scorepad import MOST_SCOREPADS
from trainer.progress.models.values import is_taken, likeness
from trainer.progress.scheduling import totals
from trainer.progress.storage import positions, queries
from trainer.progress.storage.repository import Repository
from trainer.progress.storage.tables import attempts, names
from trainer.progress.transfer.file import MOST_ATTEMPTS, ProgressFile, read_file, write_file

T = TypeVar("T")
# How pages, of any release, begin the keys of their answers. Other attempts count by key alone.
_PAGE_KEYS = ("lesson ", "puzzle ", "daily ", "class ", "replay ")


@dataclass(frozen=True)
class Imported:
    """How much was new."""

    attempts: int
    steps: int


def export_learner(repository: Repository, device: str) -> bytes:
    """Works from a locked or full database too, when a copy is most wanted."""
    with repository.database.reading() as connection:
        if connection.dialect.name != "sqlite":  # so that the totals match the attempts
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        learner = queries.current(connection, device)
        own = select(attempts).where(attempts.c.learner == learner.id)
        newest = own.order_by(attempts.c.id.desc()).limit(MOST_ATTEMPTS)
        known = positions.read_all(connection, learner.id)
        helped = {position: one.help for position, one in known.items() if not one.answered}
        with closing(connection.execute(newest)) as found:
            return write_file(learner.name, learner.state(), map(queries.attempt_in, found), helped)


def import_learner(repository: Repository, device: str, data: bytes) -> Imported:
    return import_file(repository, device, read_file(data))


def import_file(
    repository: Repository, device: str, file: ProgressFile, name: str | None = None
) -> Imported:
    """Into the current learner, or the one of this `name`, who is made if need be."""
    with repository.at_once() as connection:
        if name is not None:
            _switch_to(connection, device, name)
        learner = queries.lock_learner(connection, device, None)
        state, owner = learner.state(), str(learner.id)
        new = _new_attempts(connection, owner, file)
        if new:
            connection.execute(attempts.insert(), [queries.attempt_row(owner, one) for one in new])
        positions.note_file(connection, owner, new, file.helped)
        steps = _steps(state)
        _merge(state, file.state, new)
        queries.save(connection, learner, state)
        here = queries.names_on(connection, device).values()
        if not learner.name and not is_taken(file.name, here):
            own = names.update().filter_by(device=device, learner=learner.id)
            connection.execute(own.values(name=file.name))
    repository.read(device)
    return Imported(len(new), _steps(state) - steps)


def _switch_to(connection: Connection, device: str, name: str) -> None:
    queries.lock_device(connection, device)
    for learner, known_as in queries.names_on(connection, device).items():
        if likeness(known_as) == likeness(name):
            return queries.make_current(connection, device, learner)
    add_named(connection, device, name)


def _new_attempts(connection: Connection, learner: str, file: ProgressFile) -> list[Attempt]:
    """A position that was answered here and there alike counts once."""
    keys = set(connection.execute(select(attempts.c.key).filter_by(learner=learner)).scalars())
    known = positions.read_all(connection, learner)

    def counted(attempt: Attempt) -> Attempt:
        record = attempt.key.startswith(_PAGE_KEYS) and known.get(position_key(attempt.puzzle))
        return record.counted(attempt) if record and record.answered else attempt

    return list({one.key: counted(one) for one in file.attempts if one.key not in keys}.values())


def _steps(state: State) -> int:
    return sum(map(len, state.lessons.values()))


def _merge(ours: State, theirs: State, new: list[Attempt]) -> None:
    """Nothing of ours is replaced: the file only adds."""
    ours.language = ours.language or theirs.language
    ours.rules = _filled(ours.rules, theirs.rules)
    ours.preferences = _filled(ours.preferences, theirs.preferences)
    ours.places = _filled(ours.places, theirs.places)
    ours.saved_games = _filled(ours.saved_games, theirs.saved_games)
    ours.open_puzzles = _filled(ours.open_puzzles, theirs.open_puzzles, MOST_SLOTS)
    ours.exercises = _filled(ours.exercises, theirs.exercises, MOST_EXERCISES)
    ours.scorepads = _filled(ours.scorepads, theirs.scorepads, MOST_SCOREPADS)
    ours.days = sorted({*ours.days, *theirs.days})[-MOST_DAYS:]
    untaken = {test: n for test, n in theirs.retakes.items() if test not in ours.lessons}
    ours.retakes = _filled(ours.retakes, untaken)
    for lesson, steps in theirs.lessons.items():
        if ours.retakes.get(lesson) == theirs.retakes.get(lesson):  # two takes of a test stay apart
            ours.lessons[lesson] = steps | ours.lessons.get(lesson, {})
    for lesson, retries in theirs.retries.items():
        ours.retries[lesson] = retries | ours.retries.get(lesson, {})
    for game in dict.fromkeys([*theirs.games, *(attempt.game for attempt in new)]):
        answers = [attempt for attempt in new if attempt.game == game]
        ours.games[game] = _joined(ours.practice(game), theirs.practice(game), answers)


def _joined(ours: Practice, theirs: Practice, new: list[Attempt]) -> Practice:
    if theirs.answered and not ours.answered:
        joined, extra = theirs, ours  # their totals already count these attempts
    else:
        joined, extra = ours, theirs
        for attempt in new:
            totals.count(joined, attempt)
    joined.best_streak = max(ours.best_streak, theirs.best_streak)
    joined.daily = max(filter(None, (ours.daily, theirs.daily)), default=None)
    joined.session = max(filter(None, (ours.session, theirs.session)), default=None)
    deals = sorted((theirs.deals | ours.deals).items(), key=lambda item: item[1].at)
    joined.deals = dict(deals[-MOST_DEALS:])
    # A position from a game has no attempt to bring it along. If seen, it was replayed.
    played = {k: m for k, m in extra.mistakes.items() if m.played and k not in joined.seen}
    joined.mistakes = _filled(joined.mistakes, played, MOST_MISTAKES)
    return joined


def _filled(ours: dict[str, T], theirs: dict[str, T], most: int | None = None) -> dict[str, T]:
    """Ours stay last, which is newest, and theirs take only the room that is left."""
    missing = ((key, item) for key, item in theirs.items() if key not in ours)
    return dict(islice(missing, None if most is None else most - len(ours))) | ours
