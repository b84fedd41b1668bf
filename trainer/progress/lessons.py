"""How far a learner has come in each lesson, and where they were last."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pydantic import Field

from trainer.accounts.learner import Learner
from trainer.accounts.rows import LearnerTable
from trainer.core.fields import validated
from trainer.storage.values import Count, Flag, Id, Key, StoredModel


class Retry(StoredModel):
    """A missed lesson step, which comes back with new cards until it is right."""

    round: Count = 0  # how many new positions were missed too
    done: Flag = False


class LessonProgress(StoredModel):
    steps: dict[Key, Flag] = Field(default_factory=dict)  # finished: whether right the first time
    retries: dict[Key, Retry] = Field(default_factory=dict)  # by step
    retakes: Count = 0  # of a test


class Bookmark(StoredModel):
    game: Id
    lesson: Key
    step: Key


LESSONS = LearnerTable[LessonProgress]("lesson_progress", LessonProgress, optional=True)
BOOKMARKS = LearnerTable[Bookmark]("bookmarks", Bookmark, optional=True, is_work=False)


class Lessons:
    def __init__(self, me: Learner) -> None:
        self._me = me
        self.begun = LESSONS.of(me)  # by `Lesson.record_name`
        self.bookmarks = BOOKMARKS.of(me)  # by game

    def of(self, lesson: str) -> LessonProgress:
        return self.begun.get(lesson) or LessonProgress()

    def steps(self, lesson: str) -> Mapping[str, bool]:
        return self.of(lesson).steps

    def all_steps(self) -> dict[str, Mapping[str, bool]]:
        return {lesson: progress.steps for lesson, progress in self.begun.items()}

    def place(self, game: str | None = None) -> Bookmark | None:
        """Where to continue, in one game or in the one last studied."""
        return self.bookmarks.get(game or next(iter(self.bookmarks.latest_first()), ""))

    def set_place(self, game: str, lesson: str, step: str) -> None:
        self.bookmarks[game] = validated(Bookmark, {"game": game, "lesson": lesson, "step": step})

    def finish_step(self, lesson: str, step: str, right_first_time: bool = True) -> None:
        """Doing a step again does not change whether it was right the first time."""
        validated(LessonProgress, {"steps": {lesson: True, step: True}})
        with self._changing(lesson) as progress:
            progress.steps.setdefault(step, right_first_time)

    def set_retry(self, lesson: str, step: str, retry: Retry) -> None:
        with self._changing(lesson) as progress:
            progress.retries[step] = retry

    def retake(self, lesson: str, number: int) -> None:
        """Clears a test's result for its retake of this number, unless that has begun."""
        with self._changing(lesson) as progress:
            if progress.retakes < number:
                progress.retakes, progress.steps = number, {}

    @contextmanager
    def _changing(self, lesson: str) -> Iterator[LessonProgress]:
        with self._me.writing():
            progress = self.of(lesson)
            yield progress
            self.begun[lesson] = progress
