"""The Žandari coach. It is given a seat's View, so it knows only what that seat can know."""

from collections.abc import Callable, Sequence
from random import Random
from typing import ClassVar

from trainer.coaching.coach import SamplingCoach
from trainer.core.advice import Factor, Level
from trainer.core.scene import Scene
from trainer.games.zandari.coach import bots, demonstration
from trainer.games.zandari.coach.aftermath import Aftermath
from trainer.games.zandari.coach.explain.comparison import Comparison
from trainer.games.zandari.coach.explain.deciding import decide
from trainer.games.zandari.coach.explain.explainer import against_a_good_move
from trainer.games.zandari.coach.kernels.masks import Position
from trainer.games.zandari.coach.weighing import GRADING, Graded, Weighing, weigh, weighed
from trainer.games.zandari.rules.deal import Deal, Move, View
from trainer.games.zandari.rules.options import ZandariRules

FACTORS = {"cards": "cards", "clubs": "clubs", "small": "small-one", "big": "big-one"}


class ZandariCoach(SamplingCoach[View, Move, Weighing]):
    shows_fine_moves: ClassVar[bool] = True

    def analyse(self, view: View, opponents: str | None = None) -> Weighing:
        return weighed(Position.of(view))

    def rule_missed(self, view: View, move: Move) -> str:
        """What a poor move's verdict is filed under."""
        return decide(against_a_good_move(self.graded(view, move))).rule

    def factors(self, graded: Graded) -> tuple[Factor, ...]:
        """By prize, to three decimals. They add up to the gap between the two rounded values."""
        gaps = graded.analysis.gaps(graded.best.move, graded.move)
        amounts = {name: round(gap, 3) for name, gap in gaps.items() if round(gap, 3)}
        amounts = amounts or {"cards": 0.0}
        spare = round(graded.best.value, 3) - round(graded.valued.value, 3) - sum(amounts.values())
        name = list(amounts)[0 if spare > 0 else -1]  # which keeps their order
        amounts[name] = round(amounts[name] + spare, 3)
        return tuple(Factor(FACTORS[name], amount) for name, amount in amounts.items() if amount)

    def example(self, graded: Graded) -> tuple[Scene, ...]:
        pair = Comparison.of(graded.view, graded.analysis, graded.best.move, graded.move)
        prize, position = decide(pair).prize, graded.analysis.position
        good, poor = (Aftermath(position, one.move, prize) for one in (pair.good, pair.poor))
        return demonstration.scenes(good, poor, prize)

    def is_one_grade(self, least: float, most: float, error: float) -> bool:
        return GRADING.is_one_grade(least, most, error)

    def bot_move(self, view: View, level: Level, seed: int, opponents: str | None = None) -> Move:
        return bots.bot_move(view, level, seed)

    @property
    def warm_ups(self) -> Sequence[Callable[[], object]]:
        return (self._play_a_deal,)

    def _play_a_deal(self) -> None:
        deal = Deal.shuffled(ZandariRules(), Random(0))
        while deal.stock:
            if len(deal.plays) == 1:  # with a move to read
                weigh(Position.of(deal.view(deal.turn)), deals=8)
            deal = deal.play(self.bot_move(deal.view(deal.turn), Level.CLUB, 0))
        view = deal.view(deal.turn)
        self.explain(view, self.advise(view).best.move)
