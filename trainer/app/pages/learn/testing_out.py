"""The short test that lets a player skip the rules, and what passing it leaves them to learn."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from trainer.core.rules import Rules
from trainer.course.lessons.lesson import Lesson, Step
from trainer.storage.keys import fingerprint

TEST_OUT = "test-out"  # its id among the lessons
_MOST_STEPS, _MOST_MISSES = 8, 1


@dataclass(frozen=True, eq=False)
class ShortTest:
    lesson: Lesson
    rules: Rules

    @cached_property
    def keys(self) -> dict[str, str]:
        """By step, the name of its result. Rules that change the answer ask the step anew."""
        return {step.id: self._key(step) for step in self.lesson.steps}

    def _key(self, step: Step) -> str:
        question = step.question(self.rules)
        if question is None or question.slow:
            return step.id
        return f"{step.id} {fingerprint(json.dumps(question.solve(), default=str, sort_keys=True))}"

    def results(self, stored: Mapping[str, bool]) -> dict[str, bool]:
        """By step. A result stored under the step's bare id holds under any rules."""
        found = ((step, stored.get(key, stored.get(step))) for step, key in self.keys.items())
        return {step: right for step, right in found if right is not None}

    def is_passed(self, stored: Mapping[str, bool]) -> bool:
        results = list(self.results(stored).values())
        return len(results) == len(self.keys) and results.count(False) <= _MOST_MISSES


@lru_cache(maxsize=64)
def short_test(course: tuple[Lesson, ...], rules: Rules) -> ShortTest | None:
    """The first step of the course's test for each lesson on the rules."""
    lessons = [lesson for lesson in course if lesson.marked_for(rules)]
    test = next((lesson for lesson in lessons if lesson.part == "test"), None)
    taught = {lesson.id for lesson in lessons if lesson.part == "rules"}
    first: dict[str, Step] = {}
    for step in test.steps_for(rules) if test else ():
        if step.puzzle and step.taught_in in taught:
            first.setdefault(step.taught_in, step)
    if test is None or not first:
        return None
    return ShortTest(replace(test, id=TEST_OUT, steps=tuple(first.values())[:_MOST_STEPS]), rules)
