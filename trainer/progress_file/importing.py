"""Adds a file's learner to one who is in the database. Nothing of theirs is lost by it.

Attempts with a known key are skipped. A game with no answers yet takes over the file's totals.
Otherwise the new attempts are added to the totals already there.
"""

from collections import Counter
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import Connection, select

from trainer.accounts.device import Device
from trainer.accounts.learner import Learner
from trainer.accounts.names import is_taken
from trainer.accounts.settings import Settings
from trainer.classroom.keyring import KEY_PREFERENCE, Keyring
from trainer.core.game import Game
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.matches import first_deal
from trainer.matches.played_deals import add_deals
from trainer.matches.saved import DRAFTS, OWN, SAVED_MATCHES, SavedMatch, read_solo
from trainer.progress import positions
from trainer.progress.attempts import ADD_ATTEMPT, Attempt, attempt_row, attempts
from trainer.progress.habits.store import HabitStore
from trainer.progress.lessons import LessonProgress, Lessons
from trainer.progress.positions import PositionRecord, position_key
from trainer.progress.practice import MOST_MISTAKES, Practice
from trainer.progress.progress import MOST_EXERCISES, MOST_OPEN_PUZZLES, PRACTICE, Progress
from trainer.progress.scheduling import totals
from trainer.progress_file.contents import GameState, ProgressFile, State
from trainer.scorepad.models import Scorepad
from trainer.scorepad.pads import Scorepads
from trainer.storage.keys import fingerprint

T = TypeVar("T")
# How pages, of any release, begin the keys of their answers. Other attempts count by key alone.
_PAGE_KEYS = ("lesson ", "puzzle ", "daily ", "class ", "replay ")


@dataclass
class Imported:
    """How much was new, and how much could not be taken, by kind."""

    added: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)


def import_file(me: Learner, token: str, file: ProgressFile, name: str | None = None) -> Imported:
    """Whole or not at all. Raises Refusal.

    It goes into the current learner, or the one of this `name`, who is added if new.
    """
    with me.database.writing():
        device = Device(me)
        if name is not None:
            device.switch_or_add(name)
        with me.writing() as connection:
            imported = _Import(me, connection, file).run()
            Keyring(me, token).take_from(file.state.preferences)
            if not me.name and not is_taken(file.name, (one.name for one in device.learners())):
                device.rename(file.name)
    return imported


