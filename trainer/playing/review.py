"""Judges the learner's decisions in a finished deal, each by what they could know then."""

from dataclasses import dataclass
from typing import Any, Literal

from trainer.core.advice import Valued
from trainer.core.play import LEARNER
from trainer.playing.history import History

# A turn of fortune worth telling, as a share of the deal's widest swing, and at least in points.
_NOTABLE_SHARE, _NOTABLE_POINTS = 0.5, 1.0


@dataclass(frozen=True)
class Decision:
    at: int  # the move's place in the deal
    valued: Valued[Any]
    cost: float  # points that the move gave up, on average
    luck: float  # how far the outlook then moved, up to the next decision or the end
    fortune: Literal["bad", "good", "none"]


@dataclass(frozen=True)
class Review:
    """`expected - cost + luck == result`, all as our lead in points."""

    decisions: tuple[Decision, ...]
    expected: float  # with the coach's play, seen from the first decision
    result: float

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float:
        """The hidden cards, and how the others played them."""
        return sum(decision.luck for decision in self.decisions)

    @property
    def errors(self) -> list[Decision]:
        """The costliest first."""
        poor = (decision for decision in self.decisions if not decision.valued.grade.good)
        return sorted(poor, key=lambda decision: -decision.valued.loss)

    @property
    def unlucky(self) -> list[Decision]:
        """Good moves that turned out badly, the worst first."""
        good = (d for d in self.decisions if d.valued.grade.good and d.fortune == "bad")
        return sorted(good, key=lambda decision: decision.luck)

    def of(self, at: int) -> Decision | None:
        return next((decision for decision in self.decisions if decision.at == at), None)


def review(history: History) -> Review:
    coach, result = history.game.coach, history.outcome.lead
    turns = [
        at
        for at, deal in enumerate(history.deals[:-1])
        if deal.turn == LEARNER and history.play.has_choice(deal)
    ]
    views = [history.deals[at].view(LEARNER) for at in turns]
    made = [coach.grade(view, history.moves[at]) for at, view in zip(turns, views, strict=True)]
    outlooks = [*(coach.advise(view).best.value for view in views), result]
    lucks = [later - valued.value for valued, later in zip(made, outlooks[1:], strict=True)]
    notable = max(_NOTABLE_POINTS, _NOTABLE_SHARE * max(map(abs, lucks), default=0))
    decisions = tuple(
        Decision(
            at,
            valued,
            outlook - valued.value,
            luck,
            "none" if abs(luck) < notable else "good" if luck > 0 else "bad",
        )
        for at, valued, outlook, luck in zip(turns, made, outlooks, lucks, strict=False)
    )
    return Review(decisions, outlooks[0], result)
