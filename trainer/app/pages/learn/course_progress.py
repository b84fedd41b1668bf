"""Where a learner stands in one game's course."""

from collections.abc import Mapping
from functools import cached_property
from threading import Thread
from time import sleep

from trainer.app.pages.learn.testing_out import TEST_OUT, ShortTest, short_test
from trainer.app.runtime.site import Site
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.course.lessons.lesson import Lesson, Step
from trainer.course.lessons.library import built_in, first_lesson_id, shelf
from trainer.games import GAMES
from trainer.matches.first_deal import has_finished
from trainer.progress.lessons import Retry

END = "end"  # in an address, the page after a lesson's last step
_MASTERY = 0.8  # the share right at the first try
_HEAD_START = 1.5  # seconds for the first page


def read_ahead(site: Site) -> None:
    """Reads the lessons in the background: first those that a beginner opens."""

    def read() -> None:
        sleep(_HEAD_START)
        for game in GAMES.values():
            built_in(game)
        for game in GAMES.values():
            shelf(game, site.content)

    Thread(target=read, daemon=True).start()


class CourseProgress:
    def __init__(self, visit: Visit, game: Game) -> None:
        self._visit, self._game = visit, game
        self.rules = visit.rules if game is visit.game else visit.usual_rules(game)

    @cached_property
    def _course(self) -> tuple[Lesson, ...]:
        return tuple(shelf(self._game, self._visit.site.content).course(self._game))

    @cached_property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in self._course if lesson.marked_for(self.rules)]

    @property
    def begun(self) -> list[str]:
        """The ids of the lessons with a finished step, the one last worked on first."""
        names = (name.partition("/") for name in self._visit.lessons.begun.latest_first())
        return [lesson for game, _, lesson in names if game == self._game.id]

    def has_misses(self, lesson_id: str) -> bool:
        """Known without reading any lesson."""
        return not all(self._visit.lessons.steps(f"{self._game.id}/{lesson_id}").values())

    @cached_property
    def _short_test(self) -> ShortTest | None:
        return short_test(self._course, self.rules)

    @property
    def test_out(self) -> Lesson | None:
        return self._short_test.lesson if self._short_test else None

    @cached_property
    def tested_out(self) -> set[str]:
        """The lessons that passing the short test has made needless."""
        if not (passed := self._passed_with) or not self.test_out:
            return set()
        unproved = {step.taught_in for step in self.test_out.steps if not passed.get(step.id)}
        return {one.id for one in self.lessons if one.part in ("path", "rules")} - unproved

    @property
    def unfinished_test_out(self) -> Lesson | None:
        """The short test, if it is begun and has never been passed."""
        test = self.test_out
        halfway = test and self.results(test) and self.left(test)
        return test if halfway and not self._passed_with else None

    @property
    def changed_since_pass(self) -> list[Step]:
        """The steps of the short test that the rules have changed since it was passed."""
        if not (passed := self._passed_with) or not self.test_out:
            return []
        return [step for step in self.test_out.steps if step.id not in passed]

    @cached_property
    def _passed_with(self) -> dict[str, bool]:
        """The best result of each step of the short test; empty until it is passed."""
        name = f"{self._game.id}/{TEST_OUT}"
        best = self._best(name)
        if best and self._short_test and self._stands(name, self._visit.lessons.steps(name)):
            return self._short_test.results(best)
        return {}

    # A retake clears a test's results. Those of a take that stands are kept among the retries.

    def _best(self, test: str) -> dict[str, bool]:
        stored = self._visit.lessons.of(test)
        best = {key: kept.done for key, kept in stored.retries.items()}
        return best | {key: right or best.get(key, False) for key, right in stored.steps.items()}

    def _stands(self, test: str, results: Mapping[str, bool]) -> bool:
        """Whether the short test was ever passed, or the full one finished."""
        if self._visit.lessons.of(test).retries:
            return True
        if test != f"{self._game.id}/{TEST_OUT}":
            lesson = next(one for one in self._course if one.record_name == test)
            return all(step.id in results for step in lesson.steps_for(self.rules))
        # A pass that was never kept does not say its rules, so the likely ones are tried.
        tests = (short_test(self._course, rules) for rules in (self.rules, self._game.rules.read()))
        return any(one and one.is_passed(results) for one in tests)

    def _keep(self, test: str, new: Mapping[str, bool]) -> None:
        lessons = self._visit.lessons
        results, kept = {**new, **lessons.steps(test)}, lessons.of(test).retries
        if self._stands(test, results):
            for key, right in results.items():
                if key not in kept or right > kept[key].done:
                    lessons.set_retry(test, key, Retry(done=right))

    def finish_step(self, lesson: Lesson, step: Step, right: bool) -> None:
        short = self._short_test if lesson.id == TEST_OUT else None
        key = short.keys[step.id] if short else step.id
        if lesson.part == "test":
            self._keep(lesson.record_name, {key: right})
        self._visit.lessons.finish_step(lesson.record_name, key, right)

    def retake(self, test: Lesson, number: int) -> None:
        with self._visit.me.writing():
            self._keep(test.record_name, {})
            self._visit.lessons.retake(test.record_name, number)

    def find(self, lesson_id: str) -> Lesson | None:
        found = next((lesson for lesson in self.lessons if lesson.id == lesson_id), None)
        return found or (self.test_out if lesson_id == TEST_OUT else None)

    def title(self, lesson: Lesson) -> str:
        if lesson.id == TEST_OUT:
            return self._visit.say("learn-test-out-title")
        return lesson.text(None, self._visit.say, self.rules).title

    def link(self, lesson: Lesson, step: str | None = None, again: int | None = None) -> str:
        """Without a step, the address leads to wherever the learner left off."""
        return self._visit.link("learn", self._game, lesson=lesson.id, step=step, again=again)

    def results(self, lesson: Lesson) -> dict[str, bool]:
        """The finished steps, and whether each was right the first time."""
        stored = self._visit.lessons.steps(lesson.record_name)
        short = self._short_test if lesson.id == TEST_OUT else None
        return short.results(stored) if short else dict(stored)

    def left(self, lesson: Lesson) -> list[Step]:
        done = self.results(lesson)
        return [step for step in lesson.steps_for(self.rules) if step.id not in done]

    def retry(self, lesson: Lesson, step: Step) -> Retry:
        return self._visit.lessons.of(lesson.record_name).retries.get(step.id) or Retry()

    def to_retry(self, lesson: Lesson) -> list[Step]:
        """The steps that were missed, and have yet to be got right with new cards."""
        done = self.results(lesson) if lesson.part != "test" else {}
        missed = (s for s in lesson.steps_for(self.rules) if s.puzzle and done.get(s.id) is False)
        return [step for step in missed if not self.retry(lesson, step).done]

    def to_reread(self, test: Lesson) -> list[Lesson]:
        """The lessons that a test's misses point back to."""
        results = self.results(test)
        missed = (step for step in test.steps_for(self.rules) if results.get(step.id) is False)
        return list(dict.fromkeys(filter(None, (self.find(step.taught_in) for step in missed))))

    def retry_link(self, lesson: Lesson, step: Step) -> str:
        return self.link(lesson, step.id, again=self.retry(lesson, step).round + 1)

    def share_done(self, lesson: Lesson) -> float:
        if lesson.id in self.tested_out:
            return 1
        if not (results := self._counted(lesson)):
            return 0
        steps = lesson.steps_for(self.rules)
        return 1 - sum(step.id not in results for step in steps) / max(1, len(steps))

    def stars(self, lesson: Lesson) -> int:
        """1 when finished, 2 when the missed steps are put right, 3 when few were missed too."""
        results = self._counted(lesson)
        steps = lesson.steps_for(self.rules) if results else ()  # which reads each position
        if not results or any(step.id not in results for step in steps):
            return int(lesson.id in self.tested_out)
        asked = [results[step.id] for step in steps if step.puzzle]
        few_missed = sum(asked) >= _MASTERY * len(asked)
        if lesson.part == "test":  # only a retake puts its steps right
            return 3 if few_missed else 1
        return 1 if self.to_retry(lesson) else 2 + few_missed

    def _counted(self, lesson: Lesson) -> dict[str, bool]:
        """What the course gives credit for. Taking a test again can only add to it."""
        return self._best(lesson.record_name) if lesson.part == "test" else self.results(lesson)

    def resume_at(self, lesson: Lesson) -> str:
        steps, left = lesson.steps_for(self.rules), self.left(lesson)
        place = self._visit.lessons.place(self._game.id)
        if place and place.lesson == lesson.id and any(step.id == place.step for step in left):
            return place.step
        return (left or steps)[0].id

    def up_next(self) -> Lesson | None:
        """The lesson last open if it is unfinished, else the next unfinished one."""
        place = self._visit.lessons.place(self._game.id)
        # Mostly this is the one, and then the first page need not wait for the others to be read.
        likely = built_in(self._game, place.lesson if place else None)
        if likely and self._is_open(likely):
            return likely
        last = self.find(place.lesson) if place else None
        start = self.lessons.index(last) if last in self.lessons and last else 0
        in_turn = self.lessons[start:] + self.lessons[:start]
        return next((lesson for lesson in in_turn if self._is_open(lesson)), None)

    def _is_open(self, lesson: Lesson) -> bool:
        """One about other rules counts only once the learner has chosen to work on it.

        So does the first, the rules in short, once the first deal has taught them.
        """
        game = self._game
        known = lesson.id == first_lesson_id(game) and has_finished(self._visit.me, game)
        wanted = (lesson.is_about(self.rules) and not known) or self.results(lesson)
        return bool(wanted and lesson.steps_for(self.rules)) and self.share_done(lesson) < 1
