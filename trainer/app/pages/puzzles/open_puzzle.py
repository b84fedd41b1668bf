"""The puzzle that lies open before a learner, kept so that a reload or a restart finds it."""

import json
import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import cached_property, lru_cache
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, ValidationError

from trainer.app.runtime.visit import Visit
from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import BadInput
from trainer.course.puzzles.links import rules_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.course.selection.finder import Found
from trainer.progress.attempts import Source
from trainer.storage.clock import now
from trainer.storage.keys import fingerprint
from trainer.storage.values import Count, Id, Key, Moment, Points

VERSION = 2
SITTING = timedelta(minutes=30)


class OpenPuzzle(BaseModel):
    """This is a stored format: it is the value in `Progress.open_puzzles`."""

    version: Annotated[int, Field(ge=1, le=VERSION)] = 1
    key: Key  # new each time that a puzzle is dealt
    written: dict[str, Any]  # the puzzle, with the rules that it is asked under
    theme: Id
    source: Source = "puzzle"
    asked_for: str = ""  # the theme, day, link or rules that it was dealt for
    run: str = ""  # the day or the set in which `place` counts
    own_rules: bool = False
    mistake: str = ""  # its key among the mistakes, when it is replayed
    place: Count = 0  # in a streak or a teacher's set: how many came before
    rating: Points = 0  # the learner's, just before the first answer
    rated: Count | None = None  # and how many answers it rested on
    hinted: bool = False  # in version 1; now the learner's record of the position has it
    repeat: bool = False  # dealt again, since its theme has nothing new
    solved: bool | None = None  # at the first try; None until then
    answered_at: Moment | None = None

    @classmethod
    def of(cls, game: Game, found: Found, told: Puzzle | None = None, **fields: Any) -> Self:
        """`told` is the puzzle as someone wrote it, for its title and note."""
        puzzle = Puzzle.of(game, found.question, with_rules=True)
        if told:
            puzzle = replace(puzzle, title=told.title, note=told.note)
        usual = {"version": VERSION, "key": secrets.token_hex(6), "theme": found.theme}
        usual |= {"own_rules": found.own_rules, "repeat": found.repeat}
        return cls(written=puzzle.written(), **usual | fields)

    @property
    def stale(self) -> bool:
        """Whether it was answered in an earlier sitting."""
        return self.answered_at is not None and abs(now() - self.answered_at) > SITTING

    def ends(self, size: int) -> bool:
        """Whether it is the last of so many, and answered."""
        return self.place == size - 1 and self.solved is not None

    @cached_property
    def puzzle(self) -> Puzzle:
        return _puzzle(json.dumps(self.written))

    @cached_property
    def question(self) -> AnyQuestion:
        return _question(json.dumps(self.written))


# A turn is read back from the store on most taps.
@lru_cache(maxsize=1024)
def _read(text: str) -> OpenPuzzle:
    """It is shared, so change only a copy."""
    return OpenPuzzle.model_validate_json(text)


@lru_cache(maxsize=1024)
def _puzzle(text: str) -> Puzzle:
    return Puzzle.read(json.loads(text))


@lru_cache(maxsize=1024)
def _question(text: str) -> AnyQuestion:
    return _puzzle(text).question()


class PuzzleSlot:
    """Holds the open puzzle of one way to practice one game.

    A tab keeps showing its own puzzle when another tab moves on, and catches up at its next.
    A puzzle gives way when the settings change, unless that would lose the count of a `run`:
    a streak, a check-up or a set. Then the next puzzle follows the new settings.
    """

    def __init__(self, visit: Visit, mode: str, asked_for: str, run: str | None = None) -> None:
        self._visit, self._name, self._run = visit, f"{visit.game.id} {mode}", run
        self._asked_for = fingerprint(f"{asked_for} {rules_to_link(visit.rules)}")

    @property
    def _shown(self) -> dict[str, OpenPuzzle]:
        return self._visit.remember("open puzzles", dict)

    def _fits(self, current: OpenPuzzle) -> bool:
        begun = current.place > 0 or current.solved is not None
        return current.asked_for == self._asked_for or (begun and current.run == self._run)

    def stored(self) -> OpenPuzzle | None:
        """None too for what an imported file or another release left unreadable."""
        with suppress(ValidationError, BadInput):
            current = _read(self._visit.progress.open_puzzles.text(self._name) or "")
            game = self._visit.game
            fits = self._fits(current) and current.theme in game.themes
            if fits and current.puzzle.game is game and current.question:
                return current
        return None

    @property
    def is_shown(self) -> bool:
        """Whether this tab has had a puzzle of this slot on its table."""
        return self._name in self._shown

    def open(self) -> OpenPuzzle | None:
        shown, stored = self._shown.get(self._name), self.stored()
        if shown and self._fits(shown) and not (stored and stored.key == shown.key):
            return shown
        if stored:
            self._shown[self._name] = stored
        return stored

    def put(self, current: OpenPuzzle) -> None:
        current.asked_for, current.run = self._asked_for, self._run or ""
        with self._visit.me.writing(synced=False):  # at worst, another puzzle is dealt
            self._store(current)
        self._shown[self._name] = current

    def save(self, current: OpenPuzzle) -> None:
        """Stores a change, unless another tab has moved on."""
        with self._visit.me.writing():
            if (stored := self.stored()) and stored.key == current.key:
                self._store(current)
            self._visit.me.database.if_stored(lambda: self._shown.update({self._name: current}))

    def catch_up(self, current: OpenPuzzle) -> bool:
        """Whether another tab has dealt a later puzzle, which this one now shows."""
        stored = self.stored()
        if stored and stored.key != current.key:
            self._shown[self._name] = stored
            return True
        return False

    def clear(self) -> None:
        self._visit.progress.open_puzzles.pop(self._name, None)
        self._shown.pop(self._name, None)

    def _store(self, current: OpenPuzzle) -> None:
        self._visit.progress.open_puzzles[self._name] = current.model_dump(mode="json")
