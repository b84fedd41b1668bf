"""A learner's answers, and what follows from them."""

from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from typing import Annotated, Any

from cachetools import LRUCache
from pydantic import Field
from sqlalchemy import select

from trainer.accounts.learner import Learner
from trainer.accounts.rows import LearnerTable, Rows
from trainer.core.fields import validated
from trainer.core.game import AnyQuestion, Game
from trainer.progress import positions
from trainer.progress.attempts import (
    ADD_ATTEMPT,
    Attempt,
    attempt_in,
    attempt_row,
    attempts,
    puzzle_of,
)
from trainer.progress.positions import Help, PositionRecord, position_key
from trainer.progress.practice import MOST_MISTAKES, Mistake, Practice
from trainer.progress.scheduling import totals
from trainer.storage.clock import now
from trainer.storage.database import Unavailable
from trainer.storage.keys import fingerprint
from trainer.storage.values import Count, Flag, StoredModel

MOST_OPEN_PUZZLES = 40
MOST_EXERCISES = 20
_POSITIONS_KNOWN = 16  # to a tab, so that the one on its table is read once


class ExerciseState(StoredModel):
    """How far a learner has come with a question on the table, so that a reload shows the same."""

    tries: Count = 0
    hinted: Flag = False
    watched: Flag = False  # the moves that a drill of memory shows first
    taps: Annotated[str, Field(max_length=20_000)] = ""  # the answer on show
    given_up: Flag = False
    clean: Flag | None = None  # whether the first answer here was right with no hint


PRACTICE = LearnerTable[Practice]("practice", Practice, optional=True)
MISTAKES = LearnerTable[Mistake]("mistakes", Mistake, most=MOST_MISTAKES)
DAYS = LearnerTable[bool]("practice_days", bool, optional=True)
EXERCISES = LearnerTable[ExerciseState](
    "exercises", ExerciseState, most=MOST_EXERCISES, optional=True
)
OPEN_PUZZLES = LearnerTable[dict[str, Any]](
    "open_puzzles", dict[str, Any], most=MOST_OPEN_PUZZLES, is_work=False
)


class Progress:
    """Each change is stored before it returns, or raises Unavailable."""

    def __init__(self, me: Learner) -> None:
        self._me = me
        self.exercises = EXERCISES.of(me)
        self.open_puzzles = OPEN_PUZZLES.of(me)

    def practice(self, game: str) -> Practice:
        return PRACTICE.of(self._me).get(game) or Practice()

    @contextmanager
    def changing(self, game: str) -> Iterator[Practice]:
        with self._me.writing():
            practice = self.practice(game)
            yield practice
            PRACTICE.of(self._me)[game] = practice

    # Answers

    def position(self, key: str) -> PositionRecord:
        """By `position_key`. While the database is out, the record is empty."""
        me, known = self._me, self._positions
        if me.id and key not in known:
            with suppress(Unavailable), me.database.read_one() as connection:
                known[key] = positions.read(connection, me.id, key)
        return known.get(key) or PositionRecord()

    def take_help(self, position: str, help: Help) -> None:
        """From now on, no first answer to this position is unaided."""
        with self._me.writing():
            self._set_position(position, self.position(position).after_help(help))

    def answer(self, attempt: Attempt) -> Attempt | None:
        """Records an answer so that its position counts once, wherever it is met.

        Gives the attempt as it counted, or None if this very answer has counted already.
        """
        me, position = self._me, position_key(attempt.puzzle)
        with me.writing() as connection:
            record = self.position(position)
            counted = record.counted(attempt)
            if not ADD_ATTEMPT.change(connection, **attempt_row(me.id, counted)):
                return None if counted.first_try else counted
            if attempt.puzzle:
                self._set_position(position, record.after_answer(counted))
            if counted.first_try:
                with self.changing(counted.game) as practice:
                    totals.count(practice, self.mistakes(counted.game), counted)
            self.note_day(me.today)
        return counted

    def latest_answers(self, game: str, themes: Sequence[str], most: int) -> list[Attempt]:
        """First answers in these themes, the newest first; none while the database is out."""
        own = select(attempts).filter_by(learner=self._me.id, game=game, first_try=True)
        wanted = own.where(attempts.c.theme.in_(themes), attempts.c.source != "replay")
        with suppress(Unavailable), self._me.database.read_one() as connection:
            rows = connection.execute(wanted.order_by(attempts.c.id.desc()).limit(most))
            return list(map(attempt_in, rows))
        return []

    def forget_positions(self) -> None:
        """After they were written some other way."""
        self._positions.clear()

    @property
    def _positions(self) -> MutableMapping[str, PositionRecord]:
        if "positions" not in self._me.cache:
            self._me.cache["positions"] = LRUCache(_POSITIONS_KNOWN)
        known: MutableMapping[str, PositionRecord] = self._me.cache["positions"]
        return known

    def _set_position(self, key: str, record: PositionRecord) -> None:
        if record != self.position(key):
            with self._me.writing() as connection:
                positions.write(connection, self._me.id, [(key, record)])
                self._positions[key] = record

    # Mistakes

    def mistakes(self, game: str) -> Rows[Mistake]:
        """By the fingerprint of their shape, the oldest first. Solving one drops it."""
        return MISTAKES.of(self._me, game)

    def add_mistake(self, game: Game, question: AnyQuestion, theme: str = "") -> None:
        """Puts a position from a played game among the mistakes to replay."""
        fields = {"puzzle": puzzle_of(game, question), "theme": theme or question.themes[0].id}
        mistake = validated(Mistake, fields | {"played": True, "at": now()})
        self.mistakes(game.id)[fingerprint(question.shape())] = mistake

    def postpone_mistake(self, game: str, mark: str) -> None:
        """Puts it after all the others."""
        with self._me.writing():
            if mark in (mistakes := self.mistakes(game)):
                mistakes[mark] = mistakes[mark]

    # Streaks and days

    def reach_streak(self, game: str, length: int) -> None:
        with self.changing(game) as practice:
            practice.best_streak = max(practice.best_streak, length)

    def finish_daily(self, game: str, day: date) -> None:
        with self.changing(game) as practice:
            practice.daily = self._later(practice.daily, day)

    def finish_check_up(self, game: str) -> None:
        with self.changing(game) as practice:
            practice.checked_up = True

    def _later(self, stored: date | None, day: date) -> date:
        """A day that a clock ahead has left does not count."""
        return stored if stored and day < stored <= self._me.today + timedelta(days=1) else day

    @property
    def days(self) -> set[date]:
        """Those with any practice, by the learner's clock."""
        return set(map(date.fromisoformat, DAYS.of(self._me)))

    def note_day(self, day: date) -> None:
        if str(day) not in (days := DAYS.of(self._me)):
            days[str(day)] = True
