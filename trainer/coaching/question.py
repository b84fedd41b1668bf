"""A question that asks for the best move, which the coach answers."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from typing import Any, ClassVar, Generic

from trainer.coaching.coach import SamplingCoach
from trainer.core.advice import Advice, Explanation, HabitCheck, Wanted
from trainer.core.question import Answer, Question, Verdict
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene, Taps

_MOST_EXPLAINED = 4  # of the poor moves; the worse ones tempt nobody


class CoachedQuestion(Question[Answer], Generic[Answer]):
    """Showing one, or refusing an illegal move, does not load the coach."""

    slow: ClassVar[bool] = True

    @property
    @abstractmethod
    def coach(self) -> SamplingCoach[Any, Any, Any]: ...

    @property
    @abstractmethod
    def view(self) -> Any:
        """The position as the learner sees it."""

    def move(self, answer: Answer) -> Any:
        """The move that an answer stands for."""
        return answer

    def taps_for(self, move: Any) -> Taps:
        """How a legal move is made on the table, if one card or one button makes it."""
        single = self.scene().single_taps()
        return next(taps for taps in single if self.move(self.read_taps(taps)) == move)

    @property
    def style(self) -> str | None:
        """How the others bid, in a game where that can differ."""
        return None

    @property
    def advice(self) -> Advice[Any]:
        return self.coach.advise(self.view, self.style)

    def explain(self) -> Reasons:
        return self.coach.explain(self.view, self.advice.best.move, self.style)

    def explain_after(self, miss: Answer) -> Reasons:
        """The whole verdict, if part of it was held back for another try."""
        told = self._verdict(miss).explanation
        return self._naming_the_best(told) if told and told.clue else self.explain()

    def _naming_the_best(self, told: Explanation) -> Reasons:
        return told.with_better_move

    def hint(self) -> Reason:
        return self.coach.hint(self.view, self.style)

    def is_right(self, answer: Answer) -> bool:
        view, move = self.view, self.move(answer)
        return not view.fault(move) and self.coach.grade(view, move, self.style).grade.good

    def fault(self, answer: Answer) -> Reason | None:
        return None if self.is_right(answer) else self._verdict(answer).reasons[0]

    def praise(self, answer: Answer) -> Reasons:
        return self._verdict(answer).reasons

    def thoughts(self) -> int:
        """Each legal move is weighed."""
        return len(list(self.view.moves()))

    def judge(self, answer: Answer) -> Verdict:
        verdict = self._verdict(answer)
        return replace(verdict, reasons=(*verdict.reasons, *self.house_rules(answer)))

    def traits(self) -> set[Hashable]:
        """The habits that apply. Each kind of question adds what they leave untold."""
        playbook = self.coach.playbook
        return {habit.id for habit, _ in playbook.applied(self.view)} if playbook else set()

    def pitfalls(self) -> set[str]:
        """Only legal moves count, so there are none where the learner has no real choice."""
        poor = self._poor_moves()[:_MOST_EXPLAINED]
        return {self.coach.explanation(self.view, move, self.style).rule_id for move in poor}

    def _poor_moves(self) -> list[Any]:
        return [valued.move for valued in self.advice.moves if not valued.grade.good]

    def refutation(self, answer: Answer) -> tuple[Scene, ...]:
        return self.coach.demonstrate(self.view, self.move(answer), self.style)

    def habit_checks(self, answer: Answer) -> tuple[HabitCheck, ...]:
        view, move = self.view, self.move(answer)
        if view.fault(move):
            return ()
        checks = self.coach.habit_checks(view, move, self.style)
        # An answer that is marked right is not held against the learner.
        return tuple(check for check in checks if check.kept or not self.is_right(answer))

    def suits_drill(self, wanted: Wanted) -> bool:
        playbook = self.coach.playbook
        contrast = playbook.contrast(self.view, wanted) if playbook else None
        return contrast is not None and contrast.holds_in(self.advice)

    def _verdict(self, answer: Answer) -> Verdict:
        view, move = self.view, self.move(answer)
        if fault := view.fault(move):
            return Verdict(False, (fault,))
        valued = self.coach.grade(view, move, self.style)
        explanation = self.coach.explanation(view, move, self.style)
        return Verdict(
            valued.grade.good,
            explanation.reasons,
            valued.grade,
            self.coach.because(view, move, self.style),
            explanation,
        )
