"""The coach of any game that can value its moves."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from trainer.coaching.explaining import Analysis, Explainer, GradedMove
from trainer.coaching.habit_checks import habit_checks
from trainer.coaching.playbook import Move, Playbook
from trainer.core.advice import Advice, Explanation, Factor, Grade, HabitCheck, Valued
from trainer.core.coach import Coach
from trainer.core.reason import Illegal, Reason
from trainer.core.scene import Scene


class SeatView(Protocol):
    def fault(self, move: Any) -> Reason | None:
        """The rule that a move breaks."""


View = TypeVar("View", bound=SeatView)


class SamplingCoach(Coach[View, Move], Generic[View, Move, Analysis]):
    """A game supplies `analyse` and `bot_move`, and may add `factors` and `example`."""

    shows_fine_moves: ClassVar[bool] = (
        False  # whether a good move short of the best gets an example
    )

    def __init__(
        self,
        explainer: Explainer[View, Move, Analysis],
        playbook: Playbook[View, Move] | None = None,
    ) -> None:
        self.explainer, self.playbook = explainer, playbook

    @abstractmethod
    def analyse(self, view: View, opponents: str | None = None) -> Analysis:
        """Values the moves. It is asked again and again, so it should remember its answers."""

    def analyse_with(self, view: View, move: Move, opponents: str | None) -> Analysis:
        """For a game that weighs only some of its many moves: an analysis that has this one."""
        return self.analyse(view, opponents)

    def factors(self, graded: GradedMove[View, Move, Analysis]) -> tuple[Factor, ...]:
        """The parts of the gap to the best move, the largest first."""
        return ()

    def example(self, graded: GradedMove[View, Move, Analysis]) -> tuple[Scene, ...]:
        """One typical deal, played after this move and then after the best."""
        return ()

    def advise(self, view: View, opponents: str | None = None) -> Advice[Move]:
        return self.analyse(view, opponents).advice

    def graded(
        self, view: View, move: Move, opponents: str | None = None
    ) -> GradedMove[View, Move, Analysis]:
        """Raises Illegal for a move that breaks a rule."""
        if fault := view.fault(move):
            raise Illegal(fault)
        analysis = self.analyse_with(view, move, opponents)
        valued = analysis.advice.of(move)
        assert valued is not None
        return GradedMove(view, valued, analysis, opponents, self.playbook)

    def grade(self, view: View, move: Move, opponents: str | None = None) -> Valued[Move]:
        return self.graded(view, move, opponents).valued

    def explanation(self, view: View, move: Move, opponents: str | None = None) -> Explanation:
        if fault := view.fault(move):
            return Explanation((fault,))
        graded = self.graded(view, move, opponents)
        words = self.explainer.praise if graded.valued.grade.good else self.explainer.criticise
        return replace(words(graded), loss=graded.loss_told)

    def hint(self, view: View, opponents: str | None = None) -> Reason:
        best = self.advise(view, opponents).best.move
        return self.explainer.hint(self.graded(view, best, opponents))

    def because(self, view: View, move: Move, opponents: str | None = None) -> tuple[Factor, ...]:
        """The `because` of the puzzle format; nothing for a best move."""
        graded = self.graded(view, move, opponents)
        return () if graded.valued.grade is Grade.BEST else self.factors(graded)

    def habit_checks(
        self, view: View, move: Move, opponents: str | None = None
    ) -> tuple[HabitCheck, ...]:
        return tuple(habit_checks(self.graded(view, move, opponents)))

    def demonstrate(
        self, view: View, move: Move, opponents: str | None = None
    ) -> tuple[Scene, ...]:
        if view.fault(move):
            return ()
        graded = self.graded(view, move, opponents)
        grade = graded.valued.grade
        if grade is Grade.BEST or (grade.good and not self.shows_fine_moves):
            return ()
        return self.example(graded)