class _Import:
    def __init__(self, me: Learner, connection: Connection, file: ProgressFile) -> None:
        self._me, self._connection, self._file = me, connection, file
        self._progress, self._done = Progress(me), Imported()

    def run(self) -> Imported:
        state, progress = self._file.state, self._progress
        self._me.change_settings(lambda ours: _filled_settings(ours, state))
        self._add_lessons(state)
        new = self._add_attempts()
        for game in dict.fromkeys([*state.games, *(attempt.game for attempt in new)]):
            answers = [attempt for attempt in new if attempt.game == game]
            self._add_game(game, state.games.get(game, GameState()), answers)
        for name, saved in state.saved_games.items():
            game, _, slot = name.partition(" ")
            self._add_match(GAMES[game], slot or OWN, saved)
        for game, text in state.drafts.items():
            self._add_draft(game, text)
        for key, pad in state.scorepads.items():
            self._add_scorepad(key, pad)
        _fill(first_deal.stored(self._me), state.first_deals)
        _fill(progress.open_puzzles, state.open_puzzles, MOST_OPEN_PUZZLES)
        _fill(progress.exercises, state.exercises, MOST_EXERCISES)
        for day in state.days:
            progress.note_day(day)
        return Imported(+self._done.added, +self._done.left_out)

    def _add_lessons(self, state: State) -> None:
        lessons = Lessons(self._me)
        _fill(lessons.bookmarks, state.places)
        for lesson in dict.fromkeys([*state.lessons, *state.retries, *state.retakes]):
            ours, retakes = lessons.of(lesson), state.retakes.get(lesson, 0)
            taken = ours.retakes if ours.steps or ours.retakes else retakes
            same_take = taken == retakes  # two takes of a test stay apart
            steps = (state.lessons.get(lesson, {}) if same_take else {}) | ours.steps
            retries = state.retries.get(lesson, {}) | ours.retries
            self._done.added["steps"] += len(steps) - len(ours.steps)
            lessons.begun[lesson] = LessonProgress(steps=steps, retries=retries, retakes=taken)

    def _add_attempts(self) -> list[Attempt]:
        """A position that was answered here and there alike counts once."""
        connection, learner, unknown = self._connection, self._me.id, PositionRecord()
        keys = set(connection.execute(select(attempts.c.key).filter_by(learner=learner)).scalars())
        known = positions.read_all(connection, learner)
        new: list[Attempt] = []
        changed: dict[str, PositionRecord] = {}
        by_key = {one.key: one for one in self._file.attempts if one.key not in keys}
        for attempt in by_key.values():
            position = position_key(attempt.puzzle)
            record = known.get(position, unknown)
            if record.answered and attempt.key.startswith(_PAGE_KEYS):
                attempt = record.counted(attempt)
            new.append(attempt)
            if attempt.puzzle and not record.answered:
                changed.setdefault(position, record.after_answer(attempt))
        for position, help in self._file.helped.items():
            if position not in known:
                changed.setdefault(position, PositionRecord(help))
        ADD_ATTEMPT.change_many(connection, [attempt_row(learner, one) for one in new])
        positions.write(connection, learner, changed.items())
        self._progress.forget_positions()
        self._done.added["answers"] = len(new)
        return new

    def _add_game(self, game: str, theirs: GameState, new: list[Attempt]) -> None:
        ours, stored = self._progress.practice(game), self._progress.mistakes(game)
        if theirs.answered and not ours.answered:  # their totals already count these attempts
            joined = Practice(**{name: getattr(theirs, name) for name in Practice.model_fields})
            mistakes, extra = dict(theirs.mistakes), dict(stored)
        else:
            joined, mistakes, extra = ours, dict(stored), theirs.mistakes
            for attempt in new:
                totals.count(joined, mistakes, attempt)
        joined.best_streak = max(ours.best_streak, theirs.best_streak)
        joined.daily = max(filter(None, (ours.daily, theirs.daily)), default=None)
        joined.session = max(filter(None, (ours.session, theirs.session)), default=None)
        joined.checked_up = ours.checked_up or theirs.checked_up
        PRACTICE.of(self._me)[game] = joined
        HabitStore(self._me, game).merge(theirs.habits)
        # A position from a game has no attempt to bring it along. If seen, it was replayed.
        played = {k: m for k, m in extra.items() if m.played and k not in {*joined.seen, *mistakes}}
        listed = [*played.items(), *mistakes.items()]
        self._done.left_out["mistakes"] += len(listed[:-MOST_MISTAKES])
        stored.clear()
        stored.update(listed[-MOST_MISTAKES:])
        self._done.added["deals"] += add_deals(self._me, game, theirs.deals)

    def _add_match(self, game: Game, slot: str, theirs: SavedMatch) -> None:
        """One that differs from ours gets a slot of its own, unless one is the other played on."""
        saved = SAVED_MATCHES.of(self._me, game.id)
        if (ours := saved.get(slot)) == theirs:
            return
        with suppress(BadInput):
            if ours is not None:
                here, there = read_solo(game, ours).match, read_solo(game, theirs).match
                if there.finished or here.deal.goes_on_from(there.deal):
                    return
                if not (here.finished or there.deal.goes_on_from(here.deal)):
                    slot = f"copy-{fingerprint(theirs.model_dump_json())}"
                    if slot in saved:
                        return
            saved[slot] = theirs
            self._done.added["games"] += 1
            return
        self._done.left_out["games"] += 1

    def _add_draft(self, game: str, text: str) -> None:
        drafts = DRAFTS.of(self._me)
        ours = drafts.get(game, "")
        if not ours.startswith(text):
            goes_on = text.startswith(ours)
            (self._done.added if goes_on else self._done.left_out)["games"] += 1
            drafts[game] = text if goes_on else ours

    def _add_scorepad(self, key: str, theirs: Scorepad) -> None:
        """One that has gone another way than ours is kept beside it."""
        pads = Scorepads(self._me)
        ours = pads.kept.get(key)
        if ours and ours.goes_on_from(theirs):
            return
        if ours and not theirs.goes_on_from(ours):
            self._add_scorepad(fingerprint(f"{key} copy"), theirs)
            return
        pads.replace(key, ours, theirs)
        if ours:
            self._done.added["lines"] += len(theirs.lines) - len(ours.lines)
        else:
            self._done.added["scorepads"] += 1


def _filled_settings(ours: Settings, theirs: State) -> dict[str, Any]:
    preferences = {k: v for k, v in theirs.preferences.items() if not KEY_PREFERENCE.fullmatch(k)}
    return {
        "language": ours.language or theirs.language,
        "rules": theirs.rules | ours.rules,
        "preferences": preferences | ours.preferences,
    }


def _fill(ours: MutableMapping[str, T], theirs: Mapping[str, T], most: int | None = None) -> None:
    """Ours stay last, which is newest, and theirs take only the room that is left."""
    own = dict(ours)
    missing = ((key, item) for key, item in theirs.items() if key not in own)
    if taken := dict(islice(missing, None if most is None else most - len(own))):
        ours.update(taken | own)
