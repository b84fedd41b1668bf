"""Asks a question for its answers, through the coach's queue if it needs the coach."""

import json
from collections.abc import Callable, Hashable
from typing import TypeVar

from trainer.coaching.queue import COACH_QUEUE
from trainer.core.advice import HabitCheck
from trainer.core.game import AnyQuestion
from trainer.core.question import Verdict
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Figures, Scene, Taps

T = TypeVar("T")


def judge(question: AnyQuestion, taps: Taps) -> Verdict:
    answer = question.read_taps(taps)
    return _ask(question, ("judge", taps), lambda: question.judge(answer))


def habit_checks(question: AnyQuestion, taps: Taps) -> tuple[HabitCheck, ...]:
    answer = question.read_taps(taps)
    return _ask(question, ("habit checks", taps), lambda: question.habit_checks(answer))


def solution(question: AnyQuestion, missed: Taps | None = None) -> Reasons:
    def told() -> Reasons:
        why = question.explain_after(question.read_taps(missed)) if missed else question.explain()
        return (*why, *question.house_rules())

    return _ask(question, ("solution", missed), told)


def right_taps(question: AnyQuestion) -> Taps:
    return _ask(question, "right taps", question.right_taps)


def hint(question: AnyQuestion) -> Reason:
    return _ask(question, "hint", question.hint)


def caveats(question: AnyQuestion) -> Reasons:
    return _ask(question, "caveats", question.caveats)


def figures(question: AnyQuestion) -> tuple[Figures, ...]:
    return _ask(question, "figures", question.figures)


def refutation(question: AnyQuestion, taps: Taps) -> tuple[Scene, ...]:
    answer = question.read_taps(taps)
    return _ask(question, ("refutation", taps), lambda: question.refutation(answer))


def _ask(question: AnyQuestion, what: Hashable, work: Callable[[], T]) -> T:
    if not question.slow:
        return work()
    position = json.dumps(question.position(), sort_keys=True, default=str)
    return COACH_QUEUE.run((type(question), question.rules, position, what), work)
