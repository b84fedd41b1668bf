"""One learner, as a page reads and changes them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any

from sqlalchemy import Connection, select

from trainer.core.fields import validated
from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules, Setting
from trainer.progress.classes.departure import Departure, read_departure
from trainer.progress.classes.results import Assignment, note_result
from trainer.progress.models.played import MOST_DAYS, MOST_DEALS, LoggedDeal
from trainer.progress.models.positions import Help, PositionRecord, position_key
from trainer.progress.models.records import (
    MOST_EXERCISES,
    MOST_MISTAKES,
    MOST_SLOTS,
    Attempt,
    Bookmark,
    ExerciseState,
    Mistake,
    Practice,
    Retry,
    SavedGame,
    State,
    fingerprint,
    puzzle_of,
)
from trainer.progress.models.scorepad import MOST_SCOREPADS, Scorepad
from trainer.progress.models.values import keep_newest, now
from trainer.progress.scheduling import totals
from trainer.progress.scorepad_links import scorepad_topic
from trainer.progress.storage import positions, queries
from trainer.progress.storage.database import Unavailable, insert_new
from trainer.progress.storage.outbox import Saved
from trainer.progress.storage.repository import Change, Conflict, Edit, ExtraWrite, Repository
from trainer.progress.storage.tables import attempts
from trainer.progress.storage.topics import bump


class Learner:
    """Read `state`, which is this object's own copy; change it through the methods.

    No method fails for an outage: each says whether it saved, and keeps `state` up to date.
    A value past its limit raises BadInput.
    """

    def __init__(self, repository: Repository, device: str) -> None:
        self._repository = repository
        self._device = device
        self._damage: Reason | None = None
        self._held: list[Edit] | None = None
        self.lost = False  # whether a change was neither stored nor left waiting
        self._show(repository.read(device))

    @property
    def id(self) -> str | None:
        """None until something has been stored."""
        return self._snapshot.id

    @property
    def name(self) -> str:
        """Empty until the learner gives one."""
        return self._snapshot.name

    @property
    def in_class(self) -> bool:
        return self._snapshot.in_class

    @property
    def shares_device(self) -> bool:
        return self._snapshot.shares_device

    @property
    def departure(self) -> Departure | None:
        """Why they are no longer in their class, until `Member.dismiss_departure`."""
        return read_departure(self._snapshot.departure)

    def reload(self) -> None:
        """Becomes the device's current learner as stored now, who may be someone else."""
        if (stored := self._repository.read(self._device)) != self._snapshot:
            self._show(stored)

    @property
    def problem(self) -> Reason | None:
        """Why progress is not being saved now; None when all is well."""
        if self._repository.outbox.waiting(self._device):
            return Saved.WAITING.reason
        return self._damage or self._repository.database.fault

    @contextmanager
    def together(self) -> Iterator[None]:
        """Stores the block's changes in one transaction at its end. `state` shows them then."""
        edits: list[Edit] = []
        self._held = edits
        try:
            yield
        finally:
            self._held = None
            self._store(edits)

    # Settings

    def set_language(self, code: str) -> Saved:
        code = str(_checked(language=code).language)
        return self._write(lambda state: setattr(state, "language", code))

    def set_rules(self, game: str, rules: Rules) -> Saved:
        checked = _checked(rules={game: rules.changes()}).rules
        return self._write(lambda state: state.rules.update(checked))

    def set_preference(self, name: str, value: Setting) -> Saved:
        """`name` is in lower case."""
        checked = _checked(preferences={name: value}).preferences
        return self._write(lambda state: state.preferences.update(checked))

    # Lessons

    def finish_step(self, lesson: str, step: str, right_first_time: bool = True) -> Saved:
        """Doing a step again does not change whether it was right the first time."""
        _checked(lessons={lesson: {step: right_first_time}})
        return self._write(
            lambda state: state.lessons.setdefault(lesson, {}).setdefault(step, right_first_time)
        )

    def set_place(self, game: str, lesson: str, step: str) -> Saved:
        place = validated(Bookmark, {"game": game, "lesson": lesson, "step": step})
        return self._write(lambda state: keep_newest(state.places, game, place, MOST_SLOTS))

    def set_retry(self, lesson: str, step: str, retry: Retry) -> Saved:
        _checked(retries={lesson: {step: retry}})
        return self._write(lambda state: state.retries.setdefault(lesson, {}).update({step: retry}))

    def retake(self, lesson: str, number: int) -> Saved:
        """Clears a test's result for its retake of this number, unless that has begun."""
        _checked(retakes={lesson: number})

        def change(state: State) -> None:
            if state.retakes.get(lesson, 0) < number:
                state.retakes[lesson] = number
                state.lessons.pop(lesson, None)

        return self._write(change)

    # Answers

    def position(self, key: str) -> PositionRecord:
        """By `position_key`. While the database is out, the record is empty."""
        if self.id:
            with suppress(Unavailable), self._repository.database.read_one() as connection:
                return positions.read(connection, self.id, key)
        return PositionRecord()

    def latest_answers(self, game: str, themes: Sequence[str], most: int) -> list[Attempt]:
        """First answers in these themes, the newest first; none while the database is out."""
        own = select(attempts).filter_by(learner=self.id, game=game, first_try=True)
        wanted = own.where(attempts.c.theme.in_(themes), attempts.c.source != "replay")
        with suppress(Unavailable), self._repository.database.read_one() as connection:
            rows = connection.execute(wanted.order_by(attempts.c.id.desc()).limit(most))
            return list(map(queries.attempt_in, rows))
        return []

    def take_help(self, position: str, help: Help) -> Saved:
        """From now on, no first answer to this position is unaided."""

        def note(connection: Connection, learner: str) -> bool:
            positions.note_help(connection, learner, position, help)
            return True

        return self._write(lambda state: None, note)

    def answer(self, attempt: Attempt, assignments: Sequence[Assignment] = ()) -> Saved:
        """Records an answer so that its position counts once, wherever it is met.

        Whether it is the first, and unaided, is decided as it is stored: so it is right for two
        tabs at once, and for an answer that waited for the database.
        """
        position = position_key(attempt.puzzle)
        return self._record(
            attempt,
            assignments,
            lambda connection, learner: positions.read(connection, learner, position).counted(
                attempt
            ),
        )

    def record(self, attempt: Attempt, assignment: Assignment | None = None) -> Saved:
        """Records an attempt just as it is. With an `assignment`, it is a class's result too."""
        return self._record(attempt, [assignment] if assignment else [], lambda *_: attempt)

    def _record(
        self,
        attempt: Attempt,
        assignments: Sequence[Assignment],
        decide: Callable[[Connection, str], Attempt],
    ) -> Saved:
        counted = attempt

        def log(connection: Connection, learner: str) -> bool:
            nonlocal counted
            counted = decide(connection, learner)
            is_new = insert_new(connection, attempts, **queries.attempt_row(learner, counted))
            if is_new:
                positions.note_answer(connection, learner, counted)
            # Someone who left the class and came back may repeat an earlier try.
            for assignment in assignments if is_new or not counted.first_try else ():
                note_result(connection, learner, assignment, counted)
            return is_new

        return self._write(
            lambda state: totals.count(_practice(state, counted.game), counted), log, attempt.key
        )

    def set_exercises(self, changes: Mapping[str, ExerciseState | None]) -> Saved:
        """Keeps each as `state.exercises[key]`, dropping the oldest; None clears one."""

        def change(state: State) -> None:
            for key, exercise in changes.items():
                state.exercises.pop(key, None)
                if exercise:
                    keep_newest(state.exercises, key, exercise, MOST_EXERCISES)

        return self._write(change)

    def attempt(self, key: str) -> Attempt | None:
        """The answer stored under a key; None if there is none, or the database is out."""
        if self.id:
            with suppress(Unavailable), self._repository.database.read_one() as connection:
                return queries.attempt(connection, self.id, key)
        return None

    # Puzzles

    def set_open_puzzle(self, slot: str, puzzle: Mapping[str, Any] | None) -> Saved:
        """Keeps any plain mapping as `state.open_puzzles[slot]`; None clears it."""
        if puzzle is None:
            return self._write(lambda state: state.open_puzzles.pop(slot, None))
        kept = _checked(open_puzzles={slot: puzzle}).open_puzzles[slot]
        return self._write(lambda state: keep_newest(state.open_puzzles, slot, kept, MOST_SLOTS))

    def add_mistake(self, game: Game, question: AnyQuestion, theme: str = "") -> Saved:
        """Puts a position from a played game among the mistakes to replay."""
        fields = {"puzzle": puzzle_of(game, question), "theme": theme or question.themes[0].id}
        mistake = validated(Mistake, fields | {"played": True, "at": now()})
        mark = fingerprint(question.shape())
        return self._write(
            lambda state: keep_newest(
                _practice(state, game.id).mistakes, mark, mistake, MOST_MISTAKES
            )
        )

    def drop_mistake(self, game: str, mark: str) -> Saved:
        """`mark` is its key in `Practice.mistakes`. Solving a mistake drops it too."""
        return self._write(lambda state: state.practice(game).mistakes.pop(mark, None))

    def postpone_mistake(self, game: str, mark: str) -> Saved:
        """Puts it after all the others."""

        def change(state: State) -> None:
            mistakes = state.practice(game).mistakes
            if mark in mistakes:
                mistakes[mark] = mistakes.pop(mark)

        return self._write(change)

    def reach_streak(self, game: str, length: int) -> Saved:
        def change(state: State) -> None:
            practice = _practice(state, game)
            practice.best_streak = max(practice.best_streak, length)

        return self._write(change)

    def finish_daily(self, game: str, day: date) -> Saved:
        def change(state: State) -> None:
            practice = _practice(state, game)
            practice.daily = max(practice.daily or day, day)

        return self._write(change)

    def finish_session(self, game: str, day: date) -> Saved:
        def change(state: State) -> None:
            practice = _practice(state, game)
            practice.session = max(practice.session or day, day)

        return self._write(change)

    def note_day(self, day: date) -> None:
        """Marks a day, by the learner's clock, on which they practiced."""
        if day not in self.state.days:
            self._write(
                lambda state: setattr(state, "days", sorted({*state.days, day})[-MOST_DAYS:])
            )

    # Played deals

    def add_deal(self, game: str, key: str, deal: LoggedDeal) -> Saved:
        def change(state: State) -> None:
            if key not in (deals := _practice(state, game).deals):
                keep_newest(deals, key, deal, MOST_DEALS)

        return self._write(change)

    def cost_deal(self, game: str, key: str, cost: float, theme: str | None) -> Saved:
        def change(state: State) -> None:
            if key in (deals := state.practice(game).deals):
                deals[key] = deals[key].model_copy(update={"cost": cost, "theme": theme})

        return self._write(change)

    # A game in progress

    def save_game(self, game: str, document: Mapping[str, Any], version: int = 1) -> Saved:
        """Keeps it as `state.saved_games[game]`. The version is the document's own."""
        saved = validated(SavedGame, {"version": version, "document": document})
        return self._write(lambda state: state.saved_games.update({game: saved}))

    def replace_game(
        self, game: str, old: SavedGame | None, document: Mapping[str, Any], version: int = 1
    ) -> Saved:
        """Saves only over `old`. Raises Refusal if another tab or process has saved since.

        A write that has to wait is checked when it is stored, and then `take_notice` tells.
        """
        new = validated(SavedGame, {"version": version, "document": document})

        def change(state: State) -> None:
            if state.saved_games.get(game) not in (old, new):
                raise Conflict(Reason("play-moved-on"), Reason("store-kept-game"))
            state.saved_games[game] = new

        return self._write(change)

    def replace_scorepad(self, key: str, old: Scorepad | None, new: Scorepad | None) -> Saved:
        """Like `replace_game`; None deletes it. A new one past the limit pushes out the oldest."""

        def change(state: State) -> None:
            if state.scorepads.get(key) not in (old, new):
                raise Conflict(Reason("pad-changed"), Reason("pad-kept"))
            state.scorepads.pop(key, None)
            if new:
                keep_newest(state.scorepads, key, new, MOST_SCOREPADS)

        def tell_watchers(connection: Connection, learner: str) -> bool:
            bump(connection, scorepad_topic(key))
            return True

        return self._write(change, tell_watchers)

    def take_notice(self) -> Reason | None:
        """Tells once of a waiting change that was dropped to keep something newer."""
        notice = self._repository.conflicts.get(self._device)
        self._repository.conflicts.forget(self._device)
        return notice

    def _write(
        self, change: Change, extra: ExtraWrite | None = None, key: str | None = None
    ) -> Saved:
        if self._held is None:
            return self._store([Edit(change, extra, key)])
        self._held.append(Edit(change, extra, key))
        return Saved.WAITING

    def _store(self, edits: list[Edit]) -> Saved:
        saved, snapshot = self._repository.write(self._device, self._snapshot, edits)
        self.lost |= saved is Saved.LOST
        self._show(snapshot)
        return saved

    def _show(self, snapshot: queries.Snapshot) -> None:
        self._snapshot = snapshot
        try:
            self.state = snapshot.state()
        except Refusal as refusal:
            self.state, self._damage = State(), refusal.reason


def _checked(**fields: Any) -> State:
    return validated(State, fields)


def _practice(state: State, game: str) -> Practice:
    return state.games.setdefault(game, Practice())
