"""What the questions that the coach answers share. It is imported only when one is answered."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Generic

from trainer.core.advice import Advice, Factor, Level, Valued
from trainer.core.question import Answer, Question, Slot, Verdict
from trainer.core.reason import BadInput, Fact, Reason, Reasons, Signed
from trainer.core.scene import Figures, Scene
from trainer.games.pedro.coach.factors import ranked
from trainer.games.pedro.coach.styles import USUAL
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair
from trainer.games.pedro.rules.view import Phase, View

CLEARLY = 1.0  # points: a move that loses less is too close to make a puzzle, or to blame a rule
CLEARLY_OF_NINE = 0.75  # where a hand holds nine points, neighbouring bids lie closer
SCORE_SLOTS = (
    Slot("score", "number", "pedro-our-score", 0),
    Slot("score", "number", "pedro-their-score", 1),
)


class Coached(Question[Answer], Generic[Answer]):
    """A question about the best move in a View, whose seat 0 is the learner's."""

    slow: ClassVar[bool] = True

    rules: PedroRules

    @property
    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def move(self, answer: Answer) -> Move: ...

    @property
    def style(self) -> str:
        """The kind of table that the values are for."""
        return USUAL

    @property
    def advice(self) -> Advice[Move]:
        from trainer.games.pedro.coach import advisor

        return advisor.advise(self.view, self.style)

    def explain(self) -> Reasons:
        from trainer.games.pedro.coach import advisor

        return advisor.praise(self.view, self.advice.best.move, self.style)

    def hint(self) -> Reason:
        from trainer.games.pedro.coach import advisor

        return advisor.hint(self.view, self.style)

    def fault(self, answer: Answer) -> Reason | None:
        verdict = self._verdict(answer)
        return None if verdict.correct else verdict.reasons[0]

    def praise(self, answer: Answer) -> Reasons:
        return self._verdict(answer).reasons

    def lean(self, answer: Answer) -> int:
        return 0

    def judge(self, answer: Answer) -> Verdict:
        verdict = self._verdict(answer)
        return replace(verdict, reasons=(*verdict.reasons, *self.house_rules(answer)))

    def refutation(self, answer: Answer) -> tuple[Scene, ...]:
        from trainer.games.pedro.coach import advisor

        if self.fault(answer) is None:
            return ()
        return advisor.demonstrate(self.view, self.move(answer), self.style)

    def _verdict(self, answer: Answer) -> Verdict:
        move = self.move(answer)
        if fault := self.view.fault(move):
            return Verdict(False, (fault,))
        from trainer.games.pedro.coach import advisor

        asked = (self.view, move, self.style)
        grade = advisor.grade(*asked).grade
        reasons = advisor.praise(*asked) if grade.good else advisor.criticise(*asked)
        return Verdict(grade.good, reasons, grade, self.lean(answer), self._because(move))

    def _because(self, move: Move) -> tuple[Factor, ...]:
        """Rounded as `values` is, with the largest part made up so that they add up exactly."""
        from trainer.games.pedro.coach import advisor

        if not (parts := advisor.because(self.view, move, self.style)):
            return ()
        best, ours = entry(self.advice.best), entry(advisor.grade(self.view, move, self.style))
        figure, digits = ("win", 4) if "win" in best else ("value", 3)
        amounts = {part.id: round(part.amount, digits) for part in parts}
        amounts[parts[0].id] += best[figure] - ours[figure] - sum(amounts.values())
        return ranked(amounts)

    def _decided_by(self, option: str, answer: Answer | None) -> bool:
        """Only a clear change counts: a move near the edge of its band may flip by chance."""
        if option in ("keep_non_trumps", "extra_trumps"):
            return False  # in the play-outs, everyone keeps just their trumps and drops low ones
        try:
            other = self.read(self.position(), self.rules.reset(option))
        except BadInput:
            return False
        if answer is None:
            moves = [self.advice.best.move, other.advice.best.move]
        else:
            moves = [self.move(answer)]
            if bool(self.view.fault(moves[0])) != bool(other.view.fault(moves[0])):
                return True
        for move in moves:
            here, there = self.advice.of(move), other.advice.of(move)
            if (here is None) != (there is None):
                return True
            far = here and there and abs(here.loss - there.loss) >= CLEARLY / 2
            if here and there and far and here.grade.good != there.grade.good:
                return True
        return False

    def clear_cut(self) -> bool:
        """Whether few moves are good and every other one clearly loses."""
        moves = self.advice.moves
        poor = [valued.loss for valued in moves if not valued.grade.good]
        clearly = CLEARLY if self.rules.form.top_bid == 14 else CLEARLY_OF_NINE
        return 2 * len(poor) >= len(moves) and min(poor) >= clearly

    def worth_table(self) -> Figures:
        from trainer.games.pedro.coach import advisor

        moves = self.advice.moves
        at_stake = moves[0].win is not None
        columns = ["move", "value", *(["win"] if at_stake else []), "grade"]
        rows: tuple[tuple[Fact, ...], ...] = tuple(
            (
                advisor.named(valued.move),
                Signed(valued.value, 1),
                *([] if valued.win is None else [percent(valued.win)]),
                Reason("grade", grade=valued.grade.value),
            )
            for valued in moves
        )
        return Figures(Reason("pedro-figures-worth"), headings(*columns), rows)


def entry(valued: Valued[Move]) -> dict[str, Any]:
    """What every item of `values` has, beside its move."""
    win = {} if valued.win is None else {"win": round(valued.win, 4)}
    figures = {"value": round(valued.value, 3), "error": round(valued.error, 3)}
    return figures | win | {"grade": valued.grade}


def headings(*columns: str) -> Reasons:
    return tuple(Reason("pedro-column", column=column) for column in columns)


def percent(chance: float) -> Reason:
    return Reason("pedro-percent", percent=round(100 * chance))


def score_facts(score: Pair, rules: PedroRules) -> Reasons:
    if score == (0, 0):
        return ()
    return Reason("pedro-points", us=score[0], them=score[1]), Reason(
        "fact-target", target=rules.target
    )


def played_deal(
    rng: Random, rules: PedroRules, until: Phase, score: Pair = (0, 0)
) -> Iterator[Deal]:
    """Every position of one hand between club bots, before the phase `until`."""
    from trainer.games.pedro.coach import advisor

    deal = Deal.shuffled(rules, rng, rng.randrange(4), score)
    while deal.phase is not until:
        yield deal
        deal = deal.play(advisor.bot_move(deal.view(deal.turn), Level.CLUB, rng.getrandbits(32)))
